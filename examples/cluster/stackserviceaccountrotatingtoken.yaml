# Each token lives for 30 days. On day 23 its successor replaces it in the Secret,
# under the key attribute.key.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: StackServiceAccountRotatingToken
metadata:
  name: admin-rotating-token
spec:
  forProvider:
    # Replace these with your own, or with cloudStackRef and serviceAccountRef.
    # `make sandbox` accepts them as they are.
    stackSlug: mystack
    serviceAccountId: "100"
    namePrefix: crossplane
    secondsToLive: 2592000
    earlyRotationWindowSeconds: 604800
  writeConnectionSecretToRef:
    name: admin-rotating-token
    namespace: crossplane-system
