# Merge this key into Argo CD's ConfigMap. It covers both scopes and the side-by-side package.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
  namespace: argocd
data:
  resource.customizations: |
    "cloud.grafana*.crossplane.io/*":
      health.lua: |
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
