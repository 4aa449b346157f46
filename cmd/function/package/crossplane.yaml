apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-grafana-plugins
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/source: github.com/providergrafanacloud/provider-grafana-cloud
    meta.crossplane.io/description: Turns a composite resource's list of Grafana plugins into PluginInstallations.
spec:
  crossplane:
    # Without "-0", a distribution's version such as v2.0.2-up.1 would not match.
    version: ">=2.0.0-0, <3.0.0-0"
  capabilities:
    - composition
