package simulation

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpresource "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const (
	// restartTime is how long a killed provider stays away.
	restartTime = 2 * time.Second
	// minSettling lets every object see drift, which may take two polls.
	minSettling = 2*pollInterval + 2*time.Minute
	// maxSettling outlasts the provider's longest backoff, and the cap on mints.
	maxSettling = 2 * time.Hour
	// maxReconciles is far more than any history needs.
	maxReconciles = 2000
)

// A world is a cloud, a cluster and a provider, with the record of what
// happened in them. It lives in a synctest bubble, so its time is not real.
type world struct {
	plan              plan
	start             time.Time
	cloud, otherCloud *cloudsim.Cloud
	api               *apiServer
	process           *process
	trouble           trouble

	objects []*object
	subject *family
	// consumer is nil unless the plan has one.
	consumer *consumer
	// resources is what both orgs held when stock was last taken.
	resources []*resource
	// slugIsReused is true once a stranger's stack has the former slug of another.
	slugIsReused bool
	// stackWasRenamed and parentsChanged are true once a manifest may lead elsewhere than it did.
	stackWasRenamed, parentsChanged bool
	// quiet is true while a rename is all that has happened to an object at rest, and quietToken is what its Secret held.
	quiet      bool
	quietToken string
	// troubledAt is when a reconcile was last disturbed or killed.
	troubledAt time.Time
	// published holds every value that has been in a Secret.
	published map[string]bool

	// actor is the object that is being reconciled.
	actor *object
	// disturbed is true if that reconcile did not get the cloud's own answers.
	disturbed  bool
	reconciles int

	history    []entry
	violations []violation
}

// An entry is a line of the history. It is formatted only if it is shown.
type entry struct {
	at     time.Duration
	format string
	values []any
}

func (w *world) log(format string, values ...any) {
	w.history = append(w.history, entry{time.Since(w.start), format, values})
}

func (w *world) String() string {
	var text strings.Builder
	for _, e := range w.history {
		fmt.Fprintf(&text, "%12s  %s\n", e.at.Round(time.Millisecond), fmt.Sprintf(e.format, e.values...))
	}
	return text.String()
}

// play goes through the plan, ends all trouble, and lets the provider settle.
// Then it deletes every object, which shows whether they still know what is
// theirs. It stops at the first violation, since what follows one proves nothing.
func (w *world) play() {
	for _, s := range w.plan.steps {
		if w.run(s.after); len(w.violations) > 0 {
			return
		}
		w.quiet = w.quiet && s.event.isAccident
		s.event.happen(w, newRandom(s.seed))
		w.takeStock(nil)
	}
	// The last event needs time to have an effect.
	if w.run(time.Minute); len(w.violations) > 0 {
		return
	}
	if w.trouble.inOtherOrg {
		switchOrg(w, nil)
	}
	w.trouble = trouble{}
	w.log("all trouble ends")
	settling := minSettling
	if w.plan.lifetime <= time.Hour && slices.ContainsFunc(w.living(), func(o *object) bool { return o.badEdit != nil }) {
		// The token must be seen to outlast its lifetime.
		settling += w.plan.lifetime
	}
	if w.settle(settling); len(w.violations) > 0 {
		return
	}
	w.quiet = false
	random := newRandom(w.plan.seed)
	for _, o := range slices.Backward(w.living()) {
		deleteObject(w, o, random)
	}
	w.settle(time.Minute)
}

// settle lets the provider run for a time, and then until it has finished.
func (w *world) settle(atLeast time.Duration) {
	w.run(atLeast)
	for _, o := range w.living() {
		w.checkRotation(o)
	}
	for waited := atLeast; waited < maxSettling && len(w.violations) == 0 && len(w.unfinished()) > 0; waited += pollInterval {
		w.run(pollInterval)
	}
	if len(w.violations) == 0 {
		w.violations = w.unfinished()
	}
}

// run reconciles whatever the queues hand out within d, one object at a time.
func (w *world) run(d time.Duration) {
	for end := time.Now().Add(d); len(w.violations) == 0; {
		next, ok := w.process.Next(end)
		if !ok {
			return
		}
		if found := filter(w.living(), func(o *object) bool { return next.IsFor(o.stored) }); len(found) > 0 {
			w.reconcile(found[0], next)
		} else if w.consumer != nil && next.IsFor(w.consumer.stored) {
			w.reconcileConsumer(next)
		} else {
			next.Do()
		}
	}
}

func (w *world) reconcile(o *object, turn inprocess.Work) {
	if w.reconciles++; w.reconciles > maxReconciles {
		w.violate(endsSettled, "%s is still being reconciled after %d reconciles", o.name, maxReconciles)
	}
	w.log("  reconcile %s", o.name)
	w.actor, w.disturbed = o, w.trouble.inOtherOrg
	w.checkRotation(o)
	w.noteSighting(o)
	before, had := describe(o), len(w.ownedBy(o))
	turn.Do()
	w.actor = nil
	if after := describe(o); after != before {
		w.log("    %s", after)
	}
	if w.checkQuiet(o, false); w.disturbed || w.process.killed {
		w.troubledAt = time.Now()
	}
	if o.justKilled = w.process.killed; o.justKilled {
		w.log("the provider is killed")
		w.restart()
		return
	}
	w.noteAnswers(o, len(w.ownedBy(o)) > had)
	// A shared list repeats the gateway's answer without a call.
	o.justReplaced, o.hasLooked = false, o.hasLooked || !w.disturbed && !time.Now().Before(w.trouble.gatewayUntil)
	w.checkSecret(o)
	if time.Now().Before(w.trouble.wipesUntil) {
		w.wipe(o)
	}
}

func (w *world) restart() {
	w.process.Stop()
	w.process = startProcess(w, restartTime)
}

func (w *world) living() []*object {
	return filter(w.objects, func(o *object) bool { return !o.gone })
}

func (w *world) create(o *object, rendered xpresource.Managed) {
	o.stored, o.members, w.objects = rendered, append(o.members, o), append(w.objects, o)
	o.everStated, o.tookEffect = map[*setting]bool{}, map[*setting]bool{}
	o.noteStated()
	if name := meta.GetExternalName(rendered); name != "" {
		o.givenNames = []string{name}
	}
	check(w.api.Create(context.Background(), mr.Clone(rendered)))
}

// watch keeps the world's view of the objects up to date, and tells the provider.
func (w *world) watch(before, after client.Object) {
	if secret, ok := after.(*corev1.Secret); ok {
		for _, value := range secret.Data {
			w.published[string(value)] = true
		}
	}
	changed := cmp.Or(after, before)
	if w.consumer != nil {
		w.consumer.watch(w, after)
	}
	for _, o := range w.living() {
		if reflect.TypeOf(changed) != reflect.TypeOf(o.stored) || client.ObjectKeyFromObject(changed) != client.ObjectKeyFromObject(o.stored) {
			continue
		}
		if o.gone = after == nil; o.gone {
			w.checkReleased(o)
			continue
		}
		o.stored = after.(xpresource.Managed)
		if name := meta.GetExternalName(after); name != "" && !slices.Contains(o.externalNames, name) {
			o.externalNames = append(o.externalNames, name)
		}
	}
	w.process.Watch(before, after)
}
