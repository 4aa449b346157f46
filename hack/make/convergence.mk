.PHONY: convergence-table

convergence-table: ## Regenerate docs/reference/convergence.md
	$(WITH_CONTROL_PLANE) go test ./test/convergence -count=1 -run '^TestSuiteTable$$' -update-table
