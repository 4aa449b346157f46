package main

import (
	_ "embed"
	"errors"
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

// amendTemplates edits those of Upjet's templates that stay in use.
func amendTemplates() error {
	return errors.Join(
		insertBefore(&templates.CRDTypesTemplate, `// +kubebuilder:printcolumn:name="EXTERNAL-NAME"`, printerColumns),
		// SetObservation must replace the status. Upjet's merges into it, so a label removed from a stack would stay there.
		insertBefore(&templates.TerraformedTemplate,
			"return json.TFParser.Unmarshal(p, &tr.Status.AtProvider)",
			"tr.Status.AtProvider = {{ .CRD.Kind }}Observation{}\n"),
	)
}

func insertBefore(template *string, anchor, addition string) error {
	if count := strings.Count(*template, anchor); count != 1 {
		return fmt.Errorf("an Upjet template has changed: it holds %q %d times, not once", anchor, count)
	}
	*template = strings.Replace(*template, anchor, addition+anchor, 1)
	return nil
}
