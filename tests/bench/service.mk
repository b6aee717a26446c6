# The benchmarks of the running service. CASE=name runs one case of a target.
# bench-postgres runs those of moves and of long records on a scratch PostgreSQL cluster.
# PEER=FILE names the program of another release, to measure its moves and its storage as well.

SERVICE_BENCHMARKS := requests ranks next streams rush fairness offline records
BENCHMARKS += $(SERVICE_BENCHMARKS:%=bench-%)

.PHONY: $(SERVICE_BENCHMARKS:%=bench-%) bench-postgres
$(SERVICE_BENCHMARKS:%=$(BUILD)/bench/%): $(call objects,tests/bench/load.c tests/bench/bystander.c)

$(SERVICE_BENCHMARKS:%=bench-%): bench-%:
	@$(NEED) $(TEST_PACKAGES) wrk nginx
	+@$(SUBMAKE) -s all $(BUILD)/bench/$*
	@PATH="$$PATH:/usr/sbin" GADOJI_PROGRAM=$(abspath $(BUILD)/gadoji) CK_TIMEOUT_MULTIPLIER=4 \
		$(if $(PEER),GADOJI_PEER=$(abspath $(PEER))) $(BUILD)/bench/$* $(CASE)

bench-postgres:
	@$(NEED) $(TEST_PACKAGES) libpq-dev postgresql
	@tests/postgres/with-cluster $(MAKE) POSTGRES=yes bench-requests CASE=durable_moves
	@tests/postgres/with-cluster $(MAKE) POSTGRES=yes bench-records
