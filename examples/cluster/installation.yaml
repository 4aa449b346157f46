# Synthetic Monitoring on the stack of stack.yaml, with a publisher key that rotates.
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicy
metadata:
  name: probes
spec:
  forProvider:
    region: eu
    name: newstack-probes
    scopes: [stacks:read, metrics:write, logs:write, traces:write]
    realm:
      - type: stack
        stackRef:
          name: newstack
---
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: AccessPolicyRotatingToken
metadata:
  name: probes
spec:
  forProvider:
    region: eu
    accessPolicyRef:
      name: probes
    namePrefix: newstack-probes
    expireAfter: 720h
    earlyRotationWindow: 168h
  writeConnectionSecretToRef:
    name: probes-publisher-key
    namespace: crossplane-system
---
# Each new key is registered as soon as it is in the Secret.
apiVersion: sm.grafana.crossplane.io/v1alpha1
kind: Installation
metadata:
  name: newstack
spec:
  forProvider:
    cloudStackRef:
      name: newstack
    metricsPublisherKeySecretRef:
      name: probes-publisher-key
      namespace: crossplane-system
      key: attribute.token
  # Receives the access token and the API's address, under the key smCredentials.
  writeConnectionSecretToRef:
    name: newstack-synthetic-monitoring
    namespace: crossplane-system
