# The Secret gets the keys attribute.key and instanceCredentials.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: StackServiceAccountToken
metadata:
  name: admin-token
spec:
  forProvider:
    cloudStackRef:
      name: newstack
    serviceAccountRef:
      name: admin
    name: crossplane
  writeConnectionSecretToRef:
    name: admin-token
    namespace: crossplane-system
