package cloudapi_test

import (
	"net/http"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestTokenListIsAmended(t *testing.T) {
	type want struct {
		// Listed is the token's display name in the list, or empty if that lacks it.
		Listed string
		Calls  int
	}
	rename := cloudapi.TokenChange{DisplayName: "new"}
	for name, c := range map[string]struct {
		reason string
		args   func(w *steps.World, api *cloudapi.Client, id string)
		want   want
	}{
		"Updated": {"An update shows in the list.", func(w *steps.World, api *cloudapi.Client, id string) {
			steps.Must(api.UpdateToken(w.Context(), steps.Region, id, rename))
		}, want{"new", 1}},
		"Deleted": {"So does a deletion.", func(w *steps.World, api *cloudapi.Client, id string) {
			steps.Check(api.DeleteToken(w.Context(), steps.Region, id))
		}, want{"", 1}},
		"FoundGone": {"So does a direct read.", func(w *steps.World, api *cloudapi.Client, id string) {
			w.Cloud.RemoveToken(w.PolicyID, id)
			_, _ = api.Token(w.Context(), steps.Region, id)
		}, want{"", 1}},
		"Failed": {"A failure says nothing about the token.", func(w *steps.World, api *cloudapi.Client, id string) {
			w.Cloud.Inject(cloudsim.Fault{Status: http.StatusBadGateway, Times: 1})
			_, _ = api.UpdateToken(w.Context(), steps.Region, id, rename)
		}, want{"old", 1}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			id := w.Cloud.AddToken(cloudsim.IssuedToken{Parent: w.PolicyID, Name: "token", DisplayName: "old"}).ID
			api := cloudapi.New(cloudapi.Config{Endpoint: "http://cloud.invalid", Token: cloudsim.Token, Transport: w})
			steps.Must(api.View(time.Hour).Token(w.Context(), steps.Region, id))
			w.ResetLogs()
			c.args(w, api, id)
			listed, _ := api.View(time.Hour).Token(w.Context(), steps.Region, id)
			if diff := gocmp.Diff(c.want, want{listed.DisplayName, w.Cloud.RequestCount()}); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
}
