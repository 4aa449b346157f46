package rollout

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

const (
	plugin = "clock"
	soak   = 30 * time.Minute
	// The rings are numbered from zero. Each follows the one before it.
	rings = 3
	// none is the release of a stack before the install. The others are numbered from zero, which is never blocked.
	none = -1
)

func versionOf(release int) string { return fmt.Sprintf("1.%d.0", release) }

// A stack is what has really happened to one installation, whatever the provider has seen of it.
type stack struct {
	slug    string
	ring    int
	pinned  bool
	object  steps.Object
	release int
	// firstRan and leftAt are by release.
	firstRan, leftAt map[int]time.Time
	// written are the releases that the provider has moved it to or from since a person last acted.
	written []int
}

func (s *stack) moveTo(release int) {
	if s.leftAt[s.release], s.release = time.Now(), release; s.firstRan[release].IsZero() {
		s.firstRan[release] = time.Now()
	}
}

// A fleet is one history.
type fleet struct {
	*steps.World
	provider *inprocess.Queued
	stacks   []*stack
	newest   int
	blocked  []int
	// diary is printed after a failure.
	diary []string
	// onWrite judges a write before the stack takes note of it.
	onWrite func(s *stack, release int)
}

func (f *fleet) note(format string, values ...any) {
	f.diary = append(f.diary, time.Now().Format("15:04:05 ")+fmt.Sprintf(format, values...))
}

func (f *fleet) fail(format string, values ...any) {
	f.Helper()
	f.Fatalf("%s, after:\n%s", fmt.Sprintf(format, values...), strings.Join(f.diary, "\n"))
}

func (f *fleet) restart() {
	if f.note("the provider starts"); f.provider != nil {
		f.provider.Stop()
	}
	f.provider = steps.Must(inprocess.NewQueued(f.Kube, f.World, time.Second))
	f.Kube.Watch = f.provider.Watch
	for _, s := range f.stacks {
		f.provider.Listed(f.Stored(s.object))
	}
}

func (f *fleet) add(ring, release int, pinned bool) *stack {
	s := &stack{slug: fmt.Sprint("s", len(f.stacks)), ring: ring, pinned: pinned, release: none, firstRan: map[int]time.Time{}, leftAt: map[int]time.Time{}}
	f.note("%s joins ring %d", s.slug, ring)
	if f.Cloud.AddStack(cloudsim.Stack{Slug: s.slug}); release != none {
		f.setInConsole(s, release)
	}
	spec := steps.Fields{"stackSlug": s.slug, "slug": plugin, "upgradePolicy": "Minor"}
	if pinned {
		spec["version"] = versionOf(release)
	} else if ring > 0 {
		spec["upgradeAfter"] = steps.Fields{"matchLabels": steps.Fields{"ring": fmt.Sprint(ring - 1)}, "soak": soak.String()}
	}
	manifest := steps.Manifest("PluginInstallation", s.slug, spec)
	manifest.SetLabels(map[string]string{"ring": fmt.Sprint(ring)})
	s.object, f.stacks = f.Create(manifest), append(f.stacks, s)
	return s
}

func (f *fleet) publish() {
	f.newest++
	f.note("release %d comes out", f.newest)
	f.Cloud.Publish(plugin, versionOf(f.newest))
}

func (f *fleet) setInConsole(s *stack, release int) {
	f.note("somebody moves %s to %d", s.slug, release)
	f.Cloud.SetPlugin(s.slug, plugin, versionOf(release))
	s.moveTo(release)
	s.written = nil
}

func (f *fleet) block(blocked ...int) {
	f.note("the blocks become %v", blocked)
	var list []string
	for _, release := range blocked {
		list = append(list, plugin+"@"+versionOf(release))
	}
	config := &v1beta1.ClusterProviderConfig{}
	steps.Check(f.Kube.Get(f.Context(), client.ObjectKey{Name: "default"}, config))
	config.SetAnnotations(map[string]string{releases.AnnotationBlocked: strings.Join(list, ", ")})
	steps.Check(f.Kube.Update(f.Context(), config))
	f.blocked = blocked
	for _, s := range f.stacks {
		s.written = nil
	}
}

// pass lets the provider work, and returns how many writes it has made.
func (f *fleet) pass(d time.Duration) (writes int) {
	for end := time.Now().Add(d); ; {
		work, found := f.provider.Next(end)
		if !found {
			return writes
		}
		f.Cloud.ResetLog()
		work.Do()
		for _, write := range f.Cloud.Writes() {
			f.noteWrite(work, write)
			writes++
		}
	}
}

func (f *fleet) noteWrite(work inprocess.Work, write cloudsim.Request) {
	s := f.stacks[slices.IndexFunc(f.stacks, func(s *stack) bool { return work.IsFor(s.object) })]
	var reply struct{ Version string }
	var release int
	steps.Check(json.Unmarshal([]byte(write.Reply), &reply))
	if _, err := fmt.Sscanf(reply.Version, "1.%d.0", &release); err != nil {
		f.fail("%s was refused", write)
	}
	f.note("the provider moves %s from %d to %d", s.slug, s.release, release)
	f.onWrite(s, release)
	s.written = append(s.written, s.release, release)
	s.moveTo(release)
}
