# make bench-solver [CORPUS=FILE]    `gadoji solve --count` beside a SAT solver

BENCHMARKS += bench-solver

.PHONY: bench-solver solver-programs
bench-solver:
	@$(NEED) $(TEST_PACKAGES) g++ libcadical-dev
	+@$(SUBMAKE) solver-programs
	@$(BUILD)/bench/solver $(BUILD)/gadoji $(BUILD)/bench/sat_baseline $(if $(CORPUS),"$(CORPUS)")

solver-programs: $(BUILD)/gadoji $(BUILD)/bench/solver $(BUILD)/bench/sat_baseline

# Linked by itself, so that it does not pay for loading libraries that it never uses.
$(BUILD)/bench/sat_baseline: $(call objects,tests/bench/sat_baseline.c)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ -lcadical -lstdc++ -lm
