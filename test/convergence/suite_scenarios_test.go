package convergence

import (
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	// ageInWindow is day 25 of the examples' 30, whose window opens on day 23.
	ageInWindow = 600 * time.Hour
	retryWait   = 3 * time.Second
)

// report takes the outcome of a scenario, and what the shipped provider must give.
type report func(scenario string, want verdict, got outcome)

// created expects the create to leave no diff behind.
func (s *subject) created() outcome {
	o := s.run()
	return o.unless(converges, o.updates > 0 || o.creates != 1, needlessWrite, "the create was not the last write")
}

// undisturbed expects that there is nothing to do.
func (s *subject) undisturbed() outcome {
	o := s.run()
	return o.unless(converges, o.acted(), needlessWrite, "nothing had changed")
}

func (s *subject) checkRest(spec fields, note report) {
	note("Create", converges, s.created())
	note("Second reconcile", converges, s.undisturbed())
	s.restart()
	note("Restart", converges, s.undisturbed())
	s.w.Cloud.Respell(true)
	note("The API returns equal values in another form", converges, s.undisturbed())
	s.w.Cloud.Respell(false)
	s.reimport(spec)
	note("Import", converges, s.undisturbed())
}

// edited changes one argument, and checks the result against the simulator.
func (s *subject) edited(a argument) outcome {
	change, before := s.kind.edits[a.path], s.kind.held(s)
	s.set(a.field, change.value)
	o := s.run()
	for _, v := range []verdict{converges, immutable} {
		o = o.unless(v, o.wrote(http.MethodDelete) || o.creates > 0, destroys, "an edit must do neither")
	}
	o = o.unless(immutable, o.acted(), needlessWrite, "the edit was blocked")
	o = o.naming(immutable, "spec.forProvider."+a.field, quoted(change.value))
	if o.verdict != converges {
		return o
	}
	if change.effect != inCloud {
		o = o.unless(converges, len(o.writes) > 0, needlessWrite, "the API holds nothing of this field")
	}
	switch change.effect {
	case inStatus, atNextRotation:
		stored := s.field("status.atProvider." + a.field)
		o = o.unless(converges, stored != fmt.Sprint(change.value), noEffect, "the status has "+stored)
	case never, inCloud, steersOnly:
	}
	if change.effect == atNextRotation {
		s.endGrace()
		s.patch(fmt.Sprintf(`{"metadata":{"annotations":{"grafanacloud.crossplane.io/rotate":%q}}}`, harness.Unique("request-")))
		rotation := s.run()
		o = o.unless(converges, rotation.verdict != converges || rotation.creates != 1, fails, "the next rotation: "+rotation.String())
	}
	if change.effect == inCloud || change.effect == atNextRotation {
		held := s.kind.held(s)[a.path]
		o = o.unless(converges, held != change.held, noEffect, fmt.Sprintf("the simulator had %q and has %q, want %q", before[a.path], held, change.held))
	}
	return o
}

// restored takes an edit back.
func (s *subject) restored(a argument, original any) outcome {
	s.set(a.field, original)
	o := s.run()
	return o.unless(converges, o.wrote(http.MethodDelete) || o.creates > 0, destroys, "an edit must do neither")
}

func (s *subject) removed() outcome {
	s.endGrace()
	s.delete()
	o := s.run()
	for _, v := range []verdict{deleted, fails} {
		o = o.unless(v, o.wrote(http.MethodPost), destroys, "a deletion must not create")
	}
	return o.unless(deleted, s.kind.held(s) != nil, noEffect, "the resource is still there")
}

