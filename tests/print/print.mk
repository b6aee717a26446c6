# make test-print     prints books, and reads them back with poppler's tools
# make bench-print    the time and the memory of a book, beside Simon Tatham's program

PRINT_PACKAGES := libpangocairo-1.0-0 fonts-noto-core
GRAPHICS_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pangocairo))
BENCHMARKS += bench-print

.PHONY: test-print print-suite bench-print
test-print:
	@$(NEED) $(TEST_PACKAGES) $(PRINT_PACKAGES) fonts-noto-cjk libpango1.0-dev poppler-utils
	+@$(SUBMAKE) $(CHECKED) print-suite

print-suite: $(BUILD)/tests/print/suite_print.run
	@$(CC) $(SOURCE_FLAGS) $(GRAPHICS_FLAGS) -fsyntax-only tests/print/declarations.c
$(BUILD)/tests/print/suite_print.run: $(BUILD)/gadoji
tests/print/declarations.tidy: SOURCE_FLAGS += $(GRAPHICS_FLAGS)

bench-print:
	@$(NEED) $(TEST_PACKAGES) $(PRINT_PACKAGES) sgt-puzzles
	+@$(SUBMAKE) all $(BUILD)/bench/print
	@GADOJI_PROGRAM=$(BUILD)/gadoji $(BUILD)/bench/print
