# A rebuilt pod has two processes. Crossplane declares only the port of the
# base's metrics, so this adds ours, and uses it for the readiness probe too.
# Name it in the Provider's spec.runtimeConfigRef.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-grafana
spec:
  deploymentTemplate:
    spec:
      selector: {}
      template:
        metadata:
          labels:
            app.kubernetes.io/name: provider-grafana
        spec:
          # Long enough for both processes to finish and to give up the lease.
          terminationGracePeriodSeconds: 45
          containers:
            - name: package-runtime
              ports:
                - name: cloud-metrics
                  containerPort: 8081
              readinessProbe:
                httpGet:
                  path: /readyz
                  port: cloud-metrics
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: provider-grafana
  namespace: crossplane-system
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: provider-grafana
  podMetricsEndpoints:
    - port: metrics
    - port: cloud-metrics
