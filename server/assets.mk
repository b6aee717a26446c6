# Builds the web page and the API's description into the program.

ASSET_KINDS := html css js json svg png
ASSETS := $(wildcard openapi.yaml) $(filter-out %config.js %config.json server/web/package%,\
	$(sort $(wildcard $(addprefix server/web/*.,$(ASSET_KINDS)))))

$(SERVICE): $(call objects,$(BUILD)/embedded.c)

$(BUILD)/embedded.c: server/embed.sh $(ASSETS) $(BUILD)/assets
	@echo "  EMBED $(words $(ASSETS)) files"
	@sh server/embed.sh $(ASSETS) > $@

# Rewritten only when a file comes or goes.
$(BUILD)/assets: FORCE
	@mkdir -p $(@D)
	@echo '$(ASSETS)' | cmp -s - $@ || echo '$(ASSETS)' > $@
