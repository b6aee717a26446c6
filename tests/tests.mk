# The Check suites, and the linters. Each tests/**/test_*.c is a program of its own.

TEST_PACKAGES := $(PACKAGES) check libcurl4-openssl-dev
TEST_LDLIBS = $(shell pkg-config --libs check libcurl 2>/dev/null)
TEST_SUPPORT := $(BUILD)/libsupport.a
# ONLY=engine/ keeps the suites whose paths start so.
SUITES := $(patsubst %.c,$(BUILD)/%,$(filter tests/$(ONLY)%,\
	$(sort $(shell find tests -name 'test_*.c' -not -path '*/node_modules/*'))))

.PHONY: test suites test-sanitized lint tidy format
test:
	@$(NEED) $(TEST_PACKAGES)
	@$(SUBMAKE) suites

suites: $(SUITES:=.run)
	@test -n "$(SUITES)" || { echo "No suite starts with tests/$(ONLY)" >&2; exit 1; }

test-sanitized:
	@$(MAKE) test BUILD=$(BUILD)/asan SANITIZE=address,undefined CFLAGS='-O1 -g'

# Suites that start the program find it by GADOJI_PROGRAM.
$(BUILD)/tests/%.run: $(BUILD)/tests/% FORCE
	@GADOJI_PROGRAM=$(abspath $(BUILD)/gadoji) $<
$(filter $(BUILD)/tests/server/%,$(SUITES:=.run)): $(BUILD)/gadoji

$(TEST_SUPPORT): $(call objects,$(call sources,tests/support))

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) $(SERVICE) $(ENGINE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LDLIBS) $(TEST_LDLIBS)

C_FILES = $(filter-out $(LEFT_OUT),\
	$(sort $(shell find engine db server tests -name '*.[ch]' -not -path '*/node_modules/*')))

lint:
	@$(NEED) $(TEST_PACKAGES) clang-format clang-tidy libcadical-dev
	@clang-format --dry-run --Werror $(C_FILES)
	@$(SUBMAKE) --keep-going tidy

tidy: $(patsubst %.c,%.tidy,$(filter %.c,$(C_FILES)))

# -Iengine is for the client of the installed library, which includes <hashi.h>.
%.tidy: %.c
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) -Iengine -fno-caret-diagnostics

format:
	@clang-format -i $(C_FILES)
