# An account in the Grafana of stack.yaml. The API cannot change one, so no field can be edited.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: StackServiceAccount
metadata:
  name: admin
spec:
  forProvider:
    cloudStackRef:
      name: newstack
    name: admin
    role: Admin
