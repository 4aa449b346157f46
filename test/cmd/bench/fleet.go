package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const credentials = `
apiVersion: v1
kind: Secret
metadata: {name: credentials, namespace: ` + namespace + `}
stringData:
  credentials: '{"cloud_access_policy_token": "` + cloudsim.Token + `"}'
---
apiVersion: grafana.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata: {name: default}
spec:
  credentials:
    source: Secret
    secretRef: {name: credentials, namespace: ` + namespace + `, key: credentials}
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
	if _, err := cluster.Apply(ctx, credentials); err != nil {
		return err
	}
	return use(f)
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
