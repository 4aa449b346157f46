---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: clusterproviderconfigs.grafana.m.crossplane.io
spec:
  group: grafana.m.crossplane.io
  names:
    categories:
    - crossplane
    - provider
    - grafana
    kind: ClusterProviderConfig
    listKind: ClusterProviderConfigList
    plural: clusterproviderconfigs
    singular: clusterproviderconfig
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .spec.credentials.secretRef.name
      name: SECRET-NAME
      priority: 1
      type: string
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: |-
          A ClusterProviderConfig holds credentials that managed resources in any
          namespace may use.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: ProviderConfigSpec says how to reach and authenticate to
              Grafana Cloud, or to a Grafana instance.
            properties:
              cloudApiUrl:
                description: |-
                  CloudAPIURL overrides cloud_api_url, which defaults to
                  https://grafana.com. Only its scheme and host are used.
                type: string
              cloudProviderUrl:
                description: CloudProviderURL is accepted for compatibility. No kind
                  of this provider uses it.
                type: string
              connectionsApiUrl:
                description: ConnectionsAPIURL is accepted for compatibility. No kind
                  of this provider uses it.
                type: string
              credentials:
                description: |-
                  Credentials is a JSON object of strings. It needs the key
                  cloud_access_policy_token, and may have cloud_api_url. The kinds of the
                  oss group need url and auth instead.
                properties:
                  env:
                    description: |-
                      Env is a reference to an environment variable that contains credentials
                      that must be used to connect to the provider.
                    properties:
                      name:
                        description: Name is the name of an environment variable.
                        type: string
                    required:
                    - name
                    type: object
                  fs:
                    description: |-
                      Fs is a reference to a filesystem location that contains credentials that
                      must be used to connect to the provider.
                    properties:
                      path:
                        description: Path is a filesystem path.
                        type: string
                    required:
                    - path
                    type: object
                  secretRef:
                    description: |-
                      A SecretRef is a reference to a secret key that contains the credentials
                      that must be used to connect to the provider.
                    properties:
                      key:
                        description: The key to select.
                        type: string
                      name:
                        description: Name of the secret.
                        type: string
                      namespace:
                        description: Namespace of the secret.
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  source:
                    description: Source of the credentials. None and InjectedIdentity
                      are not supported.
                    enum:
                    - None
                    - Secret
                    - InjectedIdentity
                    - Environment
                    - Filesystem
                    type: string
                required:
                - source
                type: object
              fleetManagementUrl:
                description: FleetManagementURL is accepted for compatibility. No
                  kind of this provider uses it.
                type: string
              oncallUrl:
                description: OnCallURL is accepted for compatibility. No kind of this
                  provider uses it.
                type: string
              orgId:
                description: OrgID is accepted for compatibility. No kind of this
                  provider uses it.
                type: integer
              smUrl:
                description: SMURL is accepted for compatibility. No kind of this
                  provider uses it.
                type: string
              stackId:
                description: StackID is accepted for compatibility. No kind of this
                  provider uses it.
                type: integer
              stackSecretRef:
                description: StackSecretRef names a Secret whose keys override those
                  of the credentials.
                properties:
                  name:
                    description: Name of the secret.
                    type: string
                  namespace:
                    description: Namespace of the secret.
                    type: string
                required:
                - name
                - namespace
                type: object
              url:
                description: URL overrides url, the address of a Grafana instance.
                  It may have a path.
                type: string
            required:
            - credentials
            type: object
          status:
            description: ProviderConfigStatus is the observed state of a provider
              config.
            properties:
              conditions:
                description: Conditions of the resource.
                items:
                  description: A Condition that may apply to a resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        LastTransitionTime is the last time this condition transitioned from one
                        status to another.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        A Message containing details about this condition's last transition from
                        one status to another, if any.
                      type: string
                    observedGeneration:
                      description: |-
                        ObservedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      type: integer
                    reason:
                      description: A Reason for this condition's last transition from
                        one status to another.
                      type: string
                    status:
                      description: Status of this condition; is it currently True,
                        False, or Unknown?
                      type: string
                    type:
                      description: |-
                        Type of this condition. At most one of each condition type may apply to
                        a resource at any point in time.
                      type: string
                  required:
                  - lastTransitionTime
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              users:
                description: Users of this provider configuration.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
