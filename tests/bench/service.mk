# The benchmarks of the running service. CASE=name runs one case of a target.
# bench-postgres sets the rate of moves on a scratch PostgreSQL cluster beside SQLite's.

SERVICE_BENCHMARKS := requests ranks next streams rush fairness offline
BENCHMARKS += $(SERVICE_BENCHMARKS:%=bench-%)

.PHONY: $(SERVICE_BENCHMARKS:%=bench-%) bench-postgres
$(SERVICE_BENCHMARKS:%=$(BUILD)/bench/%): $(call objects,tests/bench/load.c tests/bench/bystander.c)

$(SERVICE_BENCHMARKS:%=bench-%): bench-%:
	@$(NEED) $(TEST_PACKAGES) wrk nginx
	+@$(SUBMAKE) -s all $(BUILD)/bench/$*
	@PATH="$$PATH:/usr/sbin" GADOJI_PROGRAM=$(abspath $(BUILD)/gadoji) CK_TIMEOUT_MULTIPLIER=4 \
		$(BUILD)/bench/$* $(CASE)

bench-postgres:
	@$(NEED) $(TEST_PACKAGES) libpq-dev postgresql
	@tests/postgres/with-cluster $(MAKE) POSTGRES=yes bench-requests CASE=durable_moves
