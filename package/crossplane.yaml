apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-grafana-cloud
  annotations:
    meta.crossplane.io/source: github.com/providergrafanacloud/provider-grafana-cloud
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Manages Grafana Cloud through the grafana.com API.
spec:
  capabilities:
    - SafeStart
