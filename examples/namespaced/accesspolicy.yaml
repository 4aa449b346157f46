# Lets its tokens send telemetry to the stack of stack.yaml.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicy
metadata:
  name: telemetry
  namespace: default
spec:
  forProvider:
    region: eu
    name: newteamstack-telemetry
    scopes:
      - metrics:write
      - logs:write
    realm:
      - type: stack
        stackRef:
          name: newteamstack
