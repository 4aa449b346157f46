# The rotating kinds have no references: README.md fills in the two IDs.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: StackServiceAccountRotatingToken
metadata:
  name: shop-admin
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    stackSlug: shop
    serviceAccountId: ACCOUNT_ID
    namePrefix: admin
    secondsToLive: 2592000
    earlyRotationWindowSeconds: 604800
  writeConnectionSecretToRef:
    name: shop-admin
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicyRotatingToken
metadata:
  name: shop-telemetry
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    region: eu
    accessPolicyId: POLICY_ID
    namePrefix: shop-telemetry
    expireAfter: 720h
    earlyRotationWindow: 168h
  writeConnectionSecretToRef:
    name: shop-telemetry
