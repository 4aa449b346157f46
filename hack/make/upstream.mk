.PHONY: upstream-diff

upstream-diff: ## Compare third_party with SCHEMA, the output of "terraform providers schema -json"
	@go build -o bin/ ./hack/upstreamdiff && bin/upstreamdiff '$(SCHEMA)'
