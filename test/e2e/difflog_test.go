package e2e

import (
	"regexp"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestDebugLogExplainsASuppressedDiff(t *testing.T) {
	inBothScopesWithDebug(t, func(t *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": "v" + older})
		f.expectSteady(p, install)
		log, err := f.Cluster.Provider.Log()
		harness.Must(t, err)
		explanation := regexp.MustCompile(`\bDiff\b.*"` + p.GetName() + `".*"field": ?"[^"]*version", ?"stored": ?"` + older + `", ?"wanted": ?"v` + older + `", ?"suppressedBy": ?\[?"[^"]`)
		if !explanation.MatchString(log) {
			t.Errorf("no line matches %s among %q", explanation, regexp.MustCompile(`\bDiff\b.*`+p.GetName()+`.*`).FindAllString(log, 3))
		}
	})
}
