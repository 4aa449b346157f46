# Replace the organisation's slug and the username. The user needs a grafana.com account.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: OrgMember
metadata:
  name: bob
  namespace: default
spec:
  forProvider:
    org: acme
    user: bob
    role: Editor
