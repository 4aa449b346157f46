# Recorded by TestRecord. DO NOT EDIT.
recordedAt: "2026-12-31T07:13:33Z"
unfinished:
  - cluster-published
  - namespaced-published
  - cluster-claimed-stack
  - cluster-claimed-policy
  - cluster-claimed-account
  - cluster-lost-token
  - cluster-lost-key
  - namespaced-claimed-stack
  - namespaced-claimed-policy
  - namespaced-claimed-account
  - namespaced-lost-token
  - namespaced-lost-key
cloud:
  stacks:
    - {ID: 1001, Slug: clustermade, Name: clustermade, URL: 'https://clustermade.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1002, Slug: clusterfound, Name: clusterfound, URL: 'https://clusterfound.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1003, Slug: clusterimported, Name: clusterimported, URL: 'https://clusterimported.grafana.net', Description: Made in the portal, Region: eu, Status: active, Labels: {team: a}, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1004, Slug: namespacedmade, Name: namespacedmade, URL: 'https://namespacedmade.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1005, Slug: namespacedfound, Name: namespacedfound, URL: 'https://namespacedfound.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1006, Slug: namespacedimported, Name: namespacedimported, URL: 'https://namespacedimported.grafana.net', Description: Made in the portal, Region: eu, Status: active, Labels: {team: a}, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1007, Slug: clusterfoundhost, Name: clusterfoundhost, URL: 'https://clusterfoundhost.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1008, Slug: clusterfoundparent, Name: clusterfoundparent, URL: 'https://clusterfoundparent.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1009, Slug: clusterclaimed, Name: clusterclaimed, URL: 'https://clusterclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1010, Slug: namespacedfoundhost, Name: namespacedfoundhost, URL: 'https://namespacedfoundhost.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1011, Slug: namespacedfoundparent, Name: namespacedfoundparent, URL: 'https://namespacedfoundparent.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1012, Slug: namespacedclaimed, Name: namespacedclaimed, URL: 'https://namespacedclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
  policies:
    - {ID: aaaaaaaa-0000-4000-8000-000000000001, Region: eu, Name: clustermade, DisplayName: clustermade, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000002, Region: eu, Name: clustermade-network, DisplayName: clustermade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1001", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000003, Region: eu, Name: clusterimported, DisplayName: Made in the portal, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000004, Region: eu, Name: namespacedmade, DisplayName: namespacedmade, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000005, Region: eu, Name: namespacedmade-network, DisplayName: namespacedmade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1004", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000006, Region: eu, Name: namespacedimported, DisplayName: Made in the portal, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000007, Region: eu, Name: found-parent, DisplayName: found-parent, Scopes: null, Realms: null, AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000008, Region: eu, Name: cluster-claimed, DisplayName: cluster-claimed, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000009, Region: eu, Name: namespaced-claimed, DisplayName: namespaced-claimed, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
  accounts:
    - {ID: 1, Stack: clustermade, Name: clustermade, Role: Admin, Disabled: false}
    - {ID: 1, Stack: namespacedmade, Name: namespacedmade, Role: Admin, Disabled: false}
    - {ID: 1, Stack: clusterfoundparent, Name: found-parent, Role: Viewer, Disabled: false}
    - {ID: 1, Stack: clusterfoundhost, Name: claimed, Role: Admin, Disabled: false}
    - {ID: 1, Stack: namespacedfoundparent, Name: found-parent, Role: Viewer, Disabled: false}
    - {ID: 1, Stack: namespacedfoundhost, Name: claimed, Role: Admin, Disabled: false}
  members:
    - {UserID: 7001, Username: clustermade, Role: Viewer, Billing: false}
    - {UserID: 7002, Username: clusterfound, Role: Editor, Billing: false}
    - {UserID: 7003, Username: clusterimported, Role: Editor, Billing: true}
    - {UserID: 7004, Username: namespacedmade, Role: Viewer, Billing: false}
    - {UserID: 7005, Username: namespacedfound, Role: Editor, Billing: false}
    - {UserID: 7006, Username: namespacedimported, Role: Editor, Billing: true}
  plugins:
    clusterfound: 1.0.0
    clusterimported: 1.0.0
    clustermade: 1.0.0
    namespacedfound: 1.0.0
    namespacedimported: 1.0.0
    namespacedmade: 1.0.0
  tokens:
    - {ID: bbbbbbbb-0000-4000-8000-000000000001, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade, DisplayName: clustermade, Secret: glc_simulated_00000001, CreatedAt: "2026-12-31T07:13:11.084Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000002, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801293190, DisplayName: clustermade-1801293190, Secret: glc_simulated_00000002, CreatedAt: "2026-12-31T07:13:11.185Z", ExpiresAt: "2027-01-30T07:13:11Z"}
    - {ID: "1", Parent: 'clustermade:1', Name: clustermade, DisplayName: "", Secret: glsa_simulated_00000003, CreatedAt: "2026-12-31T07:13:13Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000004, Parent: aaaaaaaa-0000-4000-8000-000000000002, Name: clustermade-network, DisplayName: clustermade-network, Secret: glc_simulated_00000004, CreatedAt: "2026-12-31T07:13:13.072Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "2", Parent: 'clustermade:1', Name: clustermade-1801293192, DisplayName: "", Secret: glsa_simulated_00000005, CreatedAt: "2026-12-31T07:13:13Z", ExpiresAt: "2027-01-30T07:13:13Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000006, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade, DisplayName: namespacedmade, Secret: glc_simulated_00000006, CreatedAt: "2026-12-31T07:13:18.601Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000007, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801293198, DisplayName: namespacedmade-1801293198, Secret: glc_simulated_00000007, CreatedAt: "2026-12-31T07:13:18.668Z", ExpiresAt: "2027-01-30T07:13:18Z"}
    - {ID: "1", Parent: 'namespacedmade:1', Name: namespacedmade, DisplayName: "", Secret: glsa_simulated_00000008, CreatedAt: "2026-12-31T07:13:19Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "2", Parent: 'namespacedmade:1', Name: namespacedmade-1801293199, DisplayName: "", Secret: glsa_simulated_00000009, CreatedAt: "2026-12-31T07:13:19Z", ExpiresAt: "2027-01-30T07:13:19Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000010, Parent: aaaaaaaa-0000-4000-8000-000000000005, Name: namespacedmade-network, DisplayName: namespacedmade-network, Secret: glc_simulated_00000010, CreatedAt: "2026-12-31T07:13:20.004Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000011, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-published, DisplayName: cluster-published, Secret: glc_simulated_00000011, CreatedAt: "2026-12-31T07:13:32.08Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000012, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-published, DisplayName: namespaced-published, Secret: glc_simulated_00000012, CreatedAt: "2026-12-31T07:13:32.312Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000013, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-lost-token, DisplayName: cluster-lost-token, Secret: glc_simulated_00000013, CreatedAt: "2026-12-31T07:13:33.344Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'clusterfoundparent:1', Name: cluster-lost-key, DisplayName: "", Secret: glsa_simulated_00000014, CreatedAt: "2026-12-31T07:13:33Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000015, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-lost-token, DisplayName: namespaced-lost-token, Secret: glc_simulated_00000015, CreatedAt: "2026-12-31T07:13:33.638Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'namespacedfoundparent:1', Name: namespaced-lost-key, DisplayName: "", Secret: glsa_simulated_00000016, CreatedAt: "2026-12-31T07:13:33Z", ExpiresAt: "0001-01-01T00:00:00Z"}
objects:
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:09Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:09Z"
        crossplane.io/external-name: acme:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:06Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-orgmember
      uid: 0673dacd-3a55-408f-9fa8-5f7645cbf6a1
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        role: Viewer
        user: clustermade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-orgmember
        namespace: default
    status:
      atProvider:
        id: acme:clustermade
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: false
        role: Viewer
        user: clustermade
        userId: "7001"
        username: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:09Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:09Z"
        crossplane.io/external-name: clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:07Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-stack
      uid: 5f32c0de-0927-4ca0-b37e-edccf8e53be2
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        name: clustermade
        regionSlug: eu
        slug: clustermade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-stack
        namespace: default
    status:
      atProvider:
        alertmanagerAllowlistUrl: https://alerts-prod-eu-west-0.grafana.net/allowlist
        alertmanagerIpAllowListCname: src-ips.alerts-prod-eu-west-0.grafana.net
        alertmanagerName: clustermade-alerts
        alertmanagerStatus: active
        alertmanagerUrl: https://alertmanager-prod-eu-west-0.grafana.net
        alertmanagerUserId: 601001
        cloudProviderUrl: https://cloud-provider-api-prod-eu-west-0.grafana.net
        clusterName: Cluster prod-eu-west-0
        clusterSlug: prod-eu-west-0
        connectionsApiUrl: https://connections-api-prod-eu-west-0.grafana.net
        deleteProtection: false
        description: ""
        fleetManagementAllowlistUrl: https://agent-management-prod-eu-west-0.grafana.net/allowlist
        fleetManagementName: clustermade-agent-management
        fleetManagementPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        fleetManagementPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        fleetManagementPrivateConnectivityInfoPrivateDns: private.agent-management-prod-eu-west-0.grafana.net
        fleetManagementPrivateConnectivityInfoRegions: [eu-west-1]
        fleetManagementPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
        fleetManagementStatus: active
        fleetManagementUrl: https://fleet-management-prod-eu-west-0.grafana.net
        fleetManagementUserId: 701001
        grafanasAllowlistUrl: https://grafana-prod-eu-west-0.grafana.net/allowlist
        grafanasIpAllowListCname: src-ips.grafana-prod-eu-west-0.grafana.net
        graphiteAllowlistUrl: https://graphite-prod-eu-west-0.grafana.net/allowlist
        graphiteIpAllowListCname: src-ips.graphite-prod-eu-west-0.grafana.net
        graphiteName: clustermade-graphite
        graphitePrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        graphitePrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        graphitePrivateConnectivityInfoPrivateDns: private.graphite-prod-eu-west-0.grafana.net
        graphitePrivateConnectivityInfoRegions: [eu-west-1]
        graphitePrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
        graphiteStatus: active
        graphiteUrl: https://graphite-prod-eu-west-0.grafana.net
        graphiteUserId: 201001
        id: "1001"
        influxUrl: https://influx-prod-eu-west-0.grafana.net
        logsAllowlistUrl: https://logs-prod-eu-west-0.grafana.net/allowlist
        logsIpAllowListCname: src-ips.logs-prod-eu-west-0.grafana.net
        logsName: clustermade-logs
        logsPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        logsPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        logsPrivateConnectivityInfoPrivateDns: private.logs-prod-eu-west-0.grafana.net
        logsPrivateConnectivityInfoRegions: [eu-west-1]
        logsPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
        logsStatus: active
        logsUrl: https://logs-prod-eu-west-0.grafana.net
        logsUserId: 301001
        name: clustermade
        oncallApiUrl: https://oncall-prod-eu-west-0.grafana.net/oncall
        orgId: 42
        orgName: Acme
        orgSlug: acme
        otlpPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        otlpPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        otlpPrivateConnectivityInfoPrivateDns: private.otlp-prod-eu-west-0.grafana.net
        otlpPrivateConnectivityInfoRegions: [eu-west-1]
        otlpPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
        otlpUrl: https://otlp-gateway-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcApiPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcApiPrivateConnectivityInfoPrivateDns: private.pdc-api-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoRegions: [eu-west-1]
        pdcApiPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
        pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcGatewayPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcGatewayPrivateConnectivityInfoPrivateDns: private.pdc-gateway-prod-eu-west-0.grafana.net
        pdcGatewayPrivateConnectivityInfoRegions: [eu-west-1]
        pdcGatewayPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
        profilesAllowlistUrl: https://profiles-prod-eu-west-0.grafana.net/allowlist
        profilesIpAllowListCname: src-ips.profiles-prod-eu-west-0.grafana.net
        profilesName: clustermade-profiles
        profilesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        profilesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        profilesPrivateConnectivityInfoPrivateDns: private.profiles-prod-eu-west-0.grafana.net
        profilesPrivateConnectivityInfoRegions: [eu-west-1]
        profilesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
        profilesStatus: active
        profilesUrl: https://profiles-prod-eu-west-0.grafana.net
        profilesUserId: 501001
        prometheusAllowlistUrl: https://prometheus-prod-eu-west-0.grafana.net/allowlist
        prometheusIpAllowListCname: src-ips.prometheus-prod-eu-west-0.grafana.net
        prometheusName: clustermade-prom
        prometheusPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        prometheusPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        prometheusPrivateConnectivityInfoPrivateDns: private.prometheus-prod-eu-west-0.grafana.net
        prometheusPrivateConnectivityInfoRegions: [eu-west-1]
        prometheusPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
        prometheusRemoteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
        prometheusRemoteWriteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
        prometheusStatus: active
        prometheusUrl: https://prometheus-prod-eu-west-0.grafana.net
        prometheusUserId: 101001
        regionSlug: eu
        slug: clustermade
        smUrl: https://synthetic-monitoring-api-prod-eu-west-0.grafana.net
        status: active
        tracesAllowlistUrl: https://traces-prod-eu-west-0.grafana.net/allowlist
        tracesIpAllowListCname: src-ips.traces-prod-eu-west-0.grafana.net
        tracesName: clustermade-traces
        tracesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        tracesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        tracesPrivateConnectivityInfoPrivateDns: private.traces-prod-eu-west-0.grafana.net
        tracesPrivateConnectivityInfoRegions: [eu-west-1]
        tracesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
        tracesStatus: active
        tracesUrl: https://tempo-prod-eu-west-0.grafana.net
        tracesUserId: 401001
        url: https://clustermade.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:09Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:09Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000001
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:07Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-accesspolicy
      uid: 026807a9-e5f8-4c44-89a9-ebaae0531966
    spec:
      deletionPolicy: Delete
      forProvider:
        displayName: clustermade
        name: clustermade
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-accesspolicy
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:09Z"
        displayName: clustermade
        id: eu:aaaaaaaa-0000-4000-8000-000000000001
        name: clustermade
        policyId: aaaaaaaa-0000-4000-8000-000000000001
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:09Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:10Z"
        crossplane.io/external-name: clustermade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-plugininstallation
      uid: a17d39ba-a1e1-4c3a-bae5-bd6a75493615
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        slug: grafana-clock-panel
        stackSlug: clustermade
        version: 1.0.0
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-plugininstallation
        namespace: default
    status:
      atProvider:
        id: clustermade:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1001"
        stackSlug: clustermade
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-accesspolicytoken
      uid: 00cafa0e-a02a-4835-baae-25f8426b3909
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        accessPolicyRef: {name: clustermade-accesspolicy}
        displayName: clustermade
        name: clustermade
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-accesspolicytoken
        namespace: default
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        createdAt: "2026-12-31T07:13:11Z"
        displayName: clustermade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000001
        name: clustermade
        region: eu
        updatedAt: "2026-12-31T07:13:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade-1801293190
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-accesspolicyrotatingtoken
      uid: 538014f4-81df-4dac-8a41-a778af531d4c
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        deleteOnDestroy: true
        earlyRotationWindow: 24h
        expireAfter: 720h
        namePrefix: clustermade
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-accesspolicyrotatingtoken
        namespace: default
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        createdAt: "2026-12-31T07:13:11Z"
        deleteOnDestroy: true
        displayName: clustermade-1801293190
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T07:13:11Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000002
        lastRotationAt: "2026-12-31T07:13:11Z"
        name: clustermade-1801293190
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T07:13:11Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T07:13:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000002
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:27Z"}
      name: clustermade-privatedatasourceconnectnetwork
      uid: 36b0a25f-5318-44b3-a35c-e9abc0473e64
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        displayName: clustermade-network
        name: clustermade-network
        region: eu
        stackIdentifier: "1001"
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-privatedatasourceconnectnetwork
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:11Z"
        displayName: clustermade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000002
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        stackIdentifier: "1001"
        updatedAt: "2026-12-31T07:13:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:27Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: clustermade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clustermade-stackserviceaccount
      uid: 0ea7e186-28dc-408d-9b33-133e3f9fba75
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        name: clustermade
        role: Admin
        stackSlug: clustermade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-stackserviceaccount
        namespace: default
    status:
      atProvider:
        id: clustermade:1
        isDisabled: false
        name: clustermade
        role: Admin
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:12Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000002:clustermade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      uid: 8ff23ca1-06b3-45ce-99be-87064bff0e90
    spec:
      deletionPolicy: Delete
      forProvider:
        displayName: clustermade-network
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        pdcNetworkRef: {name: clustermade-privatedatasourceconnectnetwork}
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-privatedatasourceconnectnetworktoken
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:13Z"
        displayName: clustermade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000004
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        updatedAt: "2026-12-31T07:13:13Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:12Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: "1"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clustermade-stackserviceaccounttoken
      uid: 1b602306-6b00-4b31-a403-d0650941b29b
    spec:
      deletionPolicy: Delete
      forProvider:
        name: clustermade
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-stackserviceaccounttoken
        namespace: default
    status:
      atProvider:
        expiration: ""
        hasExpired: false
        id: "1"
        name: clustermade
        secondsToLive: 0
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:12Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: "2"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade-1801293192
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      uid: 4ba6e5d0-435b-4143-9449-916af8fb8e26
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: clustermade
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-stackserviceaccountrotatingtoken
        namespace: default
    status:
      atProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        expiration: 2027-01-30 07:13:13 +0000 UTC
        hasExpired: false
        id: "2"
        lastRotationAt: "2026-12-31T07:13:13Z"
        name: clustermade-1801293192
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T07:13:13Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterfound-plugin
      uid: 3c6d2425-c579-463c-ac73-c07f08e3f02a
    spec:
      deletionPolicy: Delete
      forProvider:
        slug: grafana-clock-panel
        stackSlug: clusterfound
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterfound-plugin
        namespace: default
    status:
      atProvider:
        id: clusterfound:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1002"
        stackSlug: clusterfound
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterfound-member
      uid: c1a4e023-0e65-49ae-b32e-22ad3f7bd09e
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        role: Editor
        user: clusterfound
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterfound-member
        namespace: default
    status:
      atProvider:
        id: acme:clusterfound
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: false
        role: Editor
        user: clusterfound
        userId: "7002"
        username: clusterfound
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterimported-stack
      uid: db65a56e-5943-44d5-b96f-154f9dfa3e0c
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        description: Made in the portal
        labels: {team: a}
        name: clusterimported
        regionSlug: eu
        slug: clusterimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterimported-stack
        namespace: default
    status:
      atProvider:
        alertmanagerAllowlistUrl: https://alerts-prod-eu-west-0.grafana.net/allowlist
        alertmanagerIpAllowListCname: src-ips.alerts-prod-eu-west-0.grafana.net
        alertmanagerName: clusterimported-alerts
        alertmanagerStatus: active
        alertmanagerUrl: https://alertmanager-prod-eu-west-0.grafana.net
        alertmanagerUserId: 601003
        cloudProviderUrl: https://cloud-provider-api-prod-eu-west-0.grafana.net
        clusterName: Cluster prod-eu-west-0
        clusterSlug: prod-eu-west-0
        connectionsApiUrl: https://connections-api-prod-eu-west-0.grafana.net
        deleteProtection: false
        description: Made in the portal
        fleetManagementAllowlistUrl: https://agent-management-prod-eu-west-0.grafana.net/allowlist
        fleetManagementName: clusterimported-agent-management
        fleetManagementPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        fleetManagementPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        fleetManagementPrivateConnectivityInfoPrivateDns: private.agent-management-prod-eu-west-0.grafana.net
        fleetManagementPrivateConnectivityInfoRegions: [eu-west-1]
        fleetManagementPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
        fleetManagementStatus: active
        fleetManagementUrl: https://fleet-management-prod-eu-west-0.grafana.net
        fleetManagementUserId: 701003
        grafanasAllowlistUrl: https://grafana-prod-eu-west-0.grafana.net/allowlist
        grafanasIpAllowListCname: src-ips.grafana-prod-eu-west-0.grafana.net
        graphiteAllowlistUrl: https://graphite-prod-eu-west-0.grafana.net/allowlist
        graphiteIpAllowListCname: src-ips.graphite-prod-eu-west-0.grafana.net
        graphiteName: clusterimported-graphite
        graphitePrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        graphitePrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        graphitePrivateConnectivityInfoPrivateDns: private.graphite-prod-eu-west-0.grafana.net
        graphitePrivateConnectivityInfoRegions: [eu-west-1]
        graphitePrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
        graphiteStatus: active
        graphiteUrl: https://graphite-prod-eu-west-0.grafana.net
        graphiteUserId: 201003
        id: "1003"
        influxUrl: https://influx-prod-eu-west-0.grafana.net
        labels: {team: a}
        logsAllowlistUrl: https://logs-prod-eu-west-0.grafana.net/allowlist
        logsIpAllowListCname: src-ips.logs-prod-eu-west-0.grafana.net
        logsName: clusterimported-logs
        logsPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        logsPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        logsPrivateConnectivityInfoPrivateDns: private.logs-prod-eu-west-0.grafana.net
        logsPrivateConnectivityInfoRegions: [eu-west-1]
        logsPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
        logsStatus: active
        logsUrl: https://logs-prod-eu-west-0.grafana.net
        logsUserId: 301003
        name: clusterimported
        oncallApiUrl: https://oncall-prod-eu-west-0.grafana.net/oncall
        orgId: 42
        orgName: Acme
        orgSlug: acme
        otlpPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        otlpPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        otlpPrivateConnectivityInfoPrivateDns: private.otlp-prod-eu-west-0.grafana.net
        otlpPrivateConnectivityInfoRegions: [eu-west-1]
        otlpPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
        otlpUrl: https://otlp-gateway-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcApiPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcApiPrivateConnectivityInfoPrivateDns: private.pdc-api-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoRegions: [eu-west-1]
        pdcApiPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
        pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcGatewayPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcGatewayPrivateConnectivityInfoPrivateDns: private.pdc-gateway-prod-eu-west-0.grafana.net
        pdcGatewayPrivateConnectivityInfoRegions: [eu-west-1]
        pdcGatewayPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
        profilesAllowlistUrl: https://profiles-prod-eu-west-0.grafana.net/allowlist
        profilesIpAllowListCname: src-ips.profiles-prod-eu-west-0.grafana.net
        profilesName: clusterimported-profiles
        profilesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        profilesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        profilesPrivateConnectivityInfoPrivateDns: private.profiles-prod-eu-west-0.grafana.net
        profilesPrivateConnectivityInfoRegions: [eu-west-1]
        profilesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
        profilesStatus: active
        profilesUrl: https://profiles-prod-eu-west-0.grafana.net
        profilesUserId: 501003
        prometheusAllowlistUrl: https://prometheus-prod-eu-west-0.grafana.net/allowlist
        prometheusIpAllowListCname: src-ips.prometheus-prod-eu-west-0.grafana.net
        prometheusName: clusterimported-prom
        prometheusPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        prometheusPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        prometheusPrivateConnectivityInfoPrivateDns: private.prometheus-prod-eu-west-0.grafana.net
        prometheusPrivateConnectivityInfoRegions: [eu-west-1]
        prometheusPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
        prometheusRemoteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
        prometheusRemoteWriteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
        prometheusStatus: active
        prometheusUrl: https://prometheus-prod-eu-west-0.grafana.net
        prometheusUserId: 101003
        regionSlug: eu
        slug: clusterimported
        smUrl: https://synthetic-monitoring-api-prod-eu-west-0.grafana.net
        status: active
        tracesAllowlistUrl: https://traces-prod-eu-west-0.grafana.net/allowlist
        tracesIpAllowListCname: src-ips.traces-prod-eu-west-0.grafana.net
        tracesName: clusterimported-traces
        tracesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        tracesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        tracesPrivateConnectivityInfoPrivateDns: private.traces-prod-eu-west-0.grafana.net
        tracesPrivateConnectivityInfoRegions: [eu-west-1]
        tracesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
        tracesStatus: active
        tracesUrl: https://tempo-prod-eu-west-0.grafana.net
        tracesUserId: 401003
        url: https://clusterimported.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:14Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterimported-plugin
      uid: 235e52f6-544a-4ce5-a77f-1ce406552ca8
    spec:
      deletionPolicy: Delete
      forProvider:
        slug: grafana-clock-panel
        stackSlug: clusterimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterimported-plugin
        namespace: default
    status:
      atProvider:
        id: clusterimported:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1003"
        stackSlug: clusterimported
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:14Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterimported-member
      uid: ae31d5dd-87c1-4c38-9576-7d76ab0bc17e
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        receiveBillingEmails: true
        role: Editor
        user: clusterimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterimported-member
        namespace: default
    status:
      atProvider:
        id: acme:clusterimported
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: true
        role: Editor
        user: clusterimported
        userId: "7003"
        username: clusterimported
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:14Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000003
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:15Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: clusterimported-policy
      uid: 8c874146-22d9-406b-8c1b-84e7f88f5285
    spec:
      deletionPolicy: Delete
      forProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        displayName: Made in the portal
        name: clusterimported
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clusterimported-policy
        namespace: default
    status:
      atProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        createdAt: "2026-12-31T07:13:13Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000003
        name: clusterimported
        policyId: aaaaaaaa-0000-4000-8000-000000000003
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:13Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:16Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:16Z"
        crossplane.io/external-name: acme:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: namespacedmade-orgmember
      namespace: default
      uid: 9b6348ed-af80-42c1-9e18-228435e670dc
    spec:
      forProvider:
        org: acme
        role: Viewer
        user: namespacedmade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-orgmember
    status:
      atProvider:
        id: acme:namespacedmade
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: false
        role: Viewer
        user: namespacedmade
        userId: "7004"
        username: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:16Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:16Z"
        crossplane.io/external-name: namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-stack
      namespace: default
      uid: e674f86f-b933-4c20-95b7-2cd42a685ec2
    spec:
      forProvider:
        deleteProtection: false
        name: namespacedmade
        regionSlug: eu
        slug: namespacedmade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-stack
    status:
      atProvider:
        alertmanagerAllowlistUrl: https://alerts-prod-eu-west-0.grafana.net/allowlist
        alertmanagerIpAllowListCname: src-ips.alerts-prod-eu-west-0.grafana.net
        alertmanagerName: namespacedmade-alerts
        alertmanagerStatus: active
        alertmanagerUrl: https://alertmanager-prod-eu-west-0.grafana.net
        alertmanagerUserId: 601004
        cloudProviderUrl: https://cloud-provider-api-prod-eu-west-0.grafana.net
        clusterName: Cluster prod-eu-west-0
        clusterSlug: prod-eu-west-0
        connectionsApiUrl: https://connections-api-prod-eu-west-0.grafana.net
        deleteProtection: false
        description: ""
        fleetManagementAllowlistUrl: https://agent-management-prod-eu-west-0.grafana.net/allowlist
        fleetManagementName: namespacedmade-agent-management
        fleetManagementPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        fleetManagementPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        fleetManagementPrivateConnectivityInfoPrivateDns: private.agent-management-prod-eu-west-0.grafana.net
        fleetManagementPrivateConnectivityInfoRegions: [eu-west-1]
        fleetManagementPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
        fleetManagementStatus: active
        fleetManagementUrl: https://fleet-management-prod-eu-west-0.grafana.net
        fleetManagementUserId: 701004
        grafanasAllowlistUrl: https://grafana-prod-eu-west-0.grafana.net/allowlist
        grafanasIpAllowListCname: src-ips.grafana-prod-eu-west-0.grafana.net
        graphiteAllowlistUrl: https://graphite-prod-eu-west-0.grafana.net/allowlist
        graphiteIpAllowListCname: src-ips.graphite-prod-eu-west-0.grafana.net
        graphiteName: namespacedmade-graphite
        graphitePrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        graphitePrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        graphitePrivateConnectivityInfoPrivateDns: private.graphite-prod-eu-west-0.grafana.net
        graphitePrivateConnectivityInfoRegions: [eu-west-1]
        graphitePrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
        graphiteStatus: active
        graphiteUrl: https://graphite-prod-eu-west-0.grafana.net
        graphiteUserId: 201004
        id: "1004"
        influxUrl: https://influx-prod-eu-west-0.grafana.net
        logsAllowlistUrl: https://logs-prod-eu-west-0.grafana.net/allowlist
        logsIpAllowListCname: src-ips.logs-prod-eu-west-0.grafana.net
        logsName: namespacedmade-logs
        logsPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        logsPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        logsPrivateConnectivityInfoPrivateDns: private.logs-prod-eu-west-0.grafana.net
        logsPrivateConnectivityInfoRegions: [eu-west-1]
        logsPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
        logsStatus: active
        logsUrl: https://logs-prod-eu-west-0.grafana.net
        logsUserId: 301004
        name: namespacedmade
        oncallApiUrl: https://oncall-prod-eu-west-0.grafana.net/oncall
        orgId: 42
        orgName: Acme
        orgSlug: acme
        otlpPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        otlpPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        otlpPrivateConnectivityInfoPrivateDns: private.otlp-prod-eu-west-0.grafana.net
        otlpPrivateConnectivityInfoRegions: [eu-west-1]
        otlpPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
        otlpUrl: https://otlp-gateway-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcApiPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcApiPrivateConnectivityInfoPrivateDns: private.pdc-api-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoRegions: [eu-west-1]
        pdcApiPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
        pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcGatewayPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcGatewayPrivateConnectivityInfoPrivateDns: private.pdc-gateway-prod-eu-west-0.grafana.net
        pdcGatewayPrivateConnectivityInfoRegions: [eu-west-1]
        pdcGatewayPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
        profilesAllowlistUrl: https://profiles-prod-eu-west-0.grafana.net/allowlist
        profilesIpAllowListCname: src-ips.profiles-prod-eu-west-0.grafana.net
        profilesName: namespacedmade-profiles
        profilesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        profilesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        profilesPrivateConnectivityInfoPrivateDns: private.profiles-prod-eu-west-0.grafana.net
        profilesPrivateConnectivityInfoRegions: [eu-west-1]
        profilesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
        profilesStatus: active
        profilesUrl: https://profiles-prod-eu-west-0.grafana.net
        profilesUserId: 501004
        prometheusAllowlistUrl: https://prometheus-prod-eu-west-0.grafana.net/allowlist
        prometheusIpAllowListCname: src-ips.prometheus-prod-eu-west-0.grafana.net
        prometheusName: namespacedmade-prom
        prometheusPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        prometheusPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        prometheusPrivateConnectivityInfoPrivateDns: private.prometheus-prod-eu-west-0.grafana.net
        prometheusPrivateConnectivityInfoRegions: [eu-west-1]
        prometheusPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
        prometheusRemoteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
        prometheusRemoteWriteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
        prometheusStatus: active
        prometheusUrl: https://prometheus-prod-eu-west-0.grafana.net
        prometheusUserId: 101004
        regionSlug: eu
        slug: namespacedmade
        smUrl: https://synthetic-monitoring-api-prod-eu-west-0.grafana.net
        status: active
        tracesAllowlistUrl: https://traces-prod-eu-west-0.grafana.net/allowlist
        tracesIpAllowListCname: src-ips.traces-prod-eu-west-0.grafana.net
        tracesName: namespacedmade-traces
        tracesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        tracesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        tracesPrivateConnectivityInfoPrivateDns: private.traces-prod-eu-west-0.grafana.net
        tracesPrivateConnectivityInfoRegions: [eu-west-1]
        tracesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
        tracesStatus: active
        tracesUrl: https://tempo-prod-eu-west-0.grafana.net
        tracesUserId: 401004
        url: https://namespacedmade.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:17Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:16Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:16Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000004
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:28Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      uid: 21a41931-ab63-4a10-a21d-166dd7c2fccc
    spec:
      forProvider:
        displayName: namespacedmade
        name: namespacedmade
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-accesspolicy
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:16Z"
        displayName: namespacedmade
        id: eu:aaaaaaaa-0000-4000-8000-000000000004
        name: namespacedmade
        policyId: aaaaaaaa-0000-4000-8000-000000000004
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:16Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:17Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:28Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:18Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: namespacedmade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      uid: ea078456-7f80-41a5-af53-f8bd28461c82
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        slug: grafana-clock-panel
        stackSlug: namespacedmade
        version: 1.0.0
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-plugininstallation
    status:
      atProvider:
        id: namespacedmade:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1004"
        stackSlug: namespacedmade
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:18Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000006
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      uid: febfa5ba-49bb-47b0-917f-88b3e266e1d2
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        accessPolicyRef: {name: namespacedmade-accesspolicy}
        displayName: namespacedmade
        name: namespacedmade
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-accesspolicytoken
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        createdAt: "2026-12-31T07:13:18Z"
        displayName: namespacedmade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000006
        name: namespacedmade
        region: eu
        updatedAt: "2026-12-31T07:13:18Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:18Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade-1801293198
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      uid: f954b7a7-fdfd-4deb-880c-0be72c1ce320
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        deleteOnDestroy: true
        earlyRotationWindow: 24h
        expireAfter: 720h
        namePrefix: namespacedmade
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-accesspolicyrotatingtoken
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        createdAt: "2026-12-31T07:13:18Z"
        deleteOnDestroy: true
        displayName: namespacedmade-1801293198
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T07:13:18Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000007
        lastRotationAt: "2026-12-31T07:13:18Z"
        name: namespacedmade-1801293198
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T07:13:18Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T07:13:18Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:18Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000005
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      uid: 47c46c6c-f115-4e17-bebd-6fcaaa63d342
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        displayName: namespacedmade-network
        name: namespacedmade-network
        region: eu
        stackIdentifier: "1004"
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-privatedatasourceconnectnetwork
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:18Z"
        displayName: namespacedmade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000005
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        stackIdentifier: "1004"
        updatedAt: "2026-12-31T07:13:18Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:18Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: namespacedmade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      uid: ca8fe656-b476-4358-9577-985910854433
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        name: namespacedmade
        role: Admin
        stackSlug: namespacedmade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-stackserviceaccount
    status:
      atProvider:
        id: namespacedmade:1
        isDisabled: false
        name: namespacedmade
        role: Admin
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:19Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:20Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000005:namespacedmade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      uid: 81f06071-195d-4218-a22a-9b28389d3176
    spec:
      forProvider:
        displayName: namespacedmade-network
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        pdcNetworkRef: {name: namespacedmade-privatedatasourceconnectnetwork}
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-privatedatasourceconnectnetworktoken
    status:
      atProvider:
        createdAt: "2026-12-31T07:13:20Z"
        displayName: namespacedmade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000010
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        updatedAt: "2026-12-31T07:13:20Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: "1"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      uid: 455532a6-c5a1-41ea-80de-64825eacc401
    spec:
      forProvider:
        name: namespacedmade
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-stackserviceaccounttoken
    status:
      atProvider:
        expiration: ""
        hasExpired: false
        id: "1"
        name: namespacedmade
        secondsToLive: 0
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: "2"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade-1801293199
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      uid: c3481924-afd6-4fca-a2da-8f99f0989386
    spec:
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: namespacedmade
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-stackserviceaccountrotatingtoken
    status:
      atProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        expiration: 2027-01-30 07:13:19 +0000 UTC
        hasExpired: false
        id: "2"
        lastRotationAt: "2026-12-31T07:13:19Z"
        name: namespacedmade-1801293199
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T07:13:19Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedfound-plugin
      namespace: default
      uid: 7d981cda-6849-4b12-b432-cca0395b327c
    spec:
      forProvider:
        slug: grafana-clock-panel
        stackSlug: namespacedfound
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedfound-plugin
    status:
      atProvider:
        id: namespacedfound:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1005"
        stackSlug: namespacedfound
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedfound-member
      namespace: default
      uid: 5d0ea389-e355-43d8-9400-f224f9bf9f05
    spec:
      forProvider:
        org: acme
        role: Editor
        user: namespacedfound
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedfound-member
    status:
      atProvider:
        id: acme:namespacedfound
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: false
        role: Editor
        user: namespacedfound
        userId: "7005"
        username: namespacedfound
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedimported-stack
      namespace: default
      uid: 4f49631a-3d90-48f1-8232-e8a99605e55c
    spec:
      forProvider:
        deleteProtection: false
        description: Made in the portal
        labels: {team: a}
        name: namespacedimported
        regionSlug: eu
        slug: namespacedimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedimported-stack
    status:
      atProvider:
        alertmanagerAllowlistUrl: https://alerts-prod-eu-west-0.grafana.net/allowlist
        alertmanagerIpAllowListCname: src-ips.alerts-prod-eu-west-0.grafana.net
        alertmanagerName: namespacedimported-alerts
        alertmanagerStatus: active
        alertmanagerUrl: https://alertmanager-prod-eu-west-0.grafana.net
        alertmanagerUserId: 601006
        cloudProviderUrl: https://cloud-provider-api-prod-eu-west-0.grafana.net
        clusterName: Cluster prod-eu-west-0
        clusterSlug: prod-eu-west-0
        connectionsApiUrl: https://connections-api-prod-eu-west-0.grafana.net
        deleteProtection: false
        description: Made in the portal
        fleetManagementAllowlistUrl: https://agent-management-prod-eu-west-0.grafana.net/allowlist
        fleetManagementName: namespacedimported-agent-management
        fleetManagementPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        fleetManagementPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        fleetManagementPrivateConnectivityInfoPrivateDns: private.agent-management-prod-eu-west-0.grafana.net
        fleetManagementPrivateConnectivityInfoRegions: [eu-west-1]
        fleetManagementPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
        fleetManagementStatus: active
        fleetManagementUrl: https://fleet-management-prod-eu-west-0.grafana.net
        fleetManagementUserId: 701006
        grafanasAllowlistUrl: https://grafana-prod-eu-west-0.grafana.net/allowlist
        grafanasIpAllowListCname: src-ips.grafana-prod-eu-west-0.grafana.net
        graphiteAllowlistUrl: https://graphite-prod-eu-west-0.grafana.net/allowlist
        graphiteIpAllowListCname: src-ips.graphite-prod-eu-west-0.grafana.net
        graphiteName: namespacedimported-graphite
        graphitePrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        graphitePrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        graphitePrivateConnectivityInfoPrivateDns: private.graphite-prod-eu-west-0.grafana.net
        graphitePrivateConnectivityInfoRegions: [eu-west-1]
        graphitePrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
        graphiteStatus: active
        graphiteUrl: https://graphite-prod-eu-west-0.grafana.net
        graphiteUserId: 201006
        id: "1006"
        influxUrl: https://influx-prod-eu-west-0.grafana.net
        labels: {team: a}
        logsAllowlistUrl: https://logs-prod-eu-west-0.grafana.net/allowlist
        logsIpAllowListCname: src-ips.logs-prod-eu-west-0.grafana.net
        logsName: namespacedimported-logs
        logsPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        logsPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        logsPrivateConnectivityInfoPrivateDns: private.logs-prod-eu-west-0.grafana.net
        logsPrivateConnectivityInfoRegions: [eu-west-1]
        logsPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
        logsStatus: active
        logsUrl: https://logs-prod-eu-west-0.grafana.net
        logsUserId: 301006
        name: namespacedimported
        oncallApiUrl: https://oncall-prod-eu-west-0.grafana.net/oncall
        orgId: 42
        orgName: Acme
        orgSlug: acme
        otlpPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        otlpPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        otlpPrivateConnectivityInfoPrivateDns: private.otlp-prod-eu-west-0.grafana.net
        otlpPrivateConnectivityInfoRegions: [eu-west-1]
        otlpPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
        otlpUrl: https://otlp-gateway-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcApiPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcApiPrivateConnectivityInfoPrivateDns: private.pdc-api-prod-eu-west-0.grafana.net
        pdcApiPrivateConnectivityInfoRegions: [eu-west-1]
        pdcApiPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
        pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        pdcGatewayPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        pdcGatewayPrivateConnectivityInfoPrivateDns: private.pdc-gateway-prod-eu-west-0.grafana.net
        pdcGatewayPrivateConnectivityInfoRegions: [eu-west-1]
        pdcGatewayPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
        profilesAllowlistUrl: https://profiles-prod-eu-west-0.grafana.net/allowlist
        profilesIpAllowListCname: src-ips.profiles-prod-eu-west-0.grafana.net
        profilesName: namespacedimported-profiles
        profilesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        profilesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        profilesPrivateConnectivityInfoPrivateDns: private.profiles-prod-eu-west-0.grafana.net
        profilesPrivateConnectivityInfoRegions: [eu-west-1]
        profilesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
        profilesStatus: active
        profilesUrl: https://profiles-prod-eu-west-0.grafana.net
        profilesUserId: 501006
        prometheusAllowlistUrl: https://prometheus-prod-eu-west-0.grafana.net/allowlist
        prometheusIpAllowListCname: src-ips.prometheus-prod-eu-west-0.grafana.net
        prometheusName: namespacedimported-prom
        prometheusPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        prometheusPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        prometheusPrivateConnectivityInfoPrivateDns: private.prometheus-prod-eu-west-0.grafana.net
        prometheusPrivateConnectivityInfoRegions: [eu-west-1]
        prometheusPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
        prometheusRemoteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
        prometheusRemoteWriteEndpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
        prometheusStatus: active
        prometheusUrl: https://prometheus-prod-eu-west-0.grafana.net
        prometheusUserId: 101006
        regionSlug: eu
        slug: namespacedimported
        smUrl: https://synthetic-monitoring-api-prod-eu-west-0.grafana.net
        status: active
        tracesAllowlistUrl: https://traces-prod-eu-west-0.grafana.net/allowlist
        tracesIpAllowListCname: src-ips.traces-prod-eu-west-0.grafana.net
        tracesName: namespacedimported-traces
        tracesPrivateConnectivityInfoAvailabilityZoneIds: [eu-west-1-az1, eu-west-1-az2]
        tracesPrivateConnectivityInfoAvailabilityZones: [eu-west-1a, eu-west-1b]
        tracesPrivateConnectivityInfoPrivateDns: private.traces-prod-eu-west-0.grafana.net
        tracesPrivateConnectivityInfoRegions: [eu-west-1]
        tracesPrivateConnectivityInfoServiceName: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
        tracesStatus: active
        tracesUrl: https://tempo-prod-eu-west-0.grafana.net
        tracesUserId: 401006
        url: https://namespacedimported.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:latestVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:version': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedimported-plugin
      namespace: default
      uid: 7dd03dd6-4d08-4f93-b217-4f4e2db07f1a
    spec:
      forProvider:
        slug: grafana-clock-panel
        stackSlug: namespacedimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedimported-plugin
    status:
      atProvider:
        id: namespacedimported:grafana-clock-panel
        latestVersion: 1.1.0
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1006"
        stackSlug: namespacedimported
        version: 1.0.0
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: namespacedimported-member
      namespace: default
      uid: 31aca9dd-9de4-4ebb-9c5b-ca9814ca2633
    spec:
      forProvider:
        org: acme
        receiveBillingEmails: true
        role: Editor
        user: namespacedimported
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedimported-member
    status:
      atProvider:
        id: acme:namespacedimported
        org: acme
        orgId: "42"
        orgSlug: acme
        receiveBillingEmails: true
        role: Editor
        user: namespacedimported
        userId: "7006"
        username: namespacedimported
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000006
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: namespacedimported-policy
      namespace: default
      uid: fee72116-632a-4221-9829-debdcec6c637
    spec:
      forProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        displayName: Made in the portal
        name: namespacedimported
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedimported-policy
    status:
      atProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        createdAt: "2026-12-31T07:13:20Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000006
        name: namespacedimported
        policyId: aaaaaaaa-0000-4000-8000-000000000006
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:20Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:21Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:32Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:32Z"}
      name: cluster-published
      uid: d3cacac8-d0fb-481f-ac74-145bf4c40d56
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        name: cluster-published
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-published
        namespace: default
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        createdAt: "2026-12-31T07:13:32Z"
        displayName: cluster-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000011
        name: cluster-published
        region: eu
        updatedAt: "2026-12-31T07:13:32Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:32Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "False", type: Synced}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:32Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:33Z"}
      name: namespaced-published
      namespace: default
      uid: 5b559772-0099-4f35-a96e-647d302318a3
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        name: namespaced-published
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-published
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        createdAt: "2026-12-31T07:13:32Z"
        displayName: namespaced-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000012
        name: namespaced-published
        region: eu
        updatedAt: "2026-12-31T07:13:32Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:32Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:33Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "False", type: Synced}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: 9c15b55e/clusterclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-claimed-stack
      uid: a2b9ecf9-bb4b-43b8-aa6d-bc17bb630c92
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        name: clusterclaimed
        regionSlug: eu
        slug: clusterclaimed
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-claimed-stack
        namespace: default
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:32Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:cluster-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: cluster-claimed-policy
      uid: a73b8e9c-4e01-49af-b2b7-91ff162bd964
    spec:
      deletionPolicy: Delete
      forProvider:
        name: cluster-claimed
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-claimed-policy
        namespace: default
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-claimed-account
      uid: 3b61c5fd-82ba-4eeb-b096-b454dce5d303
    spec:
      deletionPolicy: Delete
      forProvider:
        name: claimed
        role: Admin
        stackSlug: clusterfoundhost
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-claimed-account
        namespace: default
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-lost-token
      uid: fedf681e-be02-4d45-8a2a-1cea64837830
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        name: cluster-lost-token
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-lost-token
        namespace: default
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundparent:1:cluster-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-lost-key
      uid: e7e33177-52f7-4ad4-9779-6671ae454f15
    spec:
      deletionPolicy: Delete
      forProvider:
        name: cluster-lost-key
        serviceAccountId: clusterfoundparent:1
        stackSlug: clusterfoundparent
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-lost-key
        namespace: default
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: a3da543d/namespacedclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:32Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-stack
      namespace: default
      uid: 37a28598-ae82-4488-943a-a12a887db4da
    spec:
      forProvider:
        deleteProtection: false
        name: namespacedclaimed
        regionSlug: eu
        slug: namespacedclaimed
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-claimed-stack
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:namespaced-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:33Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-policy
      namespace: default
      uid: 39f1b49b-0f10-45cc-a19a-e3bcf765d827
    spec:
      forProvider:
        name: namespaced-claimed
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-claimed-policy
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:33Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-account
      namespace: default
      uid: 15b61470-f2c6-4be2-91b0-65abca9088ea
    spec:
      forProvider:
        name: claimed
        role: Admin
        stackSlug: namespacedfoundhost
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-claimed-account
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:33Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-lost-token
      namespace: default
      uid: 1b2085b3-5c37-46fb-950c-b54f4e09c571
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        name: namespaced-lost-token
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-lost-token
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:33Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundparent:1:namespaced-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:33Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-lost-key
      namespace: default
      uid: 92f2f16f-ddde-4d80-91d8-29dc5716f6c7
    spec:
      forProvider:
        name: namespaced-lost-key
        serviceAccountId: namespacedfoundparent:1
        stackSlug: namespacedfoundparent
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-lost-key
secrets:
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0673dacd-3a55-408f-9fa8-5f7645cbf6a1"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
      name: clustermade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clustermade-orgmember, uid: 0673dacd-3a55-408f-9fa8-5f7645cbf6a1}
      uid: f57e0a7c-a32e-4a87-af29-bcd9b9ea9879
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"5f32c0de-0927-4ca0-b37e-edccf8e53be2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
      name: clustermade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clustermade-stack, uid: 5f32c0de-0927-4ca0-b37e-edccf8e53be2}
      uid: fc96927d-bee4-4833-b76a-11eac8ffcea8
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: clustermade-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601001"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: clustermade-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701001"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: clustermade-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201001"
      id: "1001"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: clustermade-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301001"
      name: clustermade
      oncall_api_url: https://oncall-prod-eu-west-0.grafana.net/oncall
      org_id: "42"
      org_name: Acme
      org_slug: acme
      otlp_private_connectivity_info_private_dns: private.otlp-prod-eu-west-0.grafana.net
      otlp_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
      otlp_url: https://otlp-gateway-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_private_dns: private.pdc-api-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
      pdc_gateway_private_connectivity_info_private_dns: private.pdc-gateway-prod-eu-west-0.grafana.net
      pdc_gateway_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
      profiles_allowlist_url: https://profiles-prod-eu-west-0.grafana.net/allowlist
      profiles_ip_allow_list_cname: src-ips.profiles-prod-eu-west-0.grafana.net
      profiles_name: clustermade-profiles
      profiles_private_connectivity_info_private_dns: private.profiles-prod-eu-west-0.grafana.net
      profiles_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
      profiles_status: active
      profiles_url: https://profiles-prod-eu-west-0.grafana.net
      profiles_user_id: "501001"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: clustermade-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101001"
      region_slug: eu
      slug: clustermade
      status: active
      traces_allowlist_url: https://traces-prod-eu-west-0.grafana.net/allowlist
      traces_ip_allow_list_cname: src-ips.traces-prod-eu-west-0.grafana.net
      traces_name: clustermade-traces
      traces_private_connectivity_info_private_dns: private.traces-prod-eu-west-0.grafana.net
      traces_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
      traces_status: active
      traces_url: https://tempo-prod-eu-west-0.grafana.net
      traces_user_id: "401001"
      url: https://clustermade.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"026807a9-e5f8-4c44-89a9-ebaae0531966"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:09Z"}
      name: clustermade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clustermade-accesspolicy, uid: 026807a9-e5f8-4c44-89a9-ebaae0531966}
      uid: 875d5bb3-962f-4991-8312-897d92461377
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"a17d39ba-a1e1-4c3a-bae5-bd6a75493615"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:10Z"}
      name: clustermade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clustermade-plugininstallation, uid: a17d39ba-a1e1-4c3a-bae5-bd6a75493615}
      uid: 42069d20-08c4-4d8d-a056-dc4a6023fbf7
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d9d81182
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"00cafa0e-a02a-4835-baae-25f8426b3909"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
      name: clustermade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: clustermade-accesspolicytoken, uid: 00cafa0e-a02a-4835-baae-25f8426b3909}
      uid: 00901e5c-ba73-4a92-869e-a9623f6fd068
    stringData:
      attribute.token: glc_simulated_00000001
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000001"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000001"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: c5aae718
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"538014f4-81df-4dac-8a41-a778af531d4c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
      name: clustermade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: clustermade-accesspolicyrotatingtoken, uid: 538014f4-81df-4dac-8a41-a778af531d4c}
      uid: 722b0f00-773d-4834-aed9-d1d6208e8a2b
    stringData:
      attribute.token: glc_simulated_00000002
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"36b0a25f-5318-44b3-a35c-e9abc0473e64"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:10Z"}
      name: clustermade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: clustermade-privatedatasourceconnectnetwork, uid: 36b0a25f-5318-44b3-a35c-e9abc0473e64}
      uid: 11618ace-341a-4310-9b9b-c2c883b1247d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0ea7e186-28dc-408d-9b33-133e3f9fba75"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:10Z"}
      name: clustermade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: clustermade-stackserviceaccount, uid: 0ea7e186-28dc-408d-9b33-133e3f9fba75}
      uid: cc6e881a-5c4c-4199-8cbe-e65b9949a6d4
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: fbae9b08
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"8ff23ca1-06b3-45ce-99be-87064bff0e90"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: clustermade-privatedatasourceconnectnetworktoken, uid: 8ff23ca1-06b3-45ce-99be-87064bff0e90}
      uid: 019ff3ef-6591-4aba-9a2a-fd6bc0db9aed
    stringData:
      attribute.token: glc_simulated_00000004
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 30cc77a2
        grafanacloud.crossplane.io/published-id: "1"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1b602306-6b00-4b31-a403-d0650941b29b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
      name: clustermade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: clustermade-stackserviceaccounttoken, uid: 1b602306-6b00-4b31-a403-d0650941b29b}
      uid: 16dba745-c3b6-423d-9ab1-2bb4e6a348fb
    stringData:
      attribute.key: glsa_simulated_00000003
      instanceCredentials: '{"auth":"glsa_simulated_00000003","url":"https://clustermade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: b5a7d9c7
        grafanacloud.crossplane.io/published-id: "2"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"4ba6e5d0-435b-4143-9449-916af8fb8e26"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: clustermade-stackserviceaccountrotatingtoken, uid: 4ba6e5d0-435b-4143-9449-916af8fb8e26}
      uid: b36c8ebd-ed64-4fdf-8f45-529db0f128a5
    stringData:
      attribute.key: glsa_simulated_00000005
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"3c6d2425-c579-463c-ac73-c07f08e3f02a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clusterfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterfound-plugin, uid: 3c6d2425-c579-463c-ac73-c07f08e3f02a}
      uid: 2ff43582-5b4d-48b2-aeca-84378241498c
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"c1a4e023-0e65-49ae-b32e-22ad3f7bd09e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clusterfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterfound-member, uid: c1a4e023-0e65-49ae-b32e-22ad3f7bd09e}
      uid: 6e9d9a9f-f86a-4611-ac02-047c56911d97
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"db65a56e-5943-44d5-b96f-154f9dfa3e0c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:15Z"}
      name: clusterimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clusterimported-stack, uid: db65a56e-5943-44d5-b96f-154f9dfa3e0c}
      uid: 63d1058b-0fbe-476b-9f69-2ebbdd803c34
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: clusterimported-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601003"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      description: Made in the portal
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: clusterimported-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701003"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: clusterimported-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201003"
      id: "1003"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: clusterimported-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301003"
      name: clusterimported
      oncall_api_url: https://oncall-prod-eu-west-0.grafana.net/oncall
      org_id: "42"
      org_name: Acme
      org_slug: acme
      otlp_private_connectivity_info_private_dns: private.otlp-prod-eu-west-0.grafana.net
      otlp_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
      otlp_url: https://otlp-gateway-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_private_dns: private.pdc-api-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
      pdc_gateway_private_connectivity_info_private_dns: private.pdc-gateway-prod-eu-west-0.grafana.net
      pdc_gateway_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
      profiles_allowlist_url: https://profiles-prod-eu-west-0.grafana.net/allowlist
      profiles_ip_allow_list_cname: src-ips.profiles-prod-eu-west-0.grafana.net
      profiles_name: clusterimported-profiles
      profiles_private_connectivity_info_private_dns: private.profiles-prod-eu-west-0.grafana.net
      profiles_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
      profiles_status: active
      profiles_url: https://profiles-prod-eu-west-0.grafana.net
      profiles_user_id: "501003"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: clusterimported-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101003"
      region_slug: eu
      slug: clusterimported
      status: active
      traces_allowlist_url: https://traces-prod-eu-west-0.grafana.net/allowlist
      traces_ip_allow_list_cname: src-ips.traces-prod-eu-west-0.grafana.net
      traces_name: clusterimported-traces
      traces_private_connectivity_info_private_dns: private.traces-prod-eu-west-0.grafana.net
      traces_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
      traces_status: active
      traces_url: https://tempo-prod-eu-west-0.grafana.net
      traces_user_id: "401003"
      url: https://clusterimported.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"235e52f6-544a-4ce5-a77f-1ce406552ca8"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clusterimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterimported-plugin, uid: 235e52f6-544a-4ce5-a77f-1ce406552ca8}
      uid: 1508ce85-13be-4ee8-9088-f0b420cf4c2f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"ae31d5dd-87c1-4c38-9576-7d76ab0bc17e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clusterimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterimported-member, uid: ae31d5dd-87c1-4c38-9576-7d76ab0bc17e}
      uid: 7272df9c-7f90-46f9-a730-31344140b801
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"8c874146-22d9-406b-8c1b-84e7f88f5285"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:15Z"}
      name: clusterimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clusterimported-policy, uid: 8c874146-22d9-406b-8c1b-84e7f88f5285}
      uid: 98540957-0ea1-4050-a6c3-4a8f8ca1577d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"9b6348ed-af80-42c1-9e18-228435e670dc"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: namespacedmade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedmade-orgmember, uid: 9b6348ed-af80-42c1-9e18-228435e670dc}
      uid: fa77acff-27e7-4cce-9369-9234ecfd1160
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e674f86f-b933-4c20-95b7-2cd42a685ec2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
      name: namespacedmade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedmade-stack, uid: e674f86f-b933-4c20-95b7-2cd42a685ec2}
      uid: bf36defd-9ee1-4464-bfe2-8ee5c62671cd
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: namespacedmade-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601004"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: namespacedmade-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701004"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: namespacedmade-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201004"
      id: "1004"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: namespacedmade-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301004"
      name: namespacedmade
      oncall_api_url: https://oncall-prod-eu-west-0.grafana.net/oncall
      org_id: "42"
      org_name: Acme
      org_slug: acme
      otlp_private_connectivity_info_private_dns: private.otlp-prod-eu-west-0.grafana.net
      otlp_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
      otlp_url: https://otlp-gateway-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_private_dns: private.pdc-api-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
      pdc_gateway_private_connectivity_info_private_dns: private.pdc-gateway-prod-eu-west-0.grafana.net
      pdc_gateway_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
      profiles_allowlist_url: https://profiles-prod-eu-west-0.grafana.net/allowlist
      profiles_ip_allow_list_cname: src-ips.profiles-prod-eu-west-0.grafana.net
      profiles_name: namespacedmade-profiles
      profiles_private_connectivity_info_private_dns: private.profiles-prod-eu-west-0.grafana.net
      profiles_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
      profiles_status: active
      profiles_url: https://profiles-prod-eu-west-0.grafana.net
      profiles_user_id: "501004"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: namespacedmade-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101004"
      region_slug: eu
      slug: namespacedmade
      status: active
      traces_allowlist_url: https://traces-prod-eu-west-0.grafana.net/allowlist
      traces_ip_allow_list_cname: src-ips.traces-prod-eu-west-0.grafana.net
      traces_name: namespacedmade-traces
      traces_private_connectivity_info_private_dns: private.traces-prod-eu-west-0.grafana.net
      traces_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
      traces_status: active
      traces_url: https://tempo-prod-eu-west-0.grafana.net
      traces_user_id: "401004"
      url: https://namespacedmade.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"21a41931-ab63-4a10-a21d-166dd7c2fccc"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedmade-accesspolicy, uid: 21a41931-ab63-4a10-a21d-166dd7c2fccc}
      uid: 4195ca91-7c8a-4699-9f94-da944a9d8647
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"ea078456-7f80-41a5-af53-f8bd28461c82"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedmade-plugininstallation, uid: ea078456-7f80-41a5-af53-f8bd28461c82}
      uid: e5777e20-1e57-4430-be2e-b5c7f46651c1
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 9a31e923
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000006
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"febfa5ba-49bb-47b0-917f-88b3e266e1d2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespacedmade-accesspolicytoken, uid: febfa5ba-49bb-47b0-917f-88b3e266e1d2}
      uid: 2deb0105-5985-449f-bc54-741ce5bc0688
    stringData:
      attribute.token: glc_simulated_00000006
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000006"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000006"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 727db72b
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"f954b7a7-fdfd-4deb-880c-0be72c1ce320"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespacedmade-accesspolicyrotatingtoken, uid: f954b7a7-fdfd-4deb-880c-0be72c1ce320}
      uid: ca44b191-83f3-418c-bbbc-3c91df47aa31
    stringData:
      attribute.token: glc_simulated_00000007
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"47c46c6c-f115-4e17-bebd-6fcaaa63d342"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: namespacedmade-privatedatasourceconnectnetwork, uid: 47c46c6c-f115-4e17-bebd-6fcaaa63d342}
      uid: a53173ae-c846-4dd9-8289-b7ed3a0b99c9
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"ca8fe656-b476-4358-9577-985910854433"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespacedmade-stackserviceaccount, uid: ca8fe656-b476-4358-9577-985910854433}
      uid: 09facded-1894-47af-b5d3-6d283fd8f376
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 03c9bf3f
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"81f06071-195d-4218-a22a-9b28389d3176"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: namespacedmade-privatedatasourceconnectnetworktoken, uid: 81f06071-195d-4218-a22a-9b28389d3176}
      uid: 3da2d2b0-a41b-49b7-bb8e-ed56ccd58d0a
    stringData:
      attribute.token: glc_simulated_00000010
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: e31ce8ae
        grafanacloud.crossplane.io/published-id: "1"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"455532a6-c5a1-41ea-80de-64825eacc401"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespacedmade-stackserviceaccounttoken, uid: 455532a6-c5a1-41ea-80de-64825eacc401}
      uid: 329ae3a6-6314-4971-b4e7-713be66a814f
    stringData:
      attribute.key: glsa_simulated_00000008
      instanceCredentials: '{"auth":"glsa_simulated_00000008","url":"https://namespacedmade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d67ae39b
        grafanacloud.crossplane.io/published-id: "2"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"c3481924-afd6-4fca-a2da-8f99f0989386"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: namespacedmade-stackserviceaccountrotatingtoken, uid: c3481924-afd6-4fca-a2da-8f99f0989386}
      uid: a2df6563-4bed-4d02-977b-2f53d043f063
    stringData:
      attribute.key: glsa_simulated_00000009
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"7d981cda-6849-4b12-b432-cca0395b327c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
      name: namespacedfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedfound-plugin, uid: 7d981cda-6849-4b12-b432-cca0395b327c}
      uid: 209bf338-7e2b-4bb6-85de-225896a760ec
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"5d0ea389-e355-43d8-9400-f224f9bf9f05"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
      name: namespacedfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedfound-member, uid: 5d0ea389-e355-43d8-9400-f224f9bf9f05}
      uid: 92a35833-9c00-49a5-8c27-5b2ee5b9a153
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4f49631a-3d90-48f1-8232-e8a99605e55c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
      name: namespacedimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedimported-stack, uid: 4f49631a-3d90-48f1-8232-e8a99605e55c}
      uid: c970f19e-0df4-47e8-9b49-247f68a5fa24
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: namespacedimported-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601006"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      description: Made in the portal
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: namespacedimported-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701006"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: namespacedimported-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201006"
      id: "1006"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: namespacedimported-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301006"
      name: namespacedimported
      oncall_api_url: https://oncall-prod-eu-west-0.grafana.net/oncall
      org_id: "42"
      org_name: Acme
      org_slug: acme
      otlp_private_connectivity_info_private_dns: private.otlp-prod-eu-west-0.grafana.net
      otlp_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-otlp
      otlp_url: https://otlp-gateway-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_private_dns: private.pdc-api-prod-eu-west-0.grafana.net
      pdc_api_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-api
      pdc_gateway_private_connectivity_info_private_dns: private.pdc-gateway-prod-eu-west-0.grafana.net
      pdc_gateway_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-pdc-gateway
      profiles_allowlist_url: https://profiles-prod-eu-west-0.grafana.net/allowlist
      profiles_ip_allow_list_cname: src-ips.profiles-prod-eu-west-0.grafana.net
      profiles_name: namespacedimported-profiles
      profiles_private_connectivity_info_private_dns: private.profiles-prod-eu-west-0.grafana.net
      profiles_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-profiles
      profiles_status: active
      profiles_url: https://profiles-prod-eu-west-0.grafana.net
      profiles_user_id: "501006"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: namespacedimported-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101006"
      region_slug: eu
      slug: namespacedimported
      status: active
      traces_allowlist_url: https://traces-prod-eu-west-0.grafana.net/allowlist
      traces_ip_allow_list_cname: src-ips.traces-prod-eu-west-0.grafana.net
      traces_name: namespacedimported-traces
      traces_private_connectivity_info_private_dns: private.traces-prod-eu-west-0.grafana.net
      traces_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-traces
      traces_status: active
      traces_url: https://tempo-prod-eu-west-0.grafana.net
      traces_user_id: "401006"
      url: https://namespacedimported.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"7dd03dd6-4d08-4f93-b217-4f4e2db07f1a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
      name: namespacedimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedimported-plugin, uid: 7dd03dd6-4d08-4f93-b217-4f4e2db07f1a}
      uid: 8084cc43-cd98-4724-855b-cb6371cda861
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"31aca9dd-9de4-4ebb-9c5b-ca9814ca2633"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
      name: namespacedimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedimported-member, uid: 31aca9dd-9de4-4ebb-9c5b-ca9814ca2633}
      uid: 821baeb3-e9a7-4122-81d0-58a57f233f7d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"fee72116-632a-4221-9829-debdcec6c637"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
      name: namespacedimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedimported-policy, uid: fee72116-632a-4221-9829-debdcec6c637}
      uid: bf9770e1-ef3e-42f2-b6c5-85c44e82fabb
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: a1e4e96a
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000011
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"d3cacac8-d0fb-481f-ac74-145bf4c40d56"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: cluster-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-published, uid: d3cacac8-d0fb-481f-ac74-145bf4c40d56}
      uid: 602df05d-e3e8-4765-bce1-6e7bc3d5aecc
    stringData:
      attribute.token: glc_simulated_00000011
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000011"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000011"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: "72707536"
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000012
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"5b559772-0099-4f35-a96e-647d302318a3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: namespaced-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-published, uid: 5b559772-0099-4f35-a96e-647d302318a3}
      uid: 83a5a743-7fc4-40a4-8946-81da7e6acb6b
    stringData:
      attribute.token: glc_simulated_00000012
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000012"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000012"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"a2b9ecf9-bb4b-43b8-aa6d-bc17bb630c92"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: cluster-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: cluster-claimed-stack, uid: a2b9ecf9-bb4b-43b8-aa6d-bc17bb630c92}
      uid: edb31eb4-0f52-4d7d-8039-eb35a9cb1090
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"a73b8e9c-4e01-49af-b2b7-91ff162bd964"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: cluster-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: cluster-claimed-policy, uid: a73b8e9c-4e01-49af-b2b7-91ff162bd964}
      uid: d86fe3b9-50ad-4fd2-b8bc-c12adab7fdc4
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"3b61c5fd-82ba-4eeb-b096-b454dce5d303"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:32Z"}
      name: cluster-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: cluster-claimed-account, uid: 3b61c5fd-82ba-4eeb-b096-b454dce5d303}
      uid: bb0d0daa-fa77-4a38-881e-2e2ca60d3a26
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"fedf681e-be02-4d45-8a2a-1cea64837830"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-lost-token, uid: fedf681e-be02-4d45-8a2a-1cea64837830}
      uid: 340f2825-4657-4b71-8db9-e588f4f6e121
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e7e33177-52f7-4ad4-9779-6671ae454f15"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: cluster-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: cluster-lost-key, uid: e7e33177-52f7-4ad4-9779-6671ae454f15}
      uid: 2aa1b502-ee32-4338-8ebe-25a015bc871f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"37a28598-ae82-4488-943a-a12a887db4da"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespaced-claimed-stack, uid: 37a28598-ae82-4488-943a-a12a887db4da}
      uid: 9e1b8190-5ef7-44e5-acef-ce2ebe25907e
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"39f1b49b-0f10-45cc-a19a-e3bcf765d827"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespaced-claimed-policy, uid: 39f1b49b-0f10-45cc-a19a-e3bcf765d827}
      uid: e61c8db7-4dbe-4ab3-bac2-49062560b2ac
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"15b61470-f2c6-4be2-91b0-65abca9088ea"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespaced-claimed-account, uid: 15b61470-f2c6-4be2-91b0-65abca9088ea}
      uid: 39f975a1-7a45-4e16-8207-8c588a57ce6d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1b2085b3-5c37-46fb-950c-b54f4e09c571"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-lost-token, uid: 1b2085b3-5c37-46fb-950c-b54f4e09c571}
      uid: 38b3c8d5-b73c-4f39-ab22-236aea9b86b4
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"92f2f16f-ddde-4d80-91d8-29dc5716f6c7"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:33Z"}
      name: namespaced-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespaced-lost-key, uid: 92f2f16f-ddde-4d80-91d8-29dc5716f6c7}
      uid: 4debd041-fca9-4200-bf79-3407b6a242e7
    type: connection.crossplane.io/v1alpha1
