package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// credential takes a name, a namespace and a token.
const credential = `
apiVersion: v1
kind: Secret
metadata: {name: %[1]s, namespace: %[2]s}
stringData:
  credentials: '{"cloud_access_policy_token": "%[3]s"}'
---
apiVersion: grafana.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata: {name: %[1]s}
spec:
  credentials:
    source: Secret
    secretRef: {name: %[1]s, namespace: %[2]s, key: credentials}
`

// A fleet is a control plane, a simulator and the installations in them.
type fleet struct {
	settings settings
	cluster  *local.ControlPlane
	cloud    *local.Simulator
	kube     dynamic.Interface
	// running is the build that was started last, or nil before the first start.
	running *local.Provider
	// size is the number of installations, which are numbered from zero.
	size int
}

// withFleet lends out an empty fleet, and removes it afterwards.
func withFleet(ctx context.Context, s settings, use func(*fleet) error) (err error) {
	progress("Starting etcd, kube-apiserver and a simulated grafana.com")
	cluster, err := local.StartControlPlane("package/crds")
	if err != nil {
		return err
	}
	f := &fleet{settings: s, cluster: cluster, cloud: local.StartSimulator(cloudsim.Options{Latency: latency})}
	defer func() {
		f.stop()
		f.cloud.Stop()
		err = errors.Join(err, cluster.Stop())
	}()

	unthrottled := rest.CopyConfig(cluster.Config)
	unthrottled.QPS = -1
	if f.kube, err = dynamic.NewForConfig(unthrottled); err != nil {
		return err
	}
	for i := range pluginsPerStack {
		f.cloud.Publish(pluginOf(i), "1.0.0")
	}
	if err := f.addCredential(ctx, "default", cloudsim.Token); err != nil {
		return err
	}
	return use(f)
}

// addCredential makes a ClusterProviderConfig and a Secret of that name.
func (f *fleet) addCredential(ctx context.Context, name, token string) error {
	_, err := f.cluster.Apply(ctx, fmt.Sprintf(credential, name, namespace, token))
	return err
}

// configure stops what is running, since the simulator's options cannot change under a request.
func (f *fleet) configure(edit func(*cloudsim.Options)) {
	f.stop()
	f.cloud.Configure(edit)
}

// limit gives the simulator a ceiling. Zero means none.
func (f *fleet) limit(requestsPerSecond int) {
	f.configure(func(options *cloudsim.Options) { options.RequestsPerSecond = requestsPerSecond })
}

// restartPaced runs the provider under the real limits, with time sped up by the factor.
func (f *fleet) restartPaced(ctx context.Context, factor int, poll time.Duration, args ...string) error {
	f.limit(realCeiling * factor)
	return f.restart(ctx, pacedProvider(factor, args...), defaultRate*factor, poll)
}

// refusals counts the 429s since the simulator's log was last reset.
func (f *fleet) refusals() (count int) {
	for _, request := range f.cloud.Requests() {
		if request.Status == http.StatusTooManyRequests {
			count++
		}
	}
	return count
}

// restart replaces whatever is running. Its calls are not paced, unless the build has the flag.
func (f *fleet) restart(ctx context.Context, b build, rate int, poll time.Duration) (err error) {
	f.stop()
	f.cloud.ResetLog()
	pace := []string{fmt.Sprint("--max-reconcile-rate=", rate), fmt.Sprint("--poll=", poll), fmt.Sprint("--sync=", noPoll)}
	f.running, err = f.cluster.StartProvider(ctx, local.ProviderOptions{
		Binary: b.binary, Env: append([]string{"PROVIDER_API_REQUESTS_PER_SECOND=0"}, b.env...), Simulator: f.cloud, Args: slices.Concat(b.args, pace),
	})
	return err
}

func (f *fleet) stop() {
	if f.running == nil {
		return
	}
	// The measurements are taken by now, so a rough exit does not spoil them.
	if err := f.running.Stop(); err != nil {
		progress("%v", err)
	}
	f.running = nil
}
