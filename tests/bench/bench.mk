# make bench                runs every benchmark, one at a time, so that none disturbs another
# make bench CORPUS=FILE    the same, on a file of Tatham IDs where a benchmark takes puzzles
#
# A benchmark joins by adding its target to BENCHMARKS, in a .mk file beside this one.
# $(BUILD)/bench/NAME is built from tests/bench/NAME.c, and from any objects added to its
# prerequisites.

.PHONY: bench
bench:
	@$(NEED) $(TEST_PACKAGES)
	@for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark || exit 1; done

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(call objects,tests/bench/measure.c) \
		$(BUILD)/libsupport.a $(SERVICE) $(ENGINE)
	@echo "  LINK  $@"
	@mkdir -p $(@D)
	@$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LDLIBS) $(TEST_LDLIBS)
