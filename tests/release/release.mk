# make dist         writes the source tarball into build/
# make test-dist    builds and installs that tarball elsewhere, and follows the README against it

DIST_NAME = gadoji-$(HASHI_VERSION)
DIST_FILES := Makefile README.md openapi.yaml Dockerfile engine db server tests docs \
	.ci .clang-format .clang-tidy .dockerignore .gitignore

.PHONY: dist test-dist
dist:
	@mkdir -p $(BUILD)
	@tar --sort=name --owner=0 --group=0 --numeric-owner --exclude=node_modules \
		--transform 's,^,$(DIST_NAME)/,' -czf $(BUILD)/$(DIST_NAME).tar.gz $(DIST_FILES)
	@echo "  DIST  $(BUILD)/$(DIST_NAME).tar.gz"

test-dist: dist
	@$(NEED) $(PACKAGES) curl
	@JOBS=$(JOBS) sh tests/release/try-tarball $(BUILD)/$(DIST_NAME).tar.gz
