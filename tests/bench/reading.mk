# make bench-reading    the time to read large files, and whether it is linear in their size

BENCHMARKS += bench-reading

.PHONY: bench-reading
bench-reading:
	@$(NEED) $(TEST_PACKAGES)
	+@$(SUBMAKE) $(BUILD)/bench/reading
	@$(BUILD)/bench/reading
