package blocking

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestShowMoves(t *testing.T) {
	for name, tc := range map[string]struct {
		reason  string
		deleted *metav1.Time
		want    string
	}{
		"Floating": {"A floating installation leaves a blocked release.", nil, "These go back"},
		"Deleted":  {"The provider moves no installation whose object is being deleted.", new(metav1.Now()), "its object is being deleted"},
	} {
		t.Run(name, func(t *testing.T) {
			object, record := steps.Manifest("PluginInstallation", "clock", steps.Fields{"slug": "clock"}), ownership.Record{}
			record.ID, record.Versions.Present = "shop:clock", "2.0.0"
			mr.SetRecord(object, record)
			object.SetDeletionTimestamp(tc.deleted)

			var out strings.Builder
			x := &run{Options: Options{Verb: Block, Dialog: dialog.Dialog{Out: &out, ShowProgress: func(string) {}}}, named: releases.ParseBlocks("clock@2.0.0")}
			x.showMoves([]installation{{
				Installation: inventory.Installation{Plugin: "clock", Version: "2.0.0", Decider: inventory.Floating},
				object:       object, hasChosenConfig: true, blocks: x.named.For("clock"),
			}})
			if !strings.Contains(out.String(), tc.want) {
				t.Errorf("%s Got:\n%s", tc.reason, &out)
			}
		})
	}
}
