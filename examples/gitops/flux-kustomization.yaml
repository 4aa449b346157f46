# Flux reads Stalled and Reconciling by itself. These expressions also keep an object
# in progress until the provider has seen its last edit. They need Flux 2.5 or later.
# Grafana's own controllers do not say whether an error will pass, so on a kind that is
# left to them, Flux waits for it to clear until the Kustomization's timeout.
# For cluster-scoped objects, leave the ".m" out of each group.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: grafana-cloud
  namespace: flux-system
spec:
  interval: 10m
  path: ./grafana-cloud
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  wait: true
  healthCheckExprs:
    - apiVersion: &version cloud.grafana.m.crossplane.io/v1alpha1
      kind: PluginInstallation
      inProgress: &inProgress >-
        !has(status.conditions) ||
        !status.conditions.exists(c, c.type == 'Synced' && (!has(c.observedGeneration) || c.observedGeneration == metadata.generation)) ||
        status.conditions.exists(c, c.type == 'Reconciling')
      failed: &failed >-
        status.conditions.exists(c, c.type == 'Stalled')
      current: &current >-
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') &&
        !status.conditions.exists(c, c.type == 'Synced' && c.reason == 'ReconcileError')
    - {apiVersion: *version, kind: Stack, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: AccessPolicy, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: AccessPolicyToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: AccessPolicyRotatingToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: PrivateDataSourceConnectNetwork, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: PrivateDataSourceConnectNetworkToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: StackServiceAccount, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: StackServiceAccountToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: StackServiceAccountRotatingToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: *version, kind: OrgMember, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, kind: ServiceAccountRotatingToken, inProgress: *inProgress, failed: *failed, current: *current}
    - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, kind: Installation, inProgress: *inProgress, failed: *failed, current: *current}
