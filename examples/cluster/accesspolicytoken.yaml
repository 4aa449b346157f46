# The Secret gets the keys attribute.token, cloudCredentials and basicAuthCredentials.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicyToken
metadata:
  name: telemetry-token
spec:
  forProvider:
    region: eu
    name: newstack-telemetry
    accessPolicyRef:
      name: telemetry
  writeConnectionSecretToRef:
    name: telemetry-token
    namespace: crossplane-system
