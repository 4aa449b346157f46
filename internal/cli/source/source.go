// Package source streams Kubernetes objects from files or from a live cluster,
// one at a time, so that memory does not grow with their number.
package source

import (
	"context"
	"io"
	"os"
	"sync"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const defaultPageSize = 500

// An Input is where a command's flags say that its objects are.
type Input struct {
	// Files are files, folders, or "-" for standard input.
	Files []string
	Kube  *genericclioptions.ConfigFlags
	// Progress is told what is going on, one line at a time.
	Progress func(line string)

	stdin         io.Reader
	allNamespaces bool
	pageSize      int64
	// These reach the cluster at their first use, when the flags have been parsed.
	client     func() (dynamic.Interface, error)
	discovered func() ([]*metav1.APIResourceList, error)
}

func newInput(stdin io.Reader, progress func(line string)) *Input {
	in := &Input{Kube: genericclioptions.NewConfigFlags(false), Progress: progress, stdin: stdin, pageSize: defaultPageSize}
	in.client, in.discovered = sync.OnceValues(in.newClient), sync.OnceValues(in.discover)
	return in
}

// NewInput gives a command the flags that choose its objects. Without a filesUsage, it reads only a cluster.
func NewInput(command *cobra.Command, filesUsage string, stdin io.Reader, progress func(line string)) *Input {
	in, flags := newInput(stdin, progress), command.Flags()
	if filesUsage != "" {
		flags.StringArrayVarP(&in.Files, "filename", "f", nil, filesUsage)
	}
	flags.BoolVarP(&in.allNamespaces, "all-namespaces", "A", false, "Read the whole cluster, as is the default without --namespace")
	flags.Int64Var(&in.pageSize, "chunk-size", defaultPageSize, "Objects to fetch at a time")
	in.Kube.AddFlags(flags)
	return in
}

// NewClusterInput is for a command that always concerns a whole cluster.
func NewClusterInput(command *cobra.Command, progress func(line string)) *Input {
	in := newInput(nil, progress)
	in.allNamespaces, in.Kube.Namespace = true, nil
	in.Kube.AddFlags(command.Flags())
	return in
}

// A Sink receives what is found.
type Sink struct {
	// Wants chooses the kinds to list in a cluster. AnyManaged adds those in the category "managed", of any provider.
	Wants      func(schema.GroupKind) bool
	AnyManaged bool
	// Add takes one object, as JSON.
	Add func(object []byte) error
	// Prepare, unless it is nil, takes the place of Add. It runs on several objects at once, and its results are called in order.
	Prepare func(object []byte) (add func() error)
}

func (s Sink) prepare(object []byte) (add func() error) {
	if s.Prepare != nil {
		return s.Prepare(object)
	}
	return func() error { return s.Add(object) }
}

// Read reads the files as dumps, or the cluster if there are none. The gaps are what could not be read.
// An empty file is one too, since that is what a failed kubectl leaves.
func (in *Input) Read(ctx context.Context, sink Sink) (gaps []string, _ error) {
	if len(in.Files) == 0 {
		return in.ReadCluster(ctx, sink)
	}
	return in.readFiles(in.Files, sink), nil
}

// ReadWanted is like Read, but passes over a dump's other kinds, which may have any shape.
func (in *Input) ReadWanted(ctx context.Context, wants func(schema.GroupKind) bool, add func(object []byte) error) (report.Gaps, error) {
	gaps, err := in.Read(ctx, Sink{Wants: wants, Add: func(object []byte) error {
		if !wants(kinds.Of(object)) {
			return nil
		}
		return add(object)
	}})
	// In JSON, no gaps are an empty list.
	return append(report.Gaps{}, gaps...), err
}

// ReadManifests passes over a folder's empty files and those of other types, as "kubectl apply" does.
// One side of a change may have no manifest at all.
func (in *Input) ReadManifests(paths []string, mayBeEmpty bool, sink Sink) (gaps []string) {
	harmless := []error{errNoObject, errOtherType}
	if mayBeEmpty {
		harmless = append(harmless, errNoFile)
	}
	return in.readFiles(paths, sink, harmless...)
}

// Namespace is empty for the whole cluster.
func (in *Input) Namespace() string {
	if in.allNamespaces {
		return ""
	}
	return *in.Kube.Namespace
}

// HasCluster is false where kubectl would fall back on localhost. A kubeconfig
// that cannot be read counts as a cluster, so that its error is reported.
func (in *Input) HasCluster() bool {
	kubeconfig, err := in.Kube.ToRawKubeConfigLoader().RawConfig()
	return err != nil || len(kubeconfig.Clusters) > 0 || *in.Kube.APIServer != "" || *in.Kube.Context != "" || os.Getenv("KUBERNETES_SERVICE_HOST") != ""
}

// Config is for a client that makes one call at a time. That needs no limit, and a cluster can have a thousand kinds.
func (in *Input) Config() (*rest.Config, error) {
	config, err := in.Kube.ToRESTConfig()
	if err == nil {
		config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	}
	return config, err
}

func (in *Input) newClient() (dynamic.Interface, error) {
	config, err := in.Config()
	if err != nil {
		return nil, err
	}
	return dynamic.NewForConfig(config)
}

// KubectlFlags lead kubectl to the same cluster. None of them is a credential.
func (in *Input) KubectlFlags() (flags []string) {
	for _, flag := range []struct{ name, value string }{
		{"kubeconfig", *in.Kube.KubeConfig}, {"context", *in.Kube.Context}, {"cluster", *in.Kube.ClusterName}, {"server", *in.Kube.APIServer},
	} {
		if flag.value != "" {
			flags = append(flags, "--"+flag.name+"="+flag.value)
		}
	}
	return flags
}
