# The Secret gets the keys attribute.key and instanceCredentials.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: StackServiceAccountToken
metadata:
  name: admin-token
  namespace: default
spec:
  forProvider:
    cloudStackRef:
      name: newteamstack
    serviceAccountRef:
      name: admin
    name: crossplane
  writeConnectionSecretToRef:
    name: admin-token
