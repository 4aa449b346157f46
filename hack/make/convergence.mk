.PHONY: convergence-table

convergence-table: ## Regenerate docs/reference/convergence.md
	$(WITH_CONTROL_PLANE) go test ./internal/convergence -count=1 -run '^TestSuiteTable$$' -update-table
