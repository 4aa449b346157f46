package outline_test

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/outline"
)

const (
	crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"

	wanted, other = "wanted.example.org", "other.example.org"

	outlined = `{"metadata":{"name":"things.wanted.example.org","resourceVersion":"7","deletionTimestamp":"2026-01-01T00:00:00Z","annotations":{"a":"b"}},
		"spec":{"group":"wanted.example.org","names":{"kind":"Thing","plural":"things"},"scope":"Cluster","versions":[{"name":"v1","served":true,"storage":true}]},
		"status":{"conditions":[{"type":"Established","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}]}}`
)

// whole returns a CRD with a description of that many bytes in its schema.
func whole(group string, size int) string {
	return strings.NewReplacer(
		wanted, group,
		`"annotations":{`, `"managedFields":[{"manager":"m"}],"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{}",`,
		`"storage":true`, fmt.Sprintf(`"storage":true,"schema":{"openAPIV3Schema":{"description":%q}}`, strings.Repeat("x", size)),
	).Replace(outlined)
}

func event(kind, object string) string { return fmt.Sprintf(`{"type":%q,"object":%s}`, kind, object) }

// get asks as a client that prefers protobuf and does its own unpacking.
func get(t *testing.T, path string, serve http.HandlerFunc) (*http.Response, error) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		serve(w, r)
	}))
	t.Cleanup(server.Close)
	client, err := rest.HTTPClientFor(outline.Config(&rest.Config{Host: server.URL}, func(crd schema.GroupResource) bool { return crd.Group == wanted }))
	if err != nil {
		t.Fatal(err)
	}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+path, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header = http.Header{"Accept": {"application/vnd.kubernetes.protobuf,application/json"}, "Accept-Encoding": {"gzip"}}
	return client.Do(request)
}

func read(t *testing.T, path string, serve http.HandlerFunc) (string, error) {
	t.Helper()
	reply, err := get(t, path, serve)
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(reply.Body)
	return string(content), errors.Join(err, reply.Body.Close())
}

func sending(content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, content) }
}

// decoded takes JSON documents, each on its own line or lines.
func decoded(t *testing.T, documents ...string) (values []any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte("["+strings.Join(documents, ",")+"]"), &values); err != nil {
		t.Fatal(err)
	}
	return values
}

func TestRepliesAreCutDown(t *testing.T) {
	page := func(items string) string {
		return `{"kind":"List","metadata":{"continue":"next","resourceVersion":"9"},"items":` + items + `}`
	}
	bookmark := event("BOOKMARK", `{"metadata":{"resourceVersion":"9","annotations":{"k8s.io/initial-events-end":"true"}}}`)
	expired := event("ERROR", `{"kind":"Status","status":"Failure","code":410}`)
	ours, theirs := whole(wanted, 9), whole(other, 9)
	for name, c := range map[string]struct {
		path, sent string
		want       []string
	}{
		"a page":             {crds + "?limit=3&watch=false", page("[" + theirs + "," + ours + "," + theirs + "]"), []string{page("[" + outlined + "]")}},
		"a page of others":   {crds, page("[" + theirs + "]"), []string{page("[]")}},
		"a page of no items": {crds, page("null"), []string{page("[]")}},
		"a watch": {
			crds + "?watch=1", event("ADDED", ours) + event("ADDED", theirs) + bookmark + event("DELETED", ours) + expired,
			[]string{event("ADDED", outlined), bookmark, event("DELETED", outlined), expired},
		},
		"one CRD": {crds + "/things." + other, strings.ReplaceAll(theirs, "\n", ""), []string{theirs}},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := read(t, c.path, sending(c.sent))
			if diff := cmp.Diff(decoded(t, c.want...), decoded(t, strings.Split(strings.TrimSpace(got), "\n")...)); err != nil || diff != "" {
				t.Errorf("error %v, -want, +got:\n%s", err, diff)
			}
		})
	}
}

func TestACompressedListIsAskedForAsJSON(t *testing.T) {
	got, err := read(t, crds, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", strings.Split(r.Header.Get("Accept"), ",")[0])
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		_, _ = io.WriteString(packer, `{"items":[]}`)
		_ = packer.Close()
	})
	if err != nil || got != `{"items":[]}`+"\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatCannotBeFilteredIsAnError(t *testing.T) {
	for name, serve := range map[string]http.HandlerFunc{
		"no content":             sending(""),
		"a list that breaks off": sending(`{"items":[` + whole(wanted, 9)),
		"another encoding":       func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Type", "application/cbor") },
	} {
		if got, err := read(t, crds, serve); err == nil || got != "" {
			t.Errorf("%s gave %q, %v", name, got, err)
		}
	}
}

func TestARefusalPassesAsItIs(t *testing.T) {
	got, err := read(t, crds, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no", http.StatusForbidden) })
	if err != nil || got != "no\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnEventArrivesAtOnceAndClosingEndsTheWatch(t *testing.T) {
	ended := make(chan struct{})
	reply, err := get(t, crds+"?watch=true", func(w http.ResponseWriter, r *http.Request) {
		sending(event("ADDED", whole(wanted, 9)))(w, r)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
		close(ended)
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := reply.Body.Read(make([]byte, 1)); err != nil {
		t.Error(err)
	}
	_ = reply.Body.Close()
	<-ended
}

func TestSchemasAreNeverHeldTogether(t *testing.T) {
	const count, size = 100, 100 << 10
	large := whole(wanted, size)
	for path, content := range map[string][]byte{
		crds:                 []byte(`{"items":[` + strings.Repeat(large+",", count) + large + `]}`),
		crds + "?watch=true": []byte(strings.Repeat(event("ADDED", large), count)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(t, path, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) })
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || allocated > count*size/4 {
			t.Errorf("%s allocated %d bytes for a reply of %d, %v", path, allocated, len(content), err)
		}
	}
}

func TestDiscoveryNamesOnlyTheGroups(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if accept := r.Header.Get("Accept"); accept != "application/json" {
			t.Errorf("%s was asked for as %s", r.URL.Path, accept)
		}
		sending(`{"groups":[{"name":"wanted.example.org"}]}`)(w, r)
	}))
	defer server.Close()
	groups, resources, _, err := discovery.NewDiscoveryClientForConfigOrDie(outline.Config(&rest.Config{Host: server.URL}, nil)).GroupsAndMaybeResources()
	if err != nil || len(resources) > 0 || groups.Groups[len(groups.Groups)-1].Name != wanted {
		t.Errorf("got %v, %v, %v", groups, resources, err)
	}
}
