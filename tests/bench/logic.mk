# make bench-hints [CORPUS=FILE]    the time and the length of every hint through whole puzzles
# make bench-generator              `gadoji generate` beside Simon Tatham's generator

BENCHMARKS += bench-hints bench-generator

.PHONY: bench-hints bench-generator
bench-hints:
	@$(NEED) $(TEST_PACKAGES)
	+@$(SUBMAKE) $(BUILD)/bench/hints
	@$(BUILD)/bench/hints $(if $(CORPUS),"$(CORPUS)")

bench-generator:
	@$(NEED) $(TEST_PACKAGES) sgt-puzzles
	+@$(SUBMAKE) $(BUILD)/gadoji $(BUILD)/bench/generator
	@GADOJI_PROGRAM=$(BUILD)/gadoji $(BUILD)/bench/generator
