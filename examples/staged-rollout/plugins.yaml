# Staging takes each minor release at once. Production takes it three days
# later, on a Saturday night. To skip a release that went wrong in staging,
# add it to production's upgradeConstraint before those days are up.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: staging-clock
  namespace: default
spec:
  forProvider:
    stackSlug: staging
    slug: grafana-clock-panel
    upgradePolicy: Minor
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: production-clock
  namespace: default
spec:
  forProvider:
    stackSlug: production
    slug: grafana-clock-panel
    upgradePolicy: Minor
    upgradeConstraint: "< 3, != 2.4.1"
    minimumReleaseAge: 3d
    upgradeWindow:
      schedule: "0 2 * * SAT"
      duration: 3h
      timeZone: Europe/Berlin
