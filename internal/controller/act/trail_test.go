package act_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/go-logr/logr/funcr"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestTheTrailSaysWhy(t *testing.T) {
	drifted := func(w *steps.World) steps.Object {
		object := policy(w)
		w.Cloud.EditPolicy(w.Cloud.Policies()[1].ID, func(p *cloudsim.Policy) { p.DisplayName = "Theirs glc_pasted" })
		return object
	}
	// retried has a first write fail, after which neither the status nor the conditions show what had changed.
	retried := func(stage func(*steps.World) steps.Object) func(*steps.World) steps.Object {
		return func(w *steps.World) steps.Object {
			object := stage(w)
			w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Status: http.StatusBadGateway, Times: 1})
			return w.Visit(object)
		}
	}
	for name, c := range map[string]struct {
		args func(*steps.World) steps.Object
		want string
	}{
		"New":          {newPolicy, `create edit accepted .*displayName  Ours`},
		"Edited":       {edited, `update edit accepted \[{spec.forProvider.displayName Ours Edited}\]`},
		"EditRetried":  {retried(edited), `update edit accepted`},
		"Drifted":      {drifted, `update drift accepted \[{spec.forProvider.displayName Theirs \[token\] Ours}\]`},
		"DriftRetried": {retried(drifted), `update drift accepted`},
		"Due":          {(*steps.World).Due, `mint rotation accepted`},
		"Requested": {func(w *steps.World) steps.Object {
			token := w.Converged(steps.Token("token", w.PolicyID))
			time.Sleep(time.Minute)
			return w.Annotate(token, minting.AnnotationRotate, "now")
		}, `mint request accepted`},
		"Deleted": {func(w *steps.World) steps.Object { return w.Delete(policy(w)) }, `delete deletion accepted \[\]`},
		"Refused": {failing(http.StatusBadRequest, edited), `update edit refused`},
		"Intercepted": {func(w *steps.World) steps.Object {
			object := edited(w)
			w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Body: "<html>Sign in</html>"})
			return object
		}, `update edit unanswered`},
		"ImportedAfterARefusedCreate": {func(w *steps.World) steps.Object {
			w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Status: http.StatusBadRequest, Times: 1})
			object := w.Visit(newPolicy(w))
			existing := w.Cloud.AddPolicy(cloudsim.Policy{Region: steps.Region, Name: object.GetName(), Scopes: []string{"logs:read"}})
			return w.Annotate(object, meta.AnnotationKeyExternalName, steps.Region+":"+existing.ID)
		}, `update edit accepted`},
		"Unanswered": {failing(http.StatusBadGateway, edited), `update edit unanswered`},
	} {
		steps.Run(t, name, func(w *steps.World) {
			a, reading, d, outcome := keep(w, c.args(w))
			var lines []string
			a.Audit = funcr.NewJSON(func(encoded string) {
				var line struct {
					Action, Reason, Outcome string
					Changes                 []mr.FieldChange
				}
				steps.Check(json.Unmarshal([]byte(encoded), &line))
				lines = append(lines, fmt.Sprint(line.Action, " ", line.Reason, " ", line.Outcome, " ", line.Changes))
			}, funcr.Options{})
			_, _ = a.Do(w.Context(), reading, d, outcome)
			if len(lines) != 1 || !regexp.MustCompile("^"+c.want).MatchString(lines[0]) {
				w.Errorf("got %q, want %s", lines, c.want)
			}
		})
	}
}
