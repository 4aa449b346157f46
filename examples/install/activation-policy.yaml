# The package declares SafeStart: a kind has no CRD until a policy names it.
# Crossplane's Helm chart installs a policy that names everything, unless told not to.
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceActivationPolicy
metadata:
  name: grafana-cloud
spec:
  activate:
    - "*.cloud.grafana.crossplane.io"
    - "*.cloud.grafana.m.crossplane.io"
    # The side-by-side package.
    - "*.cloud.grafanacloud.crossplane.io"
    - "*.cloud.grafanacloud.m.crossplane.io"
