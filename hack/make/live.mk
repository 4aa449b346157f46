# These are a user's text. They reach the program through the environment,
# unexpanded, so that neither make nor the shell interprets them.
LIVE_SETTINGS := GRAFANA_CLOUD_API_URL LIVE_STACK LIVE_PLUGIN LIVE_CREATE_STACK LIVE_RATE LIVE_SETTLE
$(foreach name,$(LIVE_SETTINGS),$(if $(filter command,$(origin $(name))),$(eval override export $(name) := $$(value $(name)))))

.PHONY: test-live

# With exec, the program gets make's signals itself, and make waits for its clean-up.
test-live: ## Check our assumptions on your Grafana Cloud account (see docs/live-check.md)
	$(if $(filter command,$(origin GRAFANA_CLOUD_ACCESS_POLICY_TOKEN)),$(error Export GRAFANA_CLOUD_ACCESS_POLICY_TOKEN instead: other users can see a command line))
	@go build -ldflags '$(LDFLAGS)' -o bin/ ./hack/live
	@exec bin/live
