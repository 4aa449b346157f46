// Command kubectl-grafana_cloud is the plugin behind "kubectl grafana-cloud".
package main

import (
	"os"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli"
)

func main() { os.Exit(cli.Main()) }
