# Runs the rebuilt image under Grafana's own signed package and CRDs.
# Name it in the Provider's spec.runtimeConfigRef, and leave spec.package as it is.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-grafana
spec:
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          containers:
            - name: package-runtime
              image: registry.example.org/platform/provider-grafana-rebuilt:v1.0.0
              args: [--safe-start]
