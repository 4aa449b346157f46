# Replace the organisation's slug and the username. The user needs a grafana.com account.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: OrgMember
metadata:
  name: alice
spec:
  forProvider:
    org: acme
    user: alice
    role: Editor
