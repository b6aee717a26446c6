# make test-samples    gives each sample of docs/ to its own program

.PHONY: test-samples
test-samples:
	@$(NEED) $(PACKAGES) curl openssl caddy nginx-light systemd docker-compose
	+@$(SUBMAKE) all
	@sh tests/release/try-samples $(abspath $(BUILD)/gadoji)
