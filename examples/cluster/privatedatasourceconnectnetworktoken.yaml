# The token for the network's agent. The Secret gets the key attribute.token.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: PrivateDataSourceConnectNetworkToken
metadata:
  name: datacenter-agent
spec:
  forProvider:
    region: eu
    name: newstack-datacenter-agent
    pdcNetworkRef:
      name: datacenter
  writeConnectionSecretToRef:
    name: datacenter-agent
    namespace: crossplane-system
