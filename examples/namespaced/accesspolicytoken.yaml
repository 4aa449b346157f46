# The Secret gets the keys attribute.token, cloudCredentials and basicAuthCredentials.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicyToken
metadata:
  name: telemetry-token
  namespace: default
spec:
  forProvider:
    region: eu
    name: newteamstack-telemetry
    accessPolicyRef:
      name: telemetry
  writeConnectionSecretToRef:
    name: telemetry-token
