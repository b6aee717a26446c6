# make test-spec holds openapi.yaml against the real program. It needs Node.js 20 or later.

SPEC_TOOLS := tests/spec/node_modules/.package-lock.json
IN_SPEC := cd tests/spec && PATH="$$PWD/node_modules/.bin:$$PATH" && \
	export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true &&

.PHONY: test-spec lint-spec
test-spec: lint-spec
	@$(NEED) $(PACKAGES) curl jq
	+@$(SUBMAKE) all
	@$(IN_SPEC) GADOJI_PROGRAM=$(abspath $(BUILD)/gadoji) node --test-reporter=spec spec.test.js

lint-spec: $(SPEC_TOOLS)
	@$(IN_SPEC) redocly lint --format stylish ../../openapi.yaml
	@$(IN_SPEC) openapi-typescript ../../openapi.yaml --output api.d.ts
	@$(IN_SPEC) tsc && eslint . && prettier --check --log-level warn '**/*.js'

$(SPEC_TOOLS): tests/spec/package-lock.json
	@$(NEED) nodejs npm
	@cd tests/spec && npm ci
