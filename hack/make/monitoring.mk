.PHONY: check-alerts

check-alerts: ## Test the alert rules with promtool
	"$$(hack/tool.sh promtool)" test rules examples/monitoring/alerts_test.yaml
