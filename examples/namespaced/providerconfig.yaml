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
# Resources in every namespace use the ClusterProviderConfig "default" unless they
# name another config.
apiVersion: grafana.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      name: grafana-cloud-credentials
      namespace: crossplane-system
      key: credentials
---
apiVersion: v1
kind: Secret
metadata:
  name: team-credentials
  namespace: default
stringData:
  credentials: |
    {"cloud_access_policy_token": "REPLACE_WITH_YOUR_TOKEN"}
---
# A team's own credentials. A ProviderConfig serves one namespace, and may read
# only the Secrets of that namespace.
apiVersion: grafana.m.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: team
  namespace: default
spec:
  credentials:
    source: Secret
    secretRef:
      name: team-credentials
      namespace: default
      key: credentials
