# An account in the Grafana of stack.yaml. The API cannot change one, so no field can be edited.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: StackServiceAccount
metadata:
  name: admin
  namespace: default
spec:
  forProvider:
    cloudStackRef:
      name: newteamstack
    name: admin
    role: Admin
