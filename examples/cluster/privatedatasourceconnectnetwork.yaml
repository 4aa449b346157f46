# A network through which the stack of stack.yaml reaches private data sources.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: PrivateDataSourceConnectNetwork
metadata:
  name: datacenter
spec:
  forProvider:
    region: eu
    name: newstack-datacenter
    cloudStackRef:
      name: newstack
