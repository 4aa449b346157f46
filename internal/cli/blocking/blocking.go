// Package blocking blocks and unblocks plugin releases, by an annotation of provider configs. It calls no API of Grafana's.
package blocking

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// A Verb is what is done to releases.
type Verb string

// The verbs.
const (
	Block   Verb = "block"
	Unblock Verb = "unblock"
)

// Options are what the flags say.
type Options struct {
	*source.Input
	dialog.Dialog
	Verb Verb
	// ProviderConfig is NAME or KIND/NAME, or empty for all.
	ProviderConfig string
}

// A run is one use of either command.
type run struct {
	Options
	named   releases.Blocks
	configs map[report.Ref]*config
}

// Run takes the releases as the user has typed them, and returns the exit status.
func Run(ctx context.Context, o Options, typed string) (int, error) {
	named := releases.ParseBlocks(typed)
	if len(named.Malformed) > 0 || len(named.Entries) == 0 {
		return 0, fmt.Errorf("%q is not of the form plugin@1.2.3", cmp.Or(strings.Join(named.Malformed, " "), typed))
	}
	x := &run{Options: o, named: named, configs: map[report.Ref]*config{}}
	if err := x.readConfigs(ctx); err != nil {
		return 0, err
	}
	installations, err := x.readInstallations(ctx)
	if err != nil {
		return 0, err
	}
	x.showConfigs()
	x.showMoves(installations)
	if len(x.toEdit()) == 0 {
		x.Say("No provider config needs an edit.")
	} else if goOn, err := x.Confirm("Edit these provider configs?"); !goOn {
		return report.NothingFound, err
	} else if err := x.editConfigs(ctx); err != nil {
		return 0, err
	}
	if x.DryRun {
		return report.NothingFound, nil
	}
	return x.follow(ctx), nil
}

// read fails on any gap, since a block that misses a config would pass for a complete one.
func (x *run) read(ctx context.Context, sink source.Sink) error {
	gaps, err := x.ReadCluster(ctx, sink)
	if err == nil && len(gaps) > 0 {
		return fmt.Errorf("%s. To leave all but one namespace out, give --namespace", gaps[0])
	}
	return err
}

// isNamed reports whether the user has named that release.
func (x *run) isNamed(plugin, version string) bool {
	return x.named.For(plugin).Has(version)
}

// readInstallations returns those of the named plugins. Of several objects on one, it keeps those that may write it, if there are any.
func (x *run) readInstallations(ctx context.Context) (found []installation, _ error) {
	hasWriter := map[[2]string]bool{}
	err := x.read(ctx, source.Sink{Wants: inventory.IsInstallation, Add: func(raw []byte) error {
		seen, err := inventory.Read(raw)
		if err != nil || x.named.For(seen.Plugin).IsEmpty() {
			return err
		}
		ref, object, err := kinds.Decode(raw)
		if err != nil {
			return err
		}
		i := installation{Installation: seen, object: object}
		if c := x.configs[kinds.FamilyOf(ref.Group).ConfigOf(object)]; c != nil {
			i.hasChosenConfig, i.blocks = true, x.edited(c.blocks()).For(seen.Plugin)
		}
		found, hasWriter[i.place()] = append(found, i), hasWriter[i.place()] || i.isWriter()
		return nil
	}})
	return slices.DeleteFunc(found, func(i installation) bool { return hasWriter[i.place()] && !i.isWriter() }), err
}
