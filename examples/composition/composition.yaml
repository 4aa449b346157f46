apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: pluginsets.platform.example.org
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: PluginSet
  mode: Pipeline
  pipeline:
    - step: plugins
      functionRef:
        name: function-grafana-plugins
      input:
        apiVersion: plugins.fn.crossplane.io/v1alpha1
        kind: Input
        # For the side-by-side package: cloud.grafanacloud.m.crossplane.io
        apiGroup: cloud.grafana.m.crossplane.io
