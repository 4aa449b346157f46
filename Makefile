SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := help

# One set of build flags for everything, so that all targets share the build cache.
export CGO_ENABLED := 0
export GOFLAGS := -buildvcs=false -trimpath

MODULE := github.com/providergrafanacloud/provider-grafana-cloud
VERSION ?= $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || echo v0.0.0-dev)
LDFLAGS := -s -w -X $(MODULE)/internal/version.Version=$(VERSION)
WITH_CONTROL_PLANE := KUBEBUILDER_ASSETS=$$(hack/control-plane.sh) && export KUBEBUILDER_ASSETS &&

.PHONY: help build generate test test-race lint demo sandbox goldens clean rig

include hack/make/*.mk

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/provider and the kubectl plugin
	go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/provider ./cmd/kubectl-grafana_cloud

generate: ## Regenerate apis, the controllers and package/crds
	hack/generate.sh

# The API servers spend a quarter of their time on garbage otherwise. The provider under test does not inherit this.
test: export GOGC ?= 300
test: rig ## Run the unit, property and end-to-end tests
	$(WITH_CONTROL_PLANE) go test -parallel 8 -timeout 25m $$(go list ./... | grep -v -e /test/e2e -e /test/upgrade)
	$(WITH_CONTROL_PLANE) go test -parallel 8 -timeout 25m -count 1 ./test/e2e ./test/upgrade

# The race detector needs cgo, and compiles every dependency again. That is
# quicker without optimization.
RACE_FLAGS := -race -gcflags='all=-N -l'
RACE_PACKAGES := ./internal/grafana/cloudapi ./test/cloudsim ./internal/controller/queue ./internal/grafana/limits
# The other packages share state only in a running provider, which these tests keep busy.
RACE_TESTS := TestEveryExampleConverges|TestFivePluginsOnABusyStack|TestRevokedCredentialIsNamedAndReplaced|TestCopyInTheOtherScopeNamesTheOriginal

test-race: rig ## Run the race detector on the provider, and on the packages that share state (needs gcc)
	CGO_ENABLED=1 go test $(RACE_FLAGS) $(RACE_PACKAGES)
	CGO_ENABLED=1 go build $(RACE_FLAGS) -ldflags '$(LDFLAGS)' -o bin/race/ ./cmd/provider
	$(WITH_CONTROL_PLANE) go test -parallel 8 -count 1 ./test/e2e -run '^($(RACE_TESTS))$$' -provider ../../bin/race/provider

goldens: rig ## Rewrite the golden HTTP logs
	$(WITH_CONTROL_PLANE) go test -parallel 8 -count 1 ./test/e2e -run Golden -update

# The cache is this checkout's own: a shared one replays findings under another's paths.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
lint: ## Run go vet and golangci-lint
	go vet -tags crossplane ./...
	"$$(hack/tool.sh golangci-lint)" run

demo: rig ## Watch a stuck installation heal, on a local control plane
	@$(WITH_CONTROL_PLANE) exec bin/demo

sandbox: rig ## Leave that control plane running, to try examples/ on
	@$(WITH_CONTROL_PLANE) exec bin/demo --sandbox

clean: ## Remove what the build wrote
	rm -rf bin dist

# The binaries that the demo and the tests run.
rig:
	@echo 'Building (some minutes the first time)...' >&2
	@go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/provider ./cmd/kubectl-grafana_cloud ./cluster/cmd/... ./test/cmd/...
