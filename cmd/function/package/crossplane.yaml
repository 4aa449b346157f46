apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-grafana-plugins
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/source: github.com/providergrafanacloud/provider-grafana-cloud
    meta.crossplane.io/description: Turns a composite resource's list of Grafana plugins into PluginInstallations.
spec:
  capabilities:
    - composition
