.PHONY: check-alerts

check-alerts: ## Test the alert rules with promtool
	hack/promtool.sh test rules examples/monitoring/alerts_test.yaml
