package doctor

import (
	"fmt"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

// newPreflight starts the judgement of a switch: to a rebuilt package if there
// are lists of kinds, and otherwise to the drop-in package.
func newPreflight(kindLists, served []string) (*report.Preflight, error) {
	p := &report.Preflight{
		Package: report.DropIn, Recommended: report.DropIn, Kinds: served,
		UnservedKinds: []string{}, Writes: []report.Write{}, RefusedConfigs: []report.Refusal{}, Blocked: []report.Refusal{},
	}
	if len(kindLists) == 0 {
		return p, nil
	}
	var takenOver []string
	// Each list is parsed alone, because an empty one means every kind.
	for _, list := range kindLists {
		kinds, err := takeover.ParseKinds(list, served)
		if err != nil {
			return nil, fmt.Errorf("--kinds: %w", err)
		}
		takenOver = append(takenOver, kinds...)
	}
	slices.Sort(takenOver)
	p.Package, p.Recommended, p.Kinds = report.Rebuilt, report.Rebuilt, slices.Compact(takenOver)
	return p, nil
}

func (d *Doctor) judgesRebuilt() bool {
	return d.options.Preflight && len(d.options.KindLists) > 0
}

// staysWithBase reports whether the rebuilt package would leave an object of a
// served kind to the released provider.
func (d *Doctor) staysWithBase(o *object) bool {
	return d.judgesRebuilt() && isReleased(o.group()) && !slices.Contains(d.report.Preflight.Kinds, o.Kind)
}

// noteUnserved records a kind that the drop-in package would freeze. In a
// rebuilt package the base goes on serving it.
func (d *Doctor) noteUnserved(ref report.Ref) {
	p, kind := d.report.Preflight, ref.Kind+"."+ref.Group
	if d.judgesRebuilt() || slices.Contains(p.UnservedKinds, kind) {
		return
	}
	p.Package, p.Recommended = report.Rebuilt, report.Rebuilt
	p.UnservedKinds = append(p.UnservedKinds, kind)
}
