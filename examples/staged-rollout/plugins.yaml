# Staging is the canary, and takes each minor release at once. Production takes
# a release once staging has run it for a day. If one goes wrong, stop it
# everywhere, and take staging back:
#
#   kubectl grafana-cloud plugins block grafana-clock-panel@2.2.0
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: staging-clock
  namespace: default
  labels:
    ring: canary
spec:
  forProvider:
    stackSlug: staging
    slug: grafana-clock-panel
    upgradePolicy: Minor
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: production-clock
  namespace: default
spec:
  forProvider:
    stackSlug: production
    slug: grafana-clock-panel
    upgradePolicy: Minor
    upgradeAfter:
      matchLabels:
        ring: canary
      soak: 24h
