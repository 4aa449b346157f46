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
    - serviceaccountrotatingtokens.oss.grafana.crossplane.io
    - serviceaccountrotatingtokens.oss.grafana.m.crossplane.io
    - installations.sm.grafana.crossplane.io
    - installations.sm.grafana.m.crossplane.io
    # The side-by-side package.
    - "*.grafanacloud.crossplane.io"
    - "*.grafanacloud.m.crossplane.io"
