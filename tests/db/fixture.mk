# make fixture    records the fixture of a format version that has none yet

.PHONY: fixture
fixture: $(BUILD)/tests/db/fixtures/record
	@$<
