# The suites that use a database once more, on a scratch PostgreSQL cluster; then the suites of
# tests/postgres/, which need one. Those restart it, so they run one at a time.

WITHOUT_DATABASE := db/base/ server/http/ server/game/test_catalogue server/cli/test_generate
SHARED_SUITES = $(filter-out $(WITHOUT_DATABASE:%=$(BUILD)/tests/%%),\
	$(filter $(BUILD)/tests/db/% $(BUILD)/tests/server/%,$(SUITES)))
CLUSTER_SUITES = $(patsubst %.c,$(BUILD)/%,$(filter tests/$(ONLY)%,\
	$(sort $(wildcard tests/postgres/suite_*.c))))

.PHONY: test-postgres cluster-programs suites-on-cluster
# No test here cuts the power, so syncs would only make them slow.
test-postgres:
	@test -n "$(SHARED_SUITES)$(CLUSTER_SUITES)" || \
		{ echo "No suite for PostgreSQL starts with tests/$(ONLY)" >&2; exit 1; }
	@$(NEED) $(TEST_PACKAGES) libpq-dev postgresql
	+@$(SUBMAKE) $(CHECKED) POSTGRES=yes cluster-programs
	@POSTGRES_SETTINGS='fsync = off' tests/postgres/with-cluster \
		$(MAKE) $(CHECKED) POSTGRES=yes suites-on-cluster

cluster-programs: all $(SHARED_SUITES) $(CLUSTER_SUITES)

suites-on-cluster:
	+@$(if $(SHARED_SUITES),$(SUBMAKE) $(SHARED_SUITES:=.run))
	@for suite in $(CLUSTER_SUITES); do \
		GADOJI_PROGRAM=$(abspath $(BUILD)/gadoji) $$suite || exit 1; \
	done
