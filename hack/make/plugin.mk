PLUGIN_PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
# The manifest for krew says where each archive can be downloaded.
DOWNLOAD_URL ?= https://$(MODULE)/releases/download/$(VERSION)
# The plugin's default for "rebuild --controllers" is the drop-in package that "make push" publishes.
CONTROLLERS ?= $(if $(REGISTRY),$(REGISTRY)/provider-grafana-cloud:$(VERSION))
PLUGIN_LDFLAGS = $(LDFLAGS) -X $(MODULE)/internal/version.Controllers=$(CONTROLLERS)

.PHONY: plugin-archives

plugin-archives: ## Write the kubectl plugin's archives, checksums and krew manifest to dist/plugin, for PLUGIN_PLATFORMS
	rm -rf bin/plugin dist/plugin
	for platform in $(PLUGIN_PLATFORMS); do \
	  GOOS=$${platform%/*} GOARCH=$${platform#*/} go build -ldflags '$(PLUGIN_LDFLAGS)' -o bin/plugin/$$platform/ ./cmd/kubectl-grafana_cloud; \
	done
	go run ./hack/archives --binaries bin/plugin --license LICENSE --version '$(VERSION)' --url '$(DOWNLOAD_URL)' --output dist/plugin
