package read

import (
	"cmp"
	"context"
	"strings"
	"time"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// A canary's stack may have been read this long before a follower's write, and a second longer for each canary.
// So confirming them costs at most a call a second, however many follow.
const confirmedWithin = 4 * time.Second

// canaries finds those of the object. It makes no call, unless it is to confirm them.
func (x *inquiry) canaries(ctx context.Context, object ujresource.Terraformed, confirm bool) (found releases.Canaries, _ error) {
	selected, isCircular, err := x.Peers.Canaries(ctx, object)
	if err != nil {
		return found, err
	}
	found.Circular = isCircular
	for _, peer := range selected {
		canary := mr.AsCanary(peer.Object)
		if confirm {
			if canary, err = x.confirm(ctx, peer, canary, confirmedWithin+time.Duration(len(selected))*time.Second); err != nil {
				return found, err
			}
		}
		found.Selected = append(found.Selected, canary)
	}
	return found, nil
}

// confirm takes the word from a canary that its own credential does not show as its record has it. The only error is a wait.
func (x *inquiry) confirm(ctx context.Context, peer mr.Peer, canary releases.Canary, maxAge time.Duration) (releases.Canary, error) {
	object := mr.Clone(peer.Object)
	object.GetObjectKind().SetGroupVersionKind(peer.Kind.GVK)
	record := mr.StoredRecord(object)
	_, plugin, _ := strings.Cut(record.ID, ":")
	var installed cloudapi.Installation
	connection, err := x.Connect(ctx, object)
	if err == nil {
		installed, err = connection.API.View(min(maxAge, x.PollInterval)).Installation(ctx, cmp.Or(record.Stack.ID, record.Stack.Slug), plugin)
	}
	switch {
	case cloudapi.Is(err, cloudapi.Throttled):
		return canary, err
	case err == nil && releases.Same(installed.Version, canary.History.Present):
		canary.Healthy = canary.Healthy && !releases.ParseBlocks(connection.BlockedReleases).For(plugin).Has(installed.Version)
		return canary, nil
	default:
		// Its own read will wake the followers, if it finds anything new.
		peer.Wake(peer.Object)
		return releases.Canary{Name: canary.Name, Unread: err != nil}, nil
	}
}
