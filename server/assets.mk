# Builds the web page and the API's description into the program.

NOT_ASSETS := %.d.ts %config.js %config.mjs %config.json server/web/package% %~
ASSETS := openapi.yaml $(filter-out $(NOT_ASSETS),$(sort $(wildcard server/web/*.*)))

$(SERVICE): $(call objects,$(BUILD)/embedded.c)

$(BUILD)/embedded.c: server/embed.sh $(ASSETS) $(BUILD)/assets
	@echo "  EMBED $(words $(ASSETS)) files"
	@sh server/embed.sh $(ASSETS) > $@

# Rewritten only when a file comes or goes.
$(BUILD)/assets: FORCE
	@mkdir -p $(@D)
	@echo '$(ASSETS)' | cmp -s - $@ || echo '$(ASSETS)' > $@
