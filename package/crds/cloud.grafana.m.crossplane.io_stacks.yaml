---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: stacks.cloud.grafana.m.crossplane.io
spec:
  group: cloud.grafana.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - grafana
    kind: Stack
    listKind: StackList
    plural: stacks
    singular: stack
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .metadata.annotations.crossplane\.io/external-name
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: 'Stack is the Schema for the Stacks API. A Grafana Cloud stack:
          a Grafana instance with its metrics, logs, traces and profiles services.'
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
            description: StackSpec defines the desired state of Stack
            properties:
              forProvider:
                properties:
                  deleteProtection:
                    description: Whether Grafana Cloud refuses to delete the stack.
                      Defaults to true.
                    type: boolean
                  description:
                    description: Free text about the stack.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: At most 10 labels. Keys and values are made of letters,
                      digits, slashes, hyphens, dots and underscores.
                    nullable: true
                    type: object
                    x-kubernetes-map-type: granular
                  name:
                    description: Display name of the stack.
                    type: string
                  regionSlug:
                    description: Immutable. Region that hosts the stack, such as us
                      or eu.
                    type: string
                  slug:
                    description: 'Subdomain of the stack under grafana.net: 2 to 29
                      lower-case letters and digits, starting with a letter.'
                    type: string
                  url:
                    description: Address of the stack's Grafana. A custom address
                      needs its CNAME record first.
                    type: string
                  waitForReadiness:
                    description: Whether a new stack counts as ready only once Grafana
                      Cloud says so. Defaults to true.
                    type: boolean
                  waitForReadinessTimeout:
                    description: How long a new stack may take to become ready. Defaults
                      to 10m0s.
                    type: string
                type: object
              initProvider:
                description: |-
                  THIS IS A BETA FIELD. It will be honored
                  unless the Management Policies feature flag is disabled.
                  InitProvider holds the same fields as ForProvider, with the exception
                  of Identifier and other resource reference fields. The fields that are
                  in InitProvider are merged into ForProvider when the resource is created.
                  The same fields are also added to the terraform ignore_changes hook, to
                  avoid updating them after creation. This is useful for fields that are
                  required on creation, but we do not desire to update them after creation,
                  for example because of an external controller is managing them, like an
                  autoscaler.
                properties:
                  deleteProtection:
                    description: Whether Grafana Cloud refuses to delete the stack.
                      Defaults to true.
                    type: boolean
                  description:
                    description: Free text about the stack.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: At most 10 labels. Keys and values are made of letters,
                      digits, slashes, hyphens, dots and underscores.
                    nullable: true
                    type: object
                    x-kubernetes-map-type: granular
                  name:
                    description: Display name of the stack.
                    type: string
                  regionSlug:
                    description: Immutable. Region that hosts the stack, such as us
                      or eu.
                    type: string
                  slug:
                    description: 'Subdomain of the stack under grafana.net: 2 to 29
                      lower-case letters and digits, starting with a letter.'
                    type: string
                  url:
                    description: Address of the stack's Grafana. A custom address
                      needs its CNAME record first.
                    type: string
                  waitForReadiness:
                    description: Whether a new stack counts as ready only once Grafana
                      Cloud says so. Defaults to true.
                    type: boolean
                  waitForReadinessTimeout:
                    description: How long a new stack may take to become ready. Defaults
                      to 10m0s.
                    type: string
                type: object
              managementPolicies:
                default:
                - '*'
                description: |-
                  THIS IS A BETA FIELD. It is on by default but can be opted out
                  through a Crossplane feature flag.
                  ManagementPolicies specify the array of actions Crossplane is allowed to
                  take on the managed and external resources.
                  See the design doc for more information: https://github.com/crossplane/crossplane/blob/499895a25d1a1a0ba1604944ef98ac7a1a71f197/design/design-doc-observe-only-resources.md?plain=1#L223
                  and this one: https://github.com/crossplane/crossplane/blob/444267e84783136daa93568b364a5f01228cacbe/design/one-pager-ignore-changes.md
                items:
                  description: |-
                    A ManagementAction represents an action that the Crossplane controllers
                    can take on an external resource.
                  enum:
                  - Observe
                  - Create
                  - Update
                  - Delete
                  - LateInitialize
                  - '*'
                  type: string
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: |-
                  ProviderConfigReference specifies how the provider that will be used to
                  create, observe, update, and delete this managed resource should be
                  configured.
                properties:
                  kind:
                    description: Kind of the referenced object.
                    type: string
                  name:
                    description: Name of the referenced object.
                    type: string
                required:
                - kind
                - name
                type: object
              writeConnectionSecretToRef:
                description: |-
                  WriteConnectionSecretToReference specifies the namespace and name of a
                  Secret to which any connection details for this managed resource should
                  be written. Connection details frequently include the endpoint, username,
                  and password required to connect to the managed resource.
                properties:
                  name:
                    description: Name of the secret.
                    type: string
                required:
                - name
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: spec.forProvider.name is a required parameter
              rule: '!(''*'' in self.managementPolicies || ''Create'' in self.managementPolicies
                || ''Update'' in self.managementPolicies) || has(self.forProvider.name)
                || (has(self.initProvider) && has(self.initProvider.name))'
            - message: spec.forProvider.slug is a required parameter
              rule: '!(''*'' in self.managementPolicies || ''Create'' in self.managementPolicies
                || ''Update'' in self.managementPolicies) || has(self.forProvider.slug)
                || (has(self.initProvider) && has(self.initProvider.slug))'
          status:
            description: StackStatus defines the observed state of Stack.
            properties:
              atProvider:
                properties:
                  alertmanagerAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  alertmanagerIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  alertmanagerName:
                    description: Name of this service's instance.
                    type: string
                  alertmanagerStatus:
                    description: Life-cycle state of this service.
                    type: string
                  alertmanagerUrl:
                    description: Address of this service.
                    type: string
                  alertmanagerUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  cloudProviderUrl:
                    description: Address of the Cloud Provider API.
                    type: string
                  clusterName:
                    description: Name of the cluster that hosts the stack.
                    type: string
                  clusterSlug:
                    description: Slug of the cluster that hosts the stack.
                    type: string
                  connectionsApiUrl:
                    description: Address of the Connections API.
                    type: string
                  deleteProtection:
                    description: Whether Grafana Cloud refuses to delete the stack.
                      Defaults to true.
                    type: boolean
                  description:
                    description: Free text about the stack.
                    type: string
                  fleetManagementAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  fleetManagementName:
                    description: Name of this service's instance.
                    type: string
                  fleetManagementPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  fleetManagementPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  fleetManagementPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  fleetManagementPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  fleetManagementPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  fleetManagementStatus:
                    description: Life-cycle state of this service.
                    type: string
                  fleetManagementUrl:
                    description: Address of this service.
                    type: string
                  fleetManagementUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  grafanasAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  grafanasIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  graphiteAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  graphiteIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  graphiteName:
                    description: Name of this service's instance.
                    type: string
                  graphitePrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  graphitePrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  graphitePrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  graphitePrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  graphitePrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  graphiteStatus:
                    description: Life-cycle state of this service.
                    type: string
                  graphiteUrl:
                    description: Address of this service.
                    type: string
                  graphiteUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  id:
                    type: string
                  influxUrl:
                    description: Address for Influx line protocol writes.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: At most 10 labels. Keys and values are made of letters,
                      digits, slashes, hyphens, dots and underscores.
                    nullable: true
                    type: object
                    x-kubernetes-map-type: granular
                  logsAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  logsIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  logsName:
                    description: Name of this service's instance.
                    type: string
                  logsPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  logsPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  logsPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  logsPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  logsPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  logsStatus:
                    description: Life-cycle state of this service.
                    type: string
                  logsUrl:
                    description: Address of this service.
                    type: string
                  logsUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  name:
                    description: Display name of the stack.
                    type: string
                  oncallApiUrl:
                    description: Address of the OnCall API.
                    type: string
                  orgId:
                    description: ID of the organization that owns the stack.
                    type: number
                  orgName:
                    description: Name of the organization that owns the stack.
                    type: string
                  orgSlug:
                    description: Slug of the organization that owns the stack.
                    type: string
                  otlpPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  otlpPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  otlpPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  otlpPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  otlpPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  otlpUrl:
                    description: Address of the OTLP gateway.
                    type: string
                  pdcApiPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  pdcApiPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  pdcApiPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  pdcApiPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  pdcApiPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  pdcGatewayPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  pdcGatewayPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  pdcGatewayPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  pdcGatewayPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  profilesAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  profilesIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  profilesName:
                    description: Name of this service's instance.
                    type: string
                  profilesPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  profilesPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  profilesPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  profilesPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  profilesPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  profilesStatus:
                    description: Life-cycle state of this service.
                    type: string
                  profilesUrl:
                    description: Address of this service.
                    type: string
                  profilesUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  prometheusAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  prometheusIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  prometheusName:
                    description: Name of this service's instance.
                    type: string
                  prometheusPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  prometheusPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  prometheusPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  prometheusPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  prometheusPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  prometheusRemoteEndpoint:
                    description: Address for Prometheus queries.
                    type: string
                  prometheusRemoteWriteEndpoint:
                    description: Address for Prometheus remote write.
                    type: string
                  prometheusStatus:
                    description: Life-cycle state of this service.
                    type: string
                  prometheusUrl:
                    description: Address of this service.
                    type: string
                  prometheusUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  regionSlug:
                    description: Immutable. Region that hosts the stack, such as us
                      or eu.
                    type: string
                  slug:
                    description: 'Subdomain of the stack under grafana.net: 2 to 29
                      lower-case letters and digits, starting with a letter.'
                    type: string
                  smUrl:
                    description: Address of the Synthetic Monitoring API.
                    type: string
                  status:
                    description: Life-cycle state of the stack, such as active.
                    type: string
                  tracesAllowlistUrl:
                    description: Address of the list of this service's source addresses.
                    type: string
                  tracesIpAllowListCname:
                    description: DNS name that resolves to this service's source addresses.
                    type: string
                  tracesName:
                    description: Name of this service's instance.
                    type: string
                  tracesPrivateConnectivityInfoAvailabilityZoneIds:
                    description: IDs of the availability zones that offer the private
                      endpoint.
                    items:
                      type: string
                    type: array
                  tracesPrivateConnectivityInfoAvailabilityZones:
                    description: Availability zones that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  tracesPrivateConnectivityInfoPrivateDns:
                    description: DNS name of this service's private endpoint.
                    type: string
                  tracesPrivateConnectivityInfoRegions:
                    description: Cloud regions that offer the private endpoint.
                    items:
                      type: string
                    type: array
                  tracesPrivateConnectivityInfoServiceName:
                    description: Endpoint service to connect to for private access.
                    type: string
                  tracesStatus:
                    description: Life-cycle state of this service.
                    type: string
                  tracesUrl:
                    description: Address of this service.
                    type: string
                  tracesUserId:
                    description: User name for basic authentication to this service.
                    type: number
                  url:
                    description: Address of the stack's Grafana. A custom address
                      needs its CNAME record first.
                    type: string
                  waitForReadiness:
                    description: Whether a new stack counts as ready only once Grafana
                      Cloud says so. Defaults to true.
                    type: boolean
                  waitForReadinessTimeout:
                    description: How long a new stack may take to become ready. Defaults
                      to 10m0s.
                    type: string
                type: object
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
              lastHandledReconcileAt:
                description: |-
                  LastHandledReconcileAt holds the value of the most recent
                  reconcile-requested-at annotation token that the controller has
                  processed. Users can compare this to the annotation to determine
                  whether a reconcile request has been handled.
                type: string
              observedGeneration:
                description: |-
                  ObservedGeneration is the latest metadata.generation
                  which resulted in either a ready state, or stalled due to error
                  it can not recover from without human intervention.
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
