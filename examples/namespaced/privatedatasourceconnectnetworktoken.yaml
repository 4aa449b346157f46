# The token for the network's agent. The Secret gets the key attribute.token.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PrivateDataSourceConnectNetworkToken
metadata:
  name: datacenter-agent
  namespace: default
spec:
  forProvider:
    region: eu
    name: newteamstack-datacenter-agent
    pdcNetworkRef:
      name: datacenter
  writeConnectionSecretToRef:
    name: datacenter-agent
