.PHONY: docs verify lint-workflows

docs: ## Regenerate the CRD reference in docs/reference
	hack/docs/render.sh

verify: ## Fail on a stale, missing or untracked generated file
	hack/verify.sh

lint-workflows: ## Run actionlint on the GitHub workflows
	"$$(hack/tool.sh actionlint)"
