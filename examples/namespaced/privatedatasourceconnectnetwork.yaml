# A network through which the stack of stack.yaml reaches private data sources.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PrivateDataSourceConnectNetwork
metadata:
  name: datacenter
  namespace: default
spec:
  forProvider:
    region: eu
    name: newteamstack-datacenter
    cloudStackRef:
      name: newteamstack
