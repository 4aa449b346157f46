package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
)

// An Export is the result of one run. Its JSON form is the output of "-o json".
type Export struct {
	Resources []Exported `json:"resources"`
	// Tokens are those that no object holds.
	Tokens      []survey.Resource  `json:"tokens"`
	Assumptions report.Assumptions `json:"assumptions"`
	report.Gaps `json:"gaps"`

	now time.Time
	// notice is the one assumption that must not go unsaid beside the manifests.
	notice string
}

// Exported is a resource that no object manages, and the object that is to.
type Exported struct {
	survey.Resource
	Object report.Ref `json:"object"`

	manifest string
}

// sort puts parents first, and of the tokens the oldest that still works.
func (e *Export) sort() {
	slices.SortFunc(e.Resources, func(a, b Exported) int {
		return cmp.Or(slices.Index(Kinds, a.Kind)-slices.Index(Kinds, b.Kind), strings.Compare(a.Object.Name, b.Object.Name))
	})
	expired := func(token survey.Resource) int { return map[bool]int{true: 1}[token.HasExpired(e.now)] }
	slices.SortFunc(e.Tokens, func(a, b survey.Resource) int {
		return cmp.Or(expired(a)-expired(b), a.CreatedAt.Compare(b.CreatedAt), strings.Compare(a.Parent, b.Parent), strings.Compare(a.ExternalName, b.ExternalName))
	})
}

// Document returns the manifests. All else is a remark, so that the text can go straight to kubectl.
func (e *Export) Document() (text string, remarks []string) {
	var documents strings.Builder
	for _, r := range e.Resources {
		documents.WriteString("---\n" + r.manifest)
	}
	if e.notice != "" {
		remarks = append(remarks, e.notice)
	}
	for _, gap := range e.Gaps {
		remarks = append(remarks, "Could not tell: "+gap)
	}
	return documents.String(), remarks
}

// Print implements report.Result.
func (e *Export) Print(p *report.Page) {
	report.Table(p, "Resources that no object manages:", e.Resources, []string{"KIND", "NAME", "EXTERNAL NAME", "EXPORTED AS"}, func(r Exported) []string {
		return []string{r.Kind, r.Name, r.ExternalName, r.Object.Name}
	})
	report.Table(p, "Tokens that no object holds:", e.Tokens, []string{"KIND", "NAME", "PARENT", "ID", "AGE", "EXPIRY"}, func(t survey.Resource) []string {
		var age string
		if !t.CreatedAt.IsZero() {
			age = fmt.Sprintf("%dd", max(e.now.Sub(t.CreatedAt)/(24*time.Hour), 0))
		}
		return []string{t.Kind, t.Name, t.Parent, t.ExternalName, age, e.expiryOf(t)}
	})
	p.Caveats(e.Gaps, e.Assumptions...)
	p.Line("Resources that no object manages: %d. Tokens that no object holds: %d.", len(e.Resources), len(e.Tokens))
}

func (e *Export) expiryOf(token survey.Resource) string {
	switch {
	case token.ExpiresAt.IsZero():
		return "never"
	case token.HasExpired(e.now):
		return token.ExpiresAt.Format(time.RFC3339) + " (expired)"
	default:
		return token.ExpiresAt.Format(time.RFC3339)
	}
}
