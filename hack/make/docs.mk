.PHONY: docs verify lint-workflows

docs: ## Regenerate the CRD reference and the patch ledger
	hack/docs/render.sh
	ledger=$$(go run ./hack/ledger) && printf '%s\n' "$$ledger" >docs/reference/patches.md

verify: ## Fail on a stale, missing or untracked generated file
	hack/verify.sh

lint-workflows: ## Run actionlint on the GitHub workflows
	"$$(hack/tool.sh actionlint)" .github/workflows/*.yml examples/gitops/plan-workflow.yaml
