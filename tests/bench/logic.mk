# make bench-hints [CORPUS=FILE]    the time and the length of every hint through whole puzzles
# make bench-generator              `gadoji generate` beside Simon Tatham's generator
# make bench-puzzles                the depth, looks and hints of generated puzzles, and their cost
# make bench-reach                  the time to make both ends of each size's range of ratings

BENCHMARKS += bench-hints bench-generator bench-puzzles

.PHONY: bench-hints bench-generator bench-puzzles bench-reach
bench-hints:
	@$(NEED) $(TEST_PACKAGES)
	+@$(SUBMAKE) $(BUILD)/bench/hints
	@$(BUILD)/bench/hints $(if $(CORPUS),"$(CORPUS)")

bench-generator:
	@$(NEED) $(TEST_PACKAGES) sgt-puzzles
	+@$(SUBMAKE) $(BUILD)/gadoji $(BUILD)/bench/generator
	@GADOJI_PROGRAM=$(BUILD)/gadoji $(BUILD)/bench/generator

bench-puzzles bench-reach:
	@$(NEED) $(TEST_PACKAGES)
	+@$(SUBMAKE) $(BUILD)/bench/puzzles
	@$(BUILD)/bench/puzzles $(if $(filter bench-reach,$@),reach)
