# Lets its tokens send telemetry to the stack of stack.yaml.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicy
metadata:
  name: telemetry
spec:
  forProvider:
    region: eu
    name: newstack-telemetry
    scopes:
      - metrics:write
      - logs:write
    realm:
      - type: stack
        stackRef:
          name: newstack
