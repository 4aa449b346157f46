apiVersion: platform.example.org/v1alpha1
kind: PluginSet
metadata:
  name: team
  namespace: default
spec:
  stackSlug: teamstack
  plugins:
    - slug: grafana-clock-panel
    - slug: grafana-polystat-panel
      version: "2.1.14"
