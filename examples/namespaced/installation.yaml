# Synthetic Monitoring on the stack of stack.yaml, with a publisher key that rotates.
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicy
metadata:
  name: probes
  namespace: default
spec:
  forProvider:
    region: eu
    name: newteamstack-probes
    scopes: [stacks:read, metrics:write, logs:write, traces:write]
    realm:
      - type: stack
        stackRef:
          name: newteamstack
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: AccessPolicyRotatingToken
metadata:
  name: probes
  namespace: default
spec:
  forProvider:
    region: eu
    accessPolicyRef:
      name: probes
    namePrefix: newteamstack-probes
    expireAfter: 720h
    earlyRotationWindow: 168h
  writeConnectionSecretToRef:
    name: probes-publisher-key
---
# Each new key is registered as soon as it is in the Secret.
apiVersion: sm.grafana.m.crossplane.io/v1alpha1
kind: Installation
metadata:
  name: newteamstack
  namespace: default
spec:
  forProvider:
    cloudStackRef:
      name: newteamstack
    metricsPublisherKeySecretRef:
      name: probes-publisher-key
      key: attribute.token
  # Receives the access token and the API's address, under the key smCredentials.
  writeConnectionSecretToRef:
    name: newteamstack-synthetic-monitoring
