# These install into a stack that already exists. Replace "teamstack" with its slug.
#
# Floating: installs the newest release, then accepts whichever version is
# installed. Leaving out `version` means the same.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: clock
  namespace: default
spec:
  forProvider:
    stackSlug: teamstack
    slug: grafana-clock-panel
    version: latest
---
# Pinned: editing `version` moves the plugin in place, up or down.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: polystat
  namespace: default
spec:
  forProvider:
    stackSlug: teamstack
    slug: grafana-polystat-panel
    version: 2.1.14
---
# Following: upgrades to each new release of the same major version.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: infinity
  namespace: default
spec:
  forProvider:
    stackSlug: teamstack
    slug: yesoreyeram-infinity-datasource
    upgradePolicy: Minor
