# A stack with an admin account, a telemetry policy and plugins. See README.md.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: Stack
metadata:
  name: shop
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    name: shop
    slug: shop
    regionSlug: eu
  writeConnectionSecretToRef:
    name: shop
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: StackServiceAccount
metadata:
  name: shop-admin
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    cloudStackRef:
      name: shop
    name: admin
    role: Admin
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicy
metadata:
  name: shop-telemetry
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    region: eu
    name: shop-telemetry
    scopes:
      - metrics:write
      - logs:write
      - traces:write
    realm:
      - type: stack
        stackRef:
          name: shop
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: shop-clock
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    cloudStackRef:
      name: shop
    slug: grafana-clock-panel
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: shop-infinity
  namespace: default
spec:
  managementPolicies: [Create, Observe, Update, LateInitialize]
  forProvider:
    cloudStackRef:
      name: shop
    slug: yesoreyeram-infinity-datasource
    upgradePolicy: Minor
