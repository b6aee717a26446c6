# make test-install    installs into a scratch folder, and uses the library as a client would

.PHONY: test-install
test-install:
	@$(NEED) $(PACKAGES) g++
	+@$(SUBMAKE) all
	@MAKE='$(MAKE)' CC='$(CC)' CXX='$(CXX)' sh tests/engine/install.sh
