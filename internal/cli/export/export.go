// Package export prints manifests for the resources of an organization that no object manages.
// Applying them imports those resources as they are, and deleting their objects leaves them.
package export

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
)

// Kinds are those that can be exported, parents first. A token's value cannot be read again, so no token is.
var Kinds = []string{survey.StackKind, survey.PluginKind, survey.AccountKind, survey.PolicyKind, survey.NetworkKind, survey.MemberKind}

// Options say what to export, and as what.
type Options struct {
	readonly.Options
	Target
	// Stacks are slugs, and empty for the whole organization.
	Stacks, Kinds []string
	// Tokens also looks for the tokens that no object holds, which takes a call for each account.
	Tokens bool
}

// An exporter is one run.
type exporter struct {
	Options
	survey   *survey.Survey
	managers survey.Managers
	// taken are the names that objects have, or have been given.
	taken map[report.Ref]bool
	// parents are the names of the Stacks that children can refer to, by the stack's ID.
	parents map[string]string
	result  *Export
}

// Make returns an error if it cannot tell what is managed, since a second object on a resource does harm.
func Make(ctx context.Context, o Options) (*Export, error) {
	x := &exporter{
		Options: o, managers: survey.Managers{}, taken: map[report.Ref]bool{}, parents: map[string]string{},
		result: &Export{Resources: []Exported{}, Tokens: []survey.Resource{}, Assumptions: []string{}, Gaps: []string{}, now: time.Now()},
	}
	if err := cmp.Or(x.ChooseCluster(), x.checkTarget()); err != nil {
		return nil, err
	}
	if x.Local && !o.Local {
		x.result.notice = "There is no kubeconfig, so all is exported, even what an object manages. Give --local if that is meant."
	}
	if err := x.readCluster(ctx); err != nil {
		return nil, err
	}
	if err := x.connect(ctx); err != nil {
		return nil, err
	}
	if err := x.walk(ctx); err != nil {
		return nil, err
	}
	x.result.sort()
	return x.result, ctx.Err()
}

func (x *exporter) readCluster(ctx context.Context) error {
	if x.Local {
		x.result.Assumptions.Add("No cluster was read, so no object manages anything.")
		return nil
	}
	wants := func(kind schema.GroupKind) bool { return kinds.IsServed(kind) || survey.IsInstanceKind(kind) }
	gaps, err := x.ReadCluster(ctx, source.Sink{Wants: wants, Add: x.addObject})
	switch {
	case err != nil:
		return fmt.Errorf("%w. To export without a cluster, give --local", err)
	case len(gaps) > 0:
		return fmt.Errorf("cannot tell what is managed already, which takes every namespace: %s", gaps[0])
	default:
		return nil
	}
}

func (x *exporter) addObject(encoded []byte) error {
	var other survey.InstanceObject
	if err := json.Unmarshal(encoded, &other); err != nil {
		return err
	} else if survey.IsInstanceKind(other.GroupVersionKind().GroupKind()) {
		x.managers.AddInstanceObject(other)
		x.result.Assumptions.Add("An account or token that has the ID and the name of an oss object of Grafana's provider is that object's, in whichever stack.")
		return nil
	}
	ref, object, err := kinds.Decode(encoded)
	if err == nil {
		x.managers.Add(ref, object)
		// Without a namespace, the output could be applied to any.
		x.taken[ref], x.taken[report.Ref{Group: ref.Group, Kind: ref.Kind, Name: ref.Name}] = true, true
	}
	return err
}

// connect finds the credential that the exported objects would have.
func (x *exporter) connect(ctx context.Context) error {
	credentials, err := readonly.NewCredentials(x.Options.Options, func(assumption string) {
		if x.ReadSecrets {
			x.result.Assumptions.Add(assumption)
		}
	})
	if err != nil {
		return err
	}
	live := readonly.NewLive(x.Input, x.family(), nil)
	x.chooseConfigKind(func(key client.ObjectKey) bool {
		return !x.Local && live.Get(ctx, key, &v1beta1.ProviderConfig{}) == nil
	})
	connection, err := credentials.Connect(ctx, live, x.sampleObject())
	x.survey = survey.New(connection, x.Progress)
	return err
}

func (x *exporter) wants(kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool { return slices.Contains(x.Kinds, kind) })
}

// gap notes a failure, if there is one.
func (x *exporter) gap(what string, err error) {
	if err != nil {
		x.result.Gaps = append(x.result.Gaps, fmt.Sprintf("cannot list %s: %v", what, err))
	}
}
