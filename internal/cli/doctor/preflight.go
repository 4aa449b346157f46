package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

const (
	actionDowngrade = "DOWNGRADE"
	// The released provider stores the word latest, which hides the installed version.
	actionMayDowngrade = "MAY DOWNGRADE"

	dumpManagedFields = "dump with --show-managed-fields"
	// unlessInherited qualifies any deletion, since it takes a read with its own credential to tell whether an object is an heir.
	unlessInherited = ", unless another object takes it over"
)

var anyReference = regexp.MustCompile(`(Ref|Selector)":\{`)

func (d *doctor) checkConfig(ref report.Ref, raw []byte) error {
	var config struct{ Spec common.ProviderConfigSpec }
	if err := json.Unmarshal(raw, &config); err != nil {
		return err
	}
	if refusal := config.Spec.ConfinedTo(ref.Namespace); refusal != nil && !d.input.readConfigs[ref] {
		d.report.Preflight.RefusedConfigs = append(d.report.Preflight.RefusedConfigs, report.Refusal{Object: ref, Reason: refusal.Error()})
	}
	d.input.readConfigs[ref] = true
	return nil
}

func (d *doctor) noteWrites(o *object) {
	f := o.forecast
	note := func(write report.Write) {
		write.Object, write.Paused = o.ref(), o.paused()
		d.report.Preflight.Writes = append(d.report.Preflight.Writes, write)
	}
	action, isNew := f.Action, len(o.Status.AtProvider) == 0 && o.Metadata.DeletionTimestamp == nil
	switch obstacles := f.obstacles(); {
	case obstacles == "", o.refused != nil, isNew && !o.resolver().ShouldCreate():
	case isNew && anyReference.MatchString(mr.ForProvider(f.stored).JSON()):
		// What its spec lacks may be what the reference is yet to fill in.
		action = decide.Create
	default:
		d.report.Preflight.Blocked = append(d.report.Preflight.Blocked, report.Refusal{Object: o.ref(), Reason: obstacles})
	}
	switch action {
	case decide.Delete, decide.Tidy:
		note(report.Write{Action: "delete" + unlessInherited})
	case decide.Create:
		note(report.Write{Action: "create, unless it exists"})
	case decide.Rotate:
		note(report.Write{Action: "mint a successor"})
	case decide.Register:
		note(report.Write{Action: "register its key, and replace its access token"})
	case decide.Condemn, decide.Retire:
		note(report.Write{Action: "revoke, as requested"})
	default:
		for _, change := range f.updates() {
			write := report.Write{Action: "update", Field: resources.FieldName(resources.ArgumentOf(change.Path))}
			if !change.Nested {
				write.From, write.To = change.Old, change.New
			}
			if change.Path == "version" {
				write.Action, write.PinnedBy = versionChange(write.From, write.To), o.authorsOf("version")
			}
			note(write)
		}
	}
}

func versionChange(installed, pinned string) string {
	from, fromErr := semver.NewVersion(installed)
	to, toErr := semver.NewVersion(pinned)
	switch {
	case fromErr != nil || toErr != nil:
		return actionMayDowngrade
	case to.LessThan(from):
		return actionDowngrade
	default:
		return "upgrade"
	}
}

// finishPreflight puts downgrades first. It runs last, because a config may be read before the objects that use it.
func (d *doctor) finishPreflight() {
	p := d.report.Preflight
	if d.judgesRebuilt() {
		// The base has no namespace rule, so only the refusals count that would stop an object of a kind taken over.
		p.RefusedConfigs = slices.DeleteFunc(p.RefusedConfigs, func(r report.Refusal) bool { return !d.input.usedConfigs[r.Object] })
	}
	slices.Sort(p.UnservedKinds)
	for _, refusals := range [][]report.Refusal{p.Blocked, p.RefusedConfigs} {
		slices.SortFunc(refusals, func(a, b report.Refusal) int { return byName(a.Object, b.Object) })
	}
	urgency := map[string]int{actionDowngrade: -2, actionMayDowngrade: -1}
	slices.SortFunc(p.Writes, func(a, b report.Write) int {
		return cmp.Or(urgency[a.Action]-urgency[b.Action], byName(a.Object, b.Object), strings.Compare(a.Field, b.Field))
	})
}

// newPreflight starts the judgement of a switch: to a rebuilt package if there
// are lists of kinds, and otherwise to the drop-in package.
func newPreflight(kindLists []string) (*report.Preflight, error) {
	p := &report.Preflight{
		Package: report.DropIn, Recommended: report.DropIn, Kinds: kinds.Names(),
		UnservedKinds: []string{}, Writes: []report.Write{}, RefusedConfigs: []report.Refusal{}, Blocked: []report.Refusal{},
	}
	if len(kindLists) == 0 {
		return p, nil
	}
	var takenOver []string
	// Each list is parsed alone, because an empty one means every kind.
	for _, list := range kindLists {
		named, err := takeover.ParseKinds(list, p.Kinds)
		if err != nil {
			return nil, fmt.Errorf("--kinds: %w", err)
		}
		takenOver = append(takenOver, named...)
	}
	slices.Sort(takenOver)
	p.Package, p.Recommended, p.Kinds = report.Rebuilt, report.Rebuilt, slices.Compact(takenOver)
	return p, nil
}

func (d *doctor) judgesRebuilt() bool {
	return d.options.Preflight && len(d.options.KindLists) > 0
}

// judges reports whether the switch hands an object of a served kind to this provider.
func (d *doctor) judges(o *object) bool {
	return d.options.Preflight && kinds.IsReleased(o.group()) && !d.staysWithBase(o)
}

// staysWithBase reports whether the rebuilt package would leave an object of a
// served kind to the released provider.
func (d *doctor) staysWithBase(o *object) bool {
	return d.judgesRebuilt() && kinds.IsReleased(o.group()) && !slices.Contains(d.report.Preflight.Kinds, o.Kind)
}

// noteUnserved records a kind that the drop-in package would freeze. In a
// rebuilt package the base goes on serving it.
func (d *doctor) noteUnserved(ref report.Ref) {
	p, kind := d.report.Preflight, ref.Kind+"."+ref.Group
	if d.judgesRebuilt() || slices.Contains(p.UnservedKinds, kind) {
		return
	}
	p.Package, p.Recommended = report.Rebuilt, report.Rebuilt
	p.UnservedKinds = append(p.UnservedKinds, kind)
}