func (in setting) checkEdits(t harness.T, kind suiteKind, note report) {
	var s *subject
	for _, a := range kind.arguments {
		scenario := "Edit `" + a.specPath + "`"
		if !in.build.Patched && !a.released {
			note(scenario, a.verdictOfEdit(), outcome{verdict: noSuchField})
			continue
		}
		if s == nil {
			s = in.start(t, kind, kind.example)
			s.run()
		}
		original, before := s.argument(a.field), s.kind.held(s)[a.path]
		o := s.edited(a).naming(immutable, quoted(original))
		back := s.restored(a, original)
		if kind.edits[a.path].effect == inCloud {
			back = back.unless(converges, s.kind.held(s)[a.path] != before, noEffect, "the simulator lacks "+before)
		}
		o = o.unless(a.verdictOfEdit(), back.verdict != converges, fails, "restoring the value: "+back.String())
		note(scenario, a.verdictOfEdit(), o)
		if back.verdict != converges {
			s = nil
		}
	}
}

func (in setting) checkDeletions(t harness.T, kind suiteKind, note report) {
	for _, a := range kind.arguments {
		if a.forceNew {
			s := in.start(t, kind, kind.example)
			s.run()
			s.set(a.field, kind.edits[a.path].value)
			note("Delete with `"+a.specPath+"` edited", deleted, s.removed())
		}
	}
}

func (in setting) checkBadValues(t harness.T, kind suiteKind, note report) {
	for _, a := range kind.arguments {
		for _, bad := range kind.bad[a.path] {
			s := in.start(t, kind, merged(kind.example, fields{a.field: bad}))
			o := s.run().naming(invalid, "spec.forProvider."+a.field)
			scenario := fmt.Sprintf("`%s: %s`", a.field, harness.JSON(bad))
			note("Create with "+scenario, invalid, o.unless(invalid, o.acted(), needlessWrite, "the value is invalid"))
			note("Delete after that", deleted, s.removed())

			s = in.start(t, kind, kind.example)
			s.run()
			s.set(a.field, bad)
			if in.build.Guarded {
				o = s.run()
				if o = o.naming(o.verdict, "spec.forProvider."+a.field); o.acted() || o.verdict != invalid && (o.verdict != immutable || !a.forceNew) {
					note("Edit to "+scenario, invalid, o.unless(invalid, true, needlessWrite, "the value is invalid"))
				}
			}
			note("Delete after an edit to that value", deleted, s.removed())
		}
	}
}

func (in setting) checkVariants(t harness.T, kind suiteKind, note report) {
	for _, v := range kind.variants {
		s := in.start(t, kind, merged(kind.example, v.spec))
		o := s.created()
		if o.verdict == converges && v.then != nil {
			v.then(s)
			o = s.undisturbed()
		}
		note(v.name, converges, o)
	}
}

func (in setting) checkWindow(t harness.T, kind suiteKind, note report) {
	if !kind.rotating {
		return
	}
	// The unpatched schema reads the real clock, so the window must open in the real present.
	in.clockOffset = -ageInWindow
	s := in.start(t, kind, kind.example)
	s.run()
	first := s.publishedToken()
	s.endGrace()
	s.w.Cloud.Advance(ageInWindow)
	o := s.run()
	second := s.publishedToken()
	o = o.unless(converges, o.creates != 1 || second == first, noEffect, "want one published successor")
	o = o.unless(converges, !s.w.Cloud.Works(first) || !s.w.Cloud.Works(second), fails, "both tokens must work")
	note("The rotation window opens", rotates, o.unless(converges, true, rotates, ""))
}

func (s *subject) publishedToken() string {
	secret := &corev1.Secret{}
	s.w.Must(kube.Get(s.w.T.Context(), client.ObjectKey{Namespace: s.w.Namespace, Name: s.GetName()}, secret))
	return string(secret.Data["attribute.token"]) + string(secret.Data["attribute.key"])
}

// checkExamples runs every scenario that has fixed inputs.
func (in setting) checkExamples(t harness.T, kind suiteKind, note report) {
	in.start(t, kind, kind.example).checkRest(kind.example, note)
	in.checkVariants(t, kind, note)
	in.checkWindow(t, kind, note)
	in.checkEdits(t, kind, note)
	in.checkDeletions(t, kind, note)
	if in.assumptions == (cloudsim.Assumptions{}) {
		// A bad value never reaches the API, so its assumptions cannot matter.
		in.checkBadValues(t, kind, note)
	}
}
