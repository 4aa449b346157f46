apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: Stack
metadata:
  name: newteamstack
  namespace: default
spec:
  forProvider:
    name: newteamstack
    # The slug becomes the subdomain of grafana.net, so choose your own.
    slug: newteamstack
    regionSlug: eu
    description: Managed by Crossplane
    labels:
      team: platform
    # The default is true, which keeps the stack when this object is deleted.
    deleteProtection: false
  # Receives the stack's URLs and user IDs.
  writeConnectionSecretToRef:
    name: newteamstack-connection
  providerConfigRef:
    kind: ProviderConfig
    name: team
---
# A plugin for that stack. It waits until the stack exists.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: newteamstack-clock
  namespace: default
spec:
  forProvider:
    cloudStackRef:
      name: newteamstack
    slug: grafana-clock-panel
  providerConfigRef:
    kind: ProviderConfig
    name: team
