// Package outline cuts lists and watches of CRDs down to what a provider's gate reads.
//
// A gate watches every CRD of the cluster, since the API server can neither
// select CRDs by group nor leave their schemas out. Those schemas take tens of
// megabytes. Here they pass through one CRD at a time, and none is kept.
//
// Discovery grows with the CRDs too, since a client that can get all of it in
// one reply keeps all of it. Here it asks for each group that it uses.
package outline

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
)

const crdsPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"

// A Filter says which CRDs a client gets to see.
type Filter func(crd schema.GroupResource) bool

// Config returns a config whose clients list and watch only the outlines of
// the CRDs that pass the filter. A get of one CRD by name stays whole.
func Config(cluster *rest.Config, keep Filter) *rest.Config {
	cluster = rest.CopyConfig(cluster)
	cluster.Wrap(func(next http.RoundTripper) http.RoundTripper { return transport{next, keep} })
	return cluster
}

// ListsCRDs is true for a watch too. The server's address may have a path of its own.
func ListsCRDs(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, crdsPath)
}

type transport struct {
	next http.RoundTripper
	keep Filter
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	switch accept := request.Header.Get("Accept"); {
	case ListsCRDs(request):
		return t.listOutlines(accepting(onlyJSON(accept), request))
	case strings.Contains(accept, "as=APIGroupDiscoveryList"):
		// The reply then names only the groups, as that of an older API server does.
		return t.next.RoundTrip(accepting(runtime.ContentTypeJSON, request))
	default:
		return t.next.RoundTrip(request)
	}
}

// accepting returns a copy, since a transport must not change its request.
func accepting(accept string, request *http.Request) *http.Request {
	request = request.Clone(request.Context())
	request.Header.Set("Accept", accept)
	return request
}

func (t transport) listOutlines(request *http.Request) (*http.Response, error) {
	// The transport unpacks a reply only if compression was its own idea.
	request.Header.Del("Accept-Encoding")
	reply, err := t.next.RoundTrip(request)
	if err != nil || reply.StatusCode != http.StatusOK {
		return reply, err
	}
	whole := reply.Body
	if encoding := reply.Header.Get("Content-Type"); !strings.HasPrefix(encoding, runtime.ContentTypeJSON) {
		return nil, errors.Join(fmt.Errorf("the API server sent CRDs as %q, and not as JSON", encoding), whole.Close())
	}

	rewrite := t.keep.copyList
	if isWatch(request) {
		rewrite = t.keep.copyEvents
	}
	outlines, sink := io.Pipe()
	go func() { sink.CloseWithError(rewrite(sink, whole)) }()
	reply.Body, reply.ContentLength = body{outlines, whole}, -1
	reply.Header.Del("Content-Length")
	return reply, nil
}

// onlyJSON narrows an Accept header to the forms that can be filtered, which are whole objects and their metadata.
// client-go decodes a reply by its own type, whatever it asked for.
func onlyJSON(accept string) string {
	forms := slices.DeleteFunc(strings.Split(accept, ","), func(form string) bool {
		return !strings.HasPrefix(strings.TrimSpace(form), runtime.ContentTypeJSON) || strings.Contains(form, "as=Table")
	})
	return cmp.Or(strings.Join(forms, ","), runtime.ContentTypeJSON)
}

// isWatch reads the parameter as the API server does.
func isWatch(r *http.Request) (watch bool) {
	values := r.URL.Query()["watch"]
	return runtime.Convert_Slice_string_To_bool(&values, &watch, nil) == nil && watch
}

// A body closes both ends, so that the rewriting stops whether it is reading or writing.
type body struct {
	*io.PipeReader
	whole io.Closer
}

func (b body) Close() error { return errors.Join(b.PipeReader.Close(), b.whole.Close()) }
