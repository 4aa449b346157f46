# Add the instance's address as "url", such as "https://mystack.grafana.net", unless the pod has GRAFANA_URL.
# "auth" is an Admin's token, or user:password. `make sandbox` accepts this as it is.
apiVersion: v1
kind: Secret
metadata:
  name: grafana-instance-credentials
  namespace: crossplane-system
stringData:
  credentials: |
    {"auth": "REPLACE_WITH_YOUR_TOKEN"}
---
apiVersion: grafana.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: instance
spec:
  credentials:
    source: Secret
    secretRef:
      name: grafana-instance-credentials
      namespace: crossplane-system
      key: credentials
---
# Each token lives for 30 days. On day 23 its successor replaces it in the Secret,
# under the key attribute.key.
apiVersion: oss.grafana.crossplane.io/v1alpha1
kind: ServiceAccountRotatingToken
metadata:
  name: instance-rotating-token
spec:
  forProvider:
    # The account's ID, alone or as <orgId>:<id>.
    serviceAccountId: "100"
    namePrefix: platform
    secondsToLive: 2592000
    earlyRotationWindowSeconds: 604800
  providerConfigRef:
    name: instance
  writeConnectionSecretToRef:
    name: instance-rotating-token
    namespace: crossplane-system
