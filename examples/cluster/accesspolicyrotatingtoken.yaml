# Each token lives for 30 days. On day 23 its successor replaces it in the Secret,
# under the key attribute.token.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicyRotatingToken
metadata:
  name: telemetry-rotating-token
spec:
  forProvider:
    region: eu
    # Replace this with your own, or with accessPolicyRef. `make sandbox` accepts it as it is.
    accessPolicyId: 11111111-1111-4111-8111-111111111111
    namePrefix: newstack-telemetry
    expireAfter: 720h
    earlyRotationWindow: 168h
  writeConnectionSecretToRef:
    name: telemetry-rotating-token
    namespace: crossplane-system
