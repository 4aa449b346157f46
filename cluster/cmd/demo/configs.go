package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	configCheckInterval = 2 * time.Second

	// Its parts are the group, the kind, the name and the namespace of a provider config, and then a token.
	suppliedConfig = `
apiVersion: v1
kind: Secret
metadata: {name: sandbox-credentials, namespace: %[4]q}
stringData: {credentials: '{"cloud_access_policy_token": "%[5]s"}'}
---
apiVersion: %[1]s/v1beta1
kind: %[2]q
metadata: {name: %[3]q, namespace: %[4]q}
spec: {credentials: {source: Secret, secretRef: {name: sandbox-credentials, namespace: %[4]q, key: credentials}}}
`
)

// A configName identifies a provider config. A cluster-scoped one has the namespace of its Secret.
type configName struct{ group, kind, name, namespace string }

// supplyProviderConfigs runs until the context ends. People's manifests name provider
// configs that live elsewhere in their cluster, and whose tokens must not come here.
func (s *stage) supplyProviderConfigs(ctx context.Context) {
	seen := map[configName]bool{}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(configCheckInterval):
		}
		for _, config := range s.configsInUse(ctx) {
			if !seen[config] {
				seen[config] = s.supply(ctx, config)
			}
		}
	}
}

// configsInUse returns nothing if the cluster cannot be read, and the next check tries again.
func (s *stage) configsInUse(ctx context.Context) (names []configName) {
	var list struct {
		Items []struct {
			Metadata struct{ Namespace string }
			Spec     struct{ ProviderConfigRef struct{ Kind, Name string } }
		}
	}
	if dump, err := s.cluster.Kubectl(ctx, "get", "managed", "--all-namespaces", "-o", "json"); err != nil || json.Unmarshal([]byte(dump), &list) != nil {
		return nil
	}
	for _, o := range list.Items {
		switch ref := o.Spec.ProviderConfigRef; {
		case o.Metadata.Namespace == "":
			names = append(names, configName{"grafana.crossplane.io", "ProviderConfig", ref.Name, "crossplane-system"})
		case ref.Kind == "ProviderConfig":
			names = append(names, configName{"grafana.m.crossplane.io", ref.Kind, ref.Name, o.Metadata.Namespace})
		case ref.Kind == "ClusterProviderConfig":
			names = append(names, configName{"grafana.m.crossplane.io", ref.Kind, ref.Name, "crossplane-system"})
		}
	}
	return names
}

// supply creates the config unless it exists, and reports whether it does now.
func (s *stage) supply(ctx context.Context, c configName) bool {
	found, err := s.cluster.Kubectl(ctx, "get", c.kind+"."+c.group, "--namespace="+c.namespace, "--ignore-not-found", "-o", "name", "--", c.name)
	if err != nil || found != "" {
		return err == nil
	}
	if _, err := s.cluster.Apply(ctx, fmt.Sprintf(suppliedConfig, c.group, c.kind, c.name, c.namespace, local.ExampleToken)); err != nil {
		return false
	}
	fmt.Printf("Created the %s %q, which leads to the simulator.\n", c.kind, c.name)
	return true
}
