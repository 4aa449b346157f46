apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: StackServiceAccountRotatingToken
metadata:
  name: shop-admin
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    cloudStackRef:
      name: shop
    serviceAccountRef:
      name: shop-admin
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
    accessPolicyRef:
      name: shop-telemetry
    namePrefix: shop-telemetry
    expireAfter: 720h
    earlyRotationWindow: 168h
  writeConnectionSecretToRef:
    name: shop-telemetry
