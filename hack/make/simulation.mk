.PHONY: check-rules

check-rules: ## Show that the simulation fails without each rule of ownership
	go test ./test/simulation -count=1 -v -run '^TestRemovedRules$$' -check-rules
