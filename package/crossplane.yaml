apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-grafana-cloud
  annotations:
    meta.crossplane.io/source: github.com/providergrafanacloud/provider-grafana-cloud
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Manages Grafana Cloud through the grafana.com API.
spec:
  crossplane:
    # Without "-0", a distribution's version such as v2.0.2-up.1 would not match.
    version: ">=2.0.0-0, <3.0.0-0"
  capabilities:
    - SafeStart
