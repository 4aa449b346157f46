package main

import (
	"context"
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const rotatingToken = `
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicyRotatingToken
metadata:
  name: telemetry
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    region: eu
    accessPolicyId: ` + local.ExamplePolicyID + `
    namePrefix: telemetry
    expireAfter: 30s
    earlyRotationWindow: 23s
  writeConnectionSecretToRef:
    name: telemetry
    namespace: default
`

func (d *demo) rotate(ctx context.Context) error {
	objects, err := d.cluster.Apply(ctx, rotatingToken)
	if err != nil {
		return err
	}
	token := objects[0]
	if err := d.cluster.Await(ctx, token, local.Converged); err != nil {
		return err
	}
	printFact("rotation due", local.Field(token, "status.atProvider.nextRotationAt"))

	sampler := &local.TokenSampler{Cluster: d.cluster, Cloud: d.cloud, Namespace: "default", Name: "telemetry", Key: "attribute.token"}
	if err := local.SampleUntil(ctx, local.Rotated(1), sampler); err != nil {
		return err
	}
	for i, label := range []string{"predecessor", "successor"} {
		t := sampler.Seen[i]
		printFact(label, fmt.Sprintf("%s, expires %s, works: %t", t.Name, t.ExpiresAt.UTC().Format(time.RFC3339), d.cloud.Works(t.Secret)))
	}
	for _, w := range d.cloud.Writes() {
		printFact("API write", fmt.Sprintf("%s %s -> %d", w.Method, w.Path, w.Status))
	}
	return nil
}
