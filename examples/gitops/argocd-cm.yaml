# Merge these keys into Argo CD's ConfigMap. They name each kind, because an exact key wins over
# a wildcard such as Crossplane's "*.crossplane.io/*", and between two wildcards Argo CD picks at random.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
  namespace: argocd
data:
  # Namespaced
  resource.customizations.health.cloud.grafana.m.crossplane.io_PluginInstallation: &health |
    local conditions = {}
    for _, condition in ipairs(obj.status and obj.status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local synced, ready = conditions.Synced or {}, conditions.Ready or {}

    if synced.reason == "ReconcilePaused" then
      return {status = "Suspended", message = synced.message}
    end
    -- Some of Grafana's own controllers leave the generation out.
    if not synced.status or (synced.observedGeneration or obj.metadata.generation) ~= obj.metadata.generation then
      return {status = "Progressing", message = "The provider has not seen the last edit yet."}
    end
    if conditions.Reconciling then
      return {status = "Progressing", message = conditions.Reconciling.message}
    end
    if conditions.Stalled then
      return {status = "Degraded", message = conditions.Stalled.message}
    end
    -- Grafana's own controllers set neither of those two.
    if synced.status ~= "True" then
      return {status = "Degraded", message = synced.message}
    end
    if ready.status ~= "True" then
      return {status = "Progressing", message = ready.message}
    end
    return {status = "Healthy"}
  resource.customizations.health.cloud.grafana.m.crossplane.io_Stack: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_AccessPolicy: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_AccessPolicyToken: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_AccessPolicyRotatingToken: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_PrivateDataSourceConnectNetwork: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_PrivateDataSourceConnectNetworkToken: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_StackServiceAccount: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_StackServiceAccountToken: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_StackServiceAccountRotatingToken: *health
  resource.customizations.health.cloud.grafana.m.crossplane.io_OrgMember: *health
  resource.customizations.health.oss.grafana.m.crossplane.io_ServiceAccountRotatingToken: *health
  resource.customizations.health.sm.grafana.m.crossplane.io_Installation: *health
  # Cluster-scoped
  resource.customizations.health.cloud.grafana.crossplane.io_PluginInstallation: *health
  resource.customizations.health.cloud.grafana.crossplane.io_Stack: *health
  resource.customizations.health.cloud.grafana.crossplane.io_AccessPolicy: *health
  resource.customizations.health.cloud.grafana.crossplane.io_AccessPolicyToken: *health
  resource.customizations.health.cloud.grafana.crossplane.io_AccessPolicyRotatingToken: *health
  resource.customizations.health.cloud.grafana.crossplane.io_PrivateDataSourceConnectNetwork: *health
  resource.customizations.health.cloud.grafana.crossplane.io_PrivateDataSourceConnectNetworkToken: *health
  resource.customizations.health.cloud.grafana.crossplane.io_StackServiceAccount: *health
  resource.customizations.health.cloud.grafana.crossplane.io_StackServiceAccountToken: *health
  resource.customizations.health.cloud.grafana.crossplane.io_StackServiceAccountRotatingToken: *health
  resource.customizations.health.cloud.grafana.crossplane.io_OrgMember: *health
  resource.customizations.health.oss.grafana.crossplane.io_ServiceAccountRotatingToken: *health
  resource.customizations.health.sm.grafana.crossplane.io_Installation: *health
  # Namespaced, in the side-by-side package
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_PluginInstallation: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_Stack: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_AccessPolicy: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_AccessPolicyToken: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_AccessPolicyRotatingToken: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_PrivateDataSourceConnectNetwork: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_PrivateDataSourceConnectNetworkToken: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_StackServiceAccount: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_StackServiceAccountToken: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_StackServiceAccountRotatingToken: *health
  resource.customizations.health.cloud.grafanacloud.m.crossplane.io_OrgMember: *health
  resource.customizations.health.oss.grafanacloud.m.crossplane.io_ServiceAccountRotatingToken: *health
  resource.customizations.health.sm.grafanacloud.m.crossplane.io_Installation: *health
  # Cluster-scoped, in the side-by-side package
  resource.customizations.health.cloud.grafanacloud.crossplane.io_PluginInstallation: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_Stack: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_AccessPolicy: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_AccessPolicyToken: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_AccessPolicyRotatingToken: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_PrivateDataSourceConnectNetwork: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_PrivateDataSourceConnectNetworkToken: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_StackServiceAccount: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_StackServiceAccountToken: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_StackServiceAccountRotatingToken: *health
  resource.customizations.health.cloud.grafanacloud.crossplane.io_OrgMember: *health
  resource.customizations.health.oss.grafanacloud.crossplane.io_ServiceAccountRotatingToken: *health
  resource.customizations.health.sm.grafanacloud.crossplane.io_Installation: *health
