PLATFORMS ?= linux/amd64
PACKAGES := provider-grafana-cloud provider-grafana-cloud-side-by-side function-grafana-plugins
REBUILT_PACKAGE := provider-grafana-rebuilt

CROSSPLANE_MODULE := github.com/crossplane/crossplane/v2
# Crossplane needs a newer Go than this project does.
CROSSPLANE_GO := GOTOOLCHAIN=go1.27.3 go -C hack/crossplane

.PHONY: package rebuild push e2e check-reproducible e2e-control-plane

package: ## Write the packages to dist/, for PLATFORMS
	@VERSION='$(VERSION)' PLATFORMS='$(PLATFORMS)' LDFLAGS='$(LDFLAGS)' hack/package.sh

rebuild: ## Put our controllers for KINDS into Grafana's package (BASE=file or reference), for PLATFORMS
	@NAME=$(REBUILT_PACKAGE) VERSION='$(VERSION)' PLATFORMS='$(PLATFORMS)' LDFLAGS='$(LDFLAGS)' hack/rebuild.sh

# The rebuild comes first, so that nothing is published if it is refused.
push: ## Publish the packages as REGISTRY/<name>:VERSION, for PLATFORMS; with BASE, the rebuilt one too
	@[[ -n '$(REGISTRY)' ]] || { echo 'Set REGISTRY to a host and a path, such as registry.example.org/platform' >&2; exit 2; }
	@$(if $(BASE),$(MAKE) --no-print-directory rebuild)
	@$(MAKE) --no-print-directory package
	@for name in $(if $(BASE),$(REBUILT_PACKAGE)) $(PACKAGES); do \
	  go run ./hack/xpkg push '$(REGISTRY)'/$$name:'$(VERSION)' $(foreach platform,$(PLATFORMS),dist/$$name-$(subst /,-,$(platform)).xpkg); \
	done | tee dist/pushed.txt

# "package" is no prerequisite, since make would skip it after e2e, which leaves packages of another version in dist/.
check-reproducible: ## Package twice, and fail if any byte differs
	sums=$$($(MAKE) --silent --no-print-directory package | xargs sha256sum); \
	$(MAKE) --no-print-directory package; sha256sum --check <<<"$$sums"

e2e-control-plane:
	@$(WITH_CONTROL_PLANE) [[ -x $$KUBEBUILDER_ASSETS/kube-controller-manager ]] || \
	  { echo 'make e2e needs kube-controller-manager: install micromamba, or put it in KUBEBUILDER_ASSETS' >&2; exit 1; }

bin/crossplane: hack/crossplane/go.mod
	version=$$($(CROSSPLANE_GO) list -m -f '{{.Version}}' $(CROSSPLANE_MODULE)); \
	$(CROSSPLANE_GO) build -ldflags "-s -w -X github.com/crossplane/crossplane-runtime/v2/pkg/version.version=$$version" \
	  -o '$(CURDIR)/$@' $(CROSSPLANE_MODULE)/cmd/crossplane

e2e: override PLATFORMS = linux/$(shell go env GOARCH)
e2e: override PLUGIN_PLATFORMS = $(PLATFORMS)
# The plugin is built as for a release to this registry, which the tests serve.
e2e: E2E_REGISTRY ?= 127.0.0.1:5000
e2e: override CONTROLLERS = $(E2E_REGISTRY)/platform/provider-grafana-cloud:v1.0.0
e2e: e2e-control-plane rig package plugin-archives bin/crossplane ## Install the packages with real Crossplane (Linux only)
	$(WITH_CONTROL_PLANE) CROSSPLANE_SOURCE=$$($(CROSSPLANE_GO) mod download $(CROSSPLANE_MODULE) && $(CROSSPLANE_GO) list -m -f '{{.Dir}}' $(CROSSPLANE_MODULE)) \
	  E2E_REGISTRY='$(E2E_REGISTRY)' PACKAGE_VERSION='$(VERSION)' go test -tags crossplane -count 1 -parallel 3 -timeout 30m -v ./test/crossplane
