# The token belongs to an access policy with the scopes stacks:read, stacks:write,
# stacks:delete, stack-plugins:read, stack-plugins:write and stack-plugins:delete.
# Policies, networks and their tokens also need accesspolicies:read, :write and :delete,
# service accounts stack-service-accounts:write, and members org-members:read, :write and :delete.
# `make sandbox` accepts the placeholder as it is.
apiVersion: v1
kind: Secret
metadata:
  name: grafana-cloud-credentials
  namespace: crossplane-system
stringData:
  credentials: |
    {"cloud_access_policy_token": "REPLACE_WITH_YOUR_TOKEN"}
---
# Cluster-scoped resources use the ProviderConfig "default" unless they name another.
apiVersion: grafana.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      name: grafana-cloud-credentials
      namespace: crossplane-system
      key: credentials
