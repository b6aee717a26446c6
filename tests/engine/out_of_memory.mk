# This suite stands between the engine and the allocator.
$(BUILD)/tests/engine/test_out_of_memory: TEST_LDLIBS += \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
