.PHONY: check-crds

check-crds: ## Fail on CRD changes that are not additive (BASE=folder or git ref)
	go run ./hack/checkcrds --base="$$BASE"
