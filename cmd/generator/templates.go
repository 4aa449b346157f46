package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/pipeline/templates"
)

// Upjet's controller template has no place for wrapping the connector, the
// client or the queue, so ours only describes each kind, for internal/controller/lifecycle.
var (
	//go:embed templates/controller.go.tmpl
	controllerTemplate string
	//go:embed templates/setup.go.tmpl
	setupTemplate string
	//go:embed templates/columns.tmpl
	printerColumns string
)

func addPrinterColumns() (err error) {
	templates.CRDTypesTemplate, err = insertBefore(templates.CRDTypesTemplate, `// +kubebuilder:printcolumn:name="EXTERNAL-NAME"`, printerColumns)
	return err
}

// terraformedTemplate makes SetObservation replace the status. Upjet's merges
// into it, so a label removed from a stack would stay there.
func terraformedTemplate() (string, error) {
	return insertBefore(templates.TerraformedTemplate,
		"return json.TFParser.Unmarshal(p, &tr.Status.AtProvider)",
		"tr.Status.AtProvider = {{ .CRD.Kind }}Observation{}\n")
}

func insertBefore(template, anchor, addition string) (string, error) {
	if count := strings.Count(template, anchor); count != 1 {
		return "", fmt.Errorf("an Upjet template has changed: it holds %q %d times, not once", anchor, count)
	}
	return strings.Replace(template, anchor, addition+anchor, 1), nil
}
