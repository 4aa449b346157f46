# Scrapes both processes of a rebuilt pod. The label and the port cloud-metrics
# come from the DeploymentRuntimeConfig in ../install/image-swap.yaml.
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
