// Command function serves the composition function that turns a list of
// plugins into PluginInstallations.
package main

import (
	"os"

	"github.com/alecthomas/kingpin/v2"
	sdk "github.com/crossplane/function-sdk-go"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/function"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

func main() {
	app := kingpin.New("function", "A Crossplane composition function that installs Grafana plugins.").Version(version.Version)
	var (
		address  = app.Flag("address", "Address to serve gRPC on.").Default(sdk.DefaultAddress).String()
		certsDir = app.Flag("tls-server-certs-dir", "Folder with tls.crt, tls.key and the ca.crt that verifies clients.").Envar("TLS_SERVER_CERTS_DIR").String()
		insecure = app.Flag("insecure", "Serve without mTLS, for development.").Bool()
		debug    = app.Flag("debug", "Log every request.").Short('d').Bool()
		metrics  = app.Flag("metrics-bind-address", `Address to serve metrics on. Empty or "0" turns them off.`).Default(defaultMetricsAddress()).String()
	)
	kingpin.MustParse(app.Parse(os.Args[1:]))
	if *metrics == "0" {
		*metrics = ""
	}
	if *insecure {
		*certsDir = ""
	}

	log, err := sdk.NewLogger(*debug)
	app.FatalIfError(err, "cannot create the logger")
	log.Info("Starting", "version", version.Version, "address", *address)
	app.FatalIfError(sdk.Serve(function.New(log),
		sdk.Listen(sdk.DefaultNetwork, *address),
		sdk.MTLSCertificates(*certsDir),
		sdk.Insecure(*insecure),
		sdk.WithMetricsServer(*metrics),
	), "cannot serve the function")
}

// Kingpin takes an empty variable for an unset one, but here it means "off".
func defaultMetricsAddress() string {
	if address, set := os.LookupEnv("METRICS_BIND_ADDRESS"); set {
		return address
	}
	return sdk.DefaultMetricsAddress
}
