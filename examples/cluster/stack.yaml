apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: Stack
metadata:
  name: newstack
spec:
  forProvider:
    name: newstack
    # The slug becomes the subdomain of grafana.net, so choose your own.
    slug: newstack
    regionSlug: eu
    description: Managed by Crossplane
    labels:
      team: platform
    # The default is true, which keeps the stack when this object is deleted.
    deleteProtection: false
  # Receives the stack's URLs and user IDs.
  writeConnectionSecretToRef:
    name: newstack-connection
    namespace: crossplane-system
---
# A plugin for that stack. It waits until the stack exists.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: newstack-clock
spec:
  forProvider:
    cloudStackRef:
      name: newstack
    slug: grafana-clock-panel
