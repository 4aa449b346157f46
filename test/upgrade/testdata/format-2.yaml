# Recorded by TestRecord. DO NOT EDIT.
recordedAt: "2026-12-31T07:13:46Z"
unfinished:
  - cluster-staged
  - namespaced-staged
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
    - {ID: 1009, Slug: namespacedfoundhost, Name: namespacedfoundhost, URL: 'https://namespacedfoundhost.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1010, Slug: namespacedfoundparent, Name: namespacedfoundparent, URL: 'https://namespacedfoundparent.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1011, Slug: clusterclaimed, Name: clusterclaimed, URL: 'https://clusterclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1012, Slug: namespacedclaimed, Name: namespacedclaimed, URL: 'https://namespacedclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
  policies:
    - {ID: aaaaaaaa-0000-4000-8000-000000000001, Region: eu, Name: clustermade, DisplayName: clustermade, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000002, Region: eu, Name: clustermade-network, DisplayName: clustermade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1001", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000003, Region: eu, Name: clusterimported, DisplayName: Made in the portal, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000004, Region: eu, Name: namespacedmade, DisplayName: namespacedmade, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000005, Region: eu, Name: namespacedmade-network, DisplayName: namespacedmade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1004", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000006, Region: eu, Name: namespacedimported, DisplayName: Made in the portal, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000007, Region: eu, Name: found-for-staging, DisplayName: found-for-staging, Scopes: null, Realms: null, AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000008, Region: eu, Name: found-parent, DisplayName: found-parent, Scopes: null, Realms: null, AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000009, Region: eu, Name: cluster-claimed, DisplayName: cluster-claimed, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000010, Region: eu, Name: namespaced-claimed, DisplayName: namespaced-claimed, Scopes: ['metrics:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
  accounts:
    - {ID: 1, Stack: clustermade, Name: clustermade, Role: Admin, Disabled: false}
    - {ID: 1, Stack: namespacedmade, Name: namespacedmade, Role: Admin, Disabled: false}
    - {ID: 1, Stack: clusterfoundparent, Name: found-parent, Role: Viewer, Disabled: false}
    - {ID: 1, Stack: namespacedfoundparent, Name: found-parent, Role: Viewer, Disabled: false}
    - {ID: 1, Stack: clusterfoundhost, Name: claimed, Role: Admin, Disabled: false}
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
    - {ID: bbbbbbbb-0000-4000-8000-000000000001, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade, DisplayName: clustermade, Secret: glc_simulated_00000001, CreatedAt: "2026-12-31T07:13:13.209Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000002, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801293192, DisplayName: clustermade-1801293192, Secret: glc_simulated_00000002, CreatedAt: "2026-12-31T07:13:13.217Z", ExpiresAt: "2027-01-30T07:13:13Z"}
    - {ID: "1", Parent: 'clustermade:1', Name: clustermade, DisplayName: "", Secret: glsa_simulated_00000003, CreatedAt: "2026-12-31T07:13:14Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000004, Parent: aaaaaaaa-0000-4000-8000-000000000002, Name: clustermade-network, DisplayName: clustermade-network, Secret: glc_simulated_00000004, CreatedAt: "2026-12-31T07:13:14.598Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "2", Parent: 'clustermade:1', Name: clustermade-1801293194, DisplayName: "", Secret: glsa_simulated_00000005, CreatedAt: "2026-12-31T07:13:14Z", ExpiresAt: "2027-01-30T07:13:14Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000006, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801293199, DisplayName: namespacedmade-1801293199, Secret: glc_simulated_00000006, CreatedAt: "2026-12-31T07:13:19.81Z", ExpiresAt: "2027-01-30T07:13:19Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000007, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade, DisplayName: namespacedmade, Secret: glc_simulated_00000007, CreatedAt: "2026-12-31T07:13:19.934Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'namespacedmade:1', Name: namespacedmade, DisplayName: "", Secret: glsa_simulated_00000008, CreatedAt: "2026-12-31T07:13:21Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000009, Parent: aaaaaaaa-0000-4000-8000-000000000005, Name: namespacedmade-network, DisplayName: namespacedmade-network, Secret: glc_simulated_00000009, CreatedAt: "2026-12-31T07:13:21.554Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "2", Parent: 'namespacedmade:1', Name: namespacedmade-1801293201, DisplayName: "", Secret: glsa_simulated_00000010, CreatedAt: "2026-12-31T07:13:22Z", ExpiresAt: "2027-01-30T07:13:22Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000011, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801293214, DisplayName: clustermade-1801293214, Secret: glc_simulated_00000011, CreatedAt: "2026-12-31T07:13:34.624Z", ExpiresAt: "2027-01-30T07:13:34Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000012, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801293214, DisplayName: namespacedmade-1801293214, Secret: glc_simulated_00000012, CreatedAt: "2026-12-31T07:13:34.677Z", ExpiresAt: "2027-01-30T07:13:34Z"}
    - {ID: "3", Parent: 'clustermade:1', Name: clustermade-1801293214, DisplayName: "", Secret: glsa_simulated_00000013, CreatedAt: "2026-12-31T07:13:34Z", ExpiresAt: "2027-01-30T07:13:34Z"}
    - {ID: "3", Parent: 'namespacedmade:1', Name: namespacedmade-1801293214, DisplayName: "", Secret: glsa_simulated_00000014, CreatedAt: "2026-12-31T07:13:34Z", ExpiresAt: "2027-01-30T07:13:34Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000015, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1798704815, DisplayName: cluster-staged-1798704815, Secret: glc_simulated_00000015, CreatedAt: "2026-12-31T07:13:35.18Z", ExpiresAt: "2026-12-31T08:13:35Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000016, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1801293220, DisplayName: cluster-staged-1801293220, Secret: glc_simulated_00000016, CreatedAt: "2026-12-31T07:13:40.063Z", ExpiresAt: "2027-01-30T07:13:40Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000017, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1798704820, DisplayName: namespaced-staged-1798704820, Secret: glc_simulated_00000017, CreatedAt: "2026-12-31T07:13:40.215Z", ExpiresAt: "2026-12-31T08:13:40Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000018, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1801293225, DisplayName: namespaced-staged-1801293225, Secret: glc_simulated_00000018, CreatedAt: "2026-12-31T07:13:45.114Z", ExpiresAt: "2027-01-30T07:13:45Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000019, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-published, DisplayName: cluster-published, Secret: glc_simulated_00000019, CreatedAt: "2026-12-31T07:13:45.769Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000020, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-published, DisplayName: namespaced-published, Secret: glc_simulated_00000020, CreatedAt: "2026-12-31T07:13:45.997Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000021, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-lost-token, DisplayName: cluster-lost-token, Secret: glc_simulated_00000021, CreatedAt: "2026-12-31T07:13:46.672Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'clusterfoundparent:1', Name: cluster-lost-key, DisplayName: "", Secret: glsa_simulated_00000022, CreatedAt: "2026-12-31T07:13:46Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000023, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-lost-token, DisplayName: namespaced-lost-token, Secret: glc_simulated_00000023, CreatedAt: "2026-12-31T07:13:46.844Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'namespacedfoundparent:1', Name: namespaced-lost-key, DisplayName: "", Secret: glsa_simulated_00000024, CreatedAt: "2026-12-31T07:13:46Z", ExpiresAt: "0001-01-01T00:00:00Z"}
objects:
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: acme:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:06Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:29Z"}
      name: clustermade-orgmember
      uid: c502a4b1-fc09-4ae4-9f60-9aea7988e10e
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
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:11Z", message: '{"id":"acme:clustermade","key":"42:7001","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:08Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-stack
      uid: 81048428-641b-4cac-8f32-b7e1353ef230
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
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:11Z", message: '{"id":"1001","name":"clustermade","key":"1001","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:11Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000001
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:08Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-accesspolicy
      uid: 7ecd7506-7592-4b52-b0c5-d1660d0976a5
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
        createdAt: "2026-12-31T07:13:11Z"
        displayName: clustermade
        id: eu:aaaaaaaa-0000-4000-8000-000000000001
        name: clustermade
        policyId: aaaaaaaa-0000-4000-8000-000000000001
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:11Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000001","key":"eu:aaaaaaaa-0000-4000-8000-000000000001","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:12Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: clustermade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-plugininstallation
      uid: 4bad3afe-b13e-41e1-8835-addc6c9e636c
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1001"
        stackSlug: clustermade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:13Z", message: '{"id":"clustermade:grafana-clock-panel","key":"1001/grafana-clock-panel","stack":{"slug":"clustermade","id":"1001"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:12Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-accesspolicytoken
      uid: 51b15a40-f3eb-47f7-8c93-4bc45348500f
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
        createdAt: "2026-12-31T07:13:13Z"
        displayName: clustermade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000001
        name: clustermade
        region: eu
        updatedAt: "2026-12-31T07:13:13Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:13Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000001","key":"eu:bbbbbbbb-0000-4000-8000-000000000001","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:12.526635766Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:34Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:34Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000011
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade-1801293214
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:35Z"}
      name: clustermade-accesspolicyrotatingtoken
      uid: 65e4c7f7-840a-4875-b5eb-fd7ac1f445ce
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
        createdAt: "2026-12-31T07:13:34Z"
        deleteOnDestroy: true
        displayName: clustermade-1801293214
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T07:13:34Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000011
        lastRotationAt: "2026-12-31T07:13:34Z"
        name: clustermade-1801293214
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T07:13:34Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T07:13:34Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:13Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000011","key":"eu:bbbbbbbb-0000-4000-8000-000000000011","endpoint":"e22af143","credential":"f28d7a0d","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000002","key":"eu:bbbbbbbb-0000-4000-8000-000000000002","expiry":"2027-01-30T07:13:13Z"}],"mints":{"last":"2026-12-31T07:13:34.41987415Z","request":"200651a8"},"rotatedFor":"200651a8"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:13Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000002
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-privatedatasourceconnectnetwork
      uid: deb72a9a-3029-4926-a0eb-adabae06a9f7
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
        createdAt: "2026-12-31T07:13:13Z"
        displayName: clustermade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000002
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        stackIdentifier: "1001"
        updatedAt: "2026-12-31T07:13:13Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:13Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000002","key":"eu:aaaaaaaa-0000-4000-8000-000000000002","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:13Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:13Z"
        crossplane.io/external-name: clustermade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-stackserviceaccount
      uid: 2d7c2522-4ed7-4d31-93d7-b5ab5ca0766a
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
        - {lastTransitionTime: "2026-12-31T07:13:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:13Z", message: '{"id":"clustermade:1","key":"1001/1","stack":{"slug":"clustermade","id":"1001"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:14Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:14Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000002:clustermade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:15Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      uid: c67ed5df-285f-4336-a9a5-b9d4ea65d11b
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
        createdAt: "2026-12-31T07:13:14Z"
        displayName: clustermade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000004
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        updatedAt: "2026-12-31T07:13:14Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:14Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:14Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000004","key":"eu:bbbbbbbb-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:14.218641488Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:14Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:14Z"
        crossplane.io/external-name: "1"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clustermade-stackserviceaccounttoken
      uid: 0676e367-79e7-49c4-93a6-b71ef981480c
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
        - {lastTransitionTime: "2026-12-31T07:13:14Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:14Z", message: '{"id":"1","key":"1001/1","stack":{"slug":"clustermade","id":"1001"},"endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:14.267408685Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:34Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:34Z"
        crossplane.io/external-name: "3"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade-1801293214
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:14Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:35Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      uid: 678f279e-95f6-437c-98b7-6d8d727c229d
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
        expiration: 2027-01-30 07:13:34 +0000 UTC
        hasExpired: false
        id: "3"
        lastRotationAt: "2026-12-31T07:13:34Z"
        name: clustermade-1801293214
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T07:13:34Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:14Z", message: '{"id":"3","key":"1001/3","stack":{"slug":"clustermade","id":"1001"},"endpoint":"e22af143","credential":"f28d7a0d","former":[{"name":"2","key":"1001/2","parent":"clustermade:1:","expiry":"2027-01-30T07:13:14Z"}],"mints":{"last":"2026-12-31T07:13:34.53402345Z","request":"200651a8"},"rotatedFor":"200651a8"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:15Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clusterfound-plugin
      uid: dc5b90dd-39ac-467c-950a-73a08f9c482d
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1002"
        stackSlug: clusterfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:16Z", message: '{"id":"clusterfound:grafana-clock-panel","key":"1002/grafana-clock-panel","stack":{"slug":"clusterfound","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:15Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:30Z"}
      name: clusterfound-member
      uid: 8beeb80c-3a7d-4bd4-a903-717f350beca4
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
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:30Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:16Z", message: '{"id":"acme:clusterfound","key":"42:7002","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: clusterimported-stack
      uid: 919cc5af-e652-4082-8ba2-bafe31e69bfb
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
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:16Z", message: '{"id":"1003","name":"clusterimported","key":"1003","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: clusterimported-plugin
      uid: c837ee89-fd8e-4ba1-ac03-95a828694c32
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1003"
        stackSlug: clusterimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:16Z", message: '{"id":"clusterimported:grafana-clock-panel","key":"1003/grafana-clock-panel","stack":{"slug":"clusterimported","id":"1003"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: clusterimported-member
      uid: 280fa92d-9619-4e50-b1ee-848d3ceeb326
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
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:16Z", message: '{"id":"acme:clusterimported","key":"42:7003","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000003
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:16Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: clusterimported-policy
      uid: 1c205ea6-99cf-4a24-92d1-f8075cc58602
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
        createdAt: "2026-12-31T07:13:15Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000003
        name: clusterimported
        policyId: aaaaaaaa-0000-4000-8000-000000000003
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:15Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:17Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000003","key":"eu:aaaaaaaa-0000-4000-8000-000000000003","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:17Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:17Z"
        crossplane.io/external-name: acme:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-orgmember
      namespace: default
      uid: 41d20ecc-aa33-499d-9a0b-0b3ac89b745f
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
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:17Z", message: '{"id":"acme:namespacedmade","key":"42:7004","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:17Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:18Z"
        crossplane.io/external-name: namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-stack
      namespace: default
      uid: 0f69403a-1151-483b-b9be-34882510b22b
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
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:18Z", message: '{"id":"1004","name":"namespacedmade","key":"1004","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:17Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:17Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000004
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      uid: b23c22a0-8e16-4af1-aab4-89117dc68bbe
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
        createdAt: "2026-12-31T07:13:17Z"
        displayName: namespacedmade
        id: eu:aaaaaaaa-0000-4000-8000-000000000004
        name: namespacedmade
        policyId: aaaaaaaa-0000-4000-8000-000000000004
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:17Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:18Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000004","key":"eu:aaaaaaaa-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: namespacedmade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      uid: 84409707-e080-4af2-b584-59365b0ce69e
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1004"
        stackSlug: namespacedmade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:19Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:19Z", message: '{"id":"namespacedmade:grafana-clock-panel","key":"1004/grafana-clock-panel","stack":{"slug":"namespacedmade","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      uid: 3e4a6658-470f-4f53-806f-288360e9a7e1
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
        createdAt: "2026-12-31T07:13:19Z"
        displayName: namespacedmade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000007
        name: namespacedmade
        region: eu
        updatedAt: "2026-12-31T07:13:19Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:20Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000007","key":"eu:bbbbbbbb-0000-4000-8000-000000000007","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:19.186367435Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:34Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:34Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000012
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade-1801293214
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:34Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      uid: 2014fd03-2cc3-498d-a7cb-e2cc276e8538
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
        createdAt: "2026-12-31T07:13:34Z"
        deleteOnDestroy: true
        displayName: namespacedmade-1801293214
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T07:13:34Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000012
        lastRotationAt: "2026-12-31T07:13:34Z"
        name: namespacedmade-1801293214
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T07:13:34Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T07:13:34Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:20Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000012","key":"eu:bbbbbbbb-0000-4000-8000-000000000012","endpoint":"e22af143","credential":"f28d7a0d","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000006","key":"eu:bbbbbbbb-0000-4000-8000-000000000006","expiry":"2027-01-30T07:13:19Z"}],"mints":{"last":"2026-12-31T07:13:34.590706998Z","request":"200651a8"},"rotatedFor":"200651a8"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000005
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      uid: d1dfab2a-f9b8-457d-a645-bf14d40bcb7d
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
        createdAt: "2026-12-31T07:13:19Z"
        displayName: namespacedmade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000005
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        stackIdentifier: "1004"
        updatedAt: "2026-12-31T07:13:19Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:20Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000005","key":"eu:aaaaaaaa-0000-4000-8000-000000000005","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:19Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:19Z"
        crossplane.io/external-name: namespacedmade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      uid: 34d2517f-3161-434b-8ffb-0aa2071bd3fe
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
        - {lastTransitionTime: "2026-12-31T07:13:20Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:20Z", message: '{"id":"namespacedmade:1","key":"1004/1","stack":{"slug":"namespacedmade","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:21Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:21Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000009
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000005:namespacedmade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 4
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:22Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      uid: d950957e-d920-4281-973d-7e441ab38758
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
        createdAt: "2026-12-31T07:13:21Z"
        displayName: namespacedmade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000009
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        updatedAt: "2026-12-31T07:13:21Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:22Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:22Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000009","key":"eu:bbbbbbbb-0000-4000-8000-000000000009","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:20.994009198Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:21Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:21Z"
        crossplane.io/external-name: "1"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:31Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      uid: 306fbe65-cca4-4e0c-ad69-0d91eade6930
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
        - {lastTransitionTime: "2026-12-31T07:13:22Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:21Z", message: '{"id":"1","key":"1004/1","stack":{"slug":"namespacedmade","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:21.021743471Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:34Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:34Z"
        crossplane.io/external-name: "3"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade-1801293214
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:34Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:lastTransitionTime': {}, 'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:35Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      uid: c0f457b8-5095-4cc3-89d2-7a7ece07bd46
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
        expiration: 2027-01-30 07:13:34 +0000 UTC
        hasExpired: false
        id: "3"
        lastRotationAt: "2026-12-31T07:13:34Z"
        name: namespacedmade-1801293214
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T07:13:34Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:22Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:31Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:22Z", message: '{"id":"3","key":"1004/3","stack":{"slug":"namespacedmade","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d","former":[{"name":"2","key":"1004/2","parent":"namespacedmade:1:","expiry":"2027-01-30T07:13:22Z"}],"mints":{"last":"2026-12-31T07:13:34.653110709Z","request":"200651a8"},"rotatedFor":"200651a8"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:22Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:32Z"}
      name: namespacedfound-plugin
      namespace: default
      uid: 04ffa9d7-15b4-494e-9208-8acc45006560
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1005"
        stackSlug: namespacedfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:22Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"namespacedfound:grafana-clock-panel","key":"1005/grafana-clock-panel","stack":{"slug":"namespacedfound","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:22Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:32Z"}
      name: namespacedfound-member
      namespace: default
      uid: 90f13c86-ff97-485a-a575-ed3112ccc95f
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
        - {lastTransitionTime: "2026-12-31T07:13:22Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"acme:namespacedfound","key":"42:7005","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:22Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:33Z"}
      name: namespacedimported-stack
      namespace: default
      uid: e478cbd5-3ca2-4991-b79b-cbcf52df2c53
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
        - {lastTransitionTime: "2026-12-31T07:13:23Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"1006","name":"namespacedimported","key":"1006","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:32Z"}
      name: namespacedimported-plugin
      namespace: default
      uid: 17fd9abc-b7dd-428b-a292-8de6ace2305f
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
        installedVersion: 1.0.0
        latestVersion: 1.1.0
        managementStrategy: ""
        nextUpgradeAt: ""
        nextVersion: ""
        pluginId: "501"
        slug: grafana-clock-panel
        stackId: "1006"
        stackSlug: namespacedimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:23Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"namespacedimported:grafana-clock-panel","key":"1006/grafana-clock-panel","stack":{"slug":"namespacedimported","id":"1006"},"endpoint":"e22af143","credential":"f28d7a0d"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedimported
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:33Z"}
      name: namespacedimported-member
      namespace: default
      uid: 3fd95c41-8c4a-4469-a4b7-60833e83548c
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
        - {lastTransitionTime: "2026-12-31T07:13:23Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:32Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"acme:namespacedimported","key":"42:7006","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000006
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}, 'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"metrics:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:33Z"}
      name: namespacedimported-policy
      namespace: default
      uid: 2f018c8f-09ba-4263-ad64-c0070a776a89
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
        createdAt: "2026-12-31T07:13:22Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000006
        name: namespacedimported
        policyId: aaaaaaaa-0000-4000-8000-000000000006
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['metrics:write']
        updatedAt: "2026-12-31T07:13:22Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:23Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:33Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:23Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000006","key":"eu:aaaaaaaa-0000-4000-8000-000000000006","endpoint":"e22af143","credential":"f28d7a0d","org":"42"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:40Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:40Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000015
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801293220
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1798704815
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:35Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:35Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:40Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:40Z"}
      name: cluster-staged
      uid: 1ac99072-af15-414a-a75c-e343d99a6c5d
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        deleteOnDestroy: true
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        namePrefix: cluster-staged
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: cluster-staged
        namespace: default
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        createdAt: "2026-12-31T07:13:35Z"
        deleteOnDestroy: true
        displayName: cluster-staged-1798704815
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T08:13:35Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000015
        lastRotationAt: "2026-12-31T07:13:35Z"
        name: cluster-staged-1798704815
        namePrefix: cluster-staged
        nextRotationAt: "2026-12-31T07:13:40Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T07:13:35Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:35Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:35Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000015","key":"eu:bbbbbbbb-0000-4000-8000-000000000015","endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801293220","settings":"e3b0c442","sentAt":"2026-12-31T07:13:40.001445677Z"},"mints":{"last":"2026-12-31T07:13:40.001445677Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:45Z"
        crossplane.io/external-create-succeeded: "2026-12-31T07:13:45Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000017
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801293225
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1798704820
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:40Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: up.test, operation: Update, time: "2026-12-31T07:13:40Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:45Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:atProvider': {'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {'k:{"type":"Ownership"}': {'f:message': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:45Z"}
      name: namespaced-staged
      namespace: default
      uid: 9c94906c-a9ff-48b3-b186-496cc16c43de
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        deleteOnDestroy: true
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        namePrefix: namespaced-staged
        region: eu
      initProvider: {}
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespaced-staged
    status:
      atProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        createdAt: "2026-12-31T07:13:40Z"
        deleteOnDestroy: true
        displayName: namespaced-staged-1798704820
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T08:13:40Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000017
        lastRotationAt: "2026-12-31T07:13:40Z"
        name: namespaced-staged-1798704820
        namePrefix: namespaced-staged
        nextRotationAt: "2026-12-31T07:13:45Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T07:13:40Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:40Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:40Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:40Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000017","key":"eu:bbbbbbbb-0000-4000-8000-000000000017","endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801293225","settings":"e3b0c442","sentAt":"2026-12-31T07:13:45.00058478Z"},"mints":{"last":"2026-12-31T07:13:45.00058478Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:45Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:45Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:45Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-published
      uid: 03a9e083-7081-4bf5-a35a-1ea5af1f0d20
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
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
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        createdAt: "2026-12-31T07:13:45Z"
        displayName: cluster-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000019
        name: cluster-published
        region: eu
        updatedAt: "2026-12-31T07:13:45Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:45Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:45Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000019","key":"eu:bbbbbbbb-0000-4000-8000-000000000019","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:45.721697754Z"}}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:45Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:45Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:45Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-published
      namespace: default
      uid: 7829c1aa-e61b-4c1d-802f-f7f02cd2761a
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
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
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        createdAt: "2026-12-31T07:13:45Z"
        displayName: namespaced-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000020
        name: namespaced-published
        region: eu
        updatedAt: "2026-12-31T07:13:45Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000020","key":"eu:bbbbbbbb-0000-4000-8000-000000000020","endpoint":"e22af143","credential":"f28d7a0d","mints":{"last":"2026-12-31T07:13:45.919581346Z"}}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 2, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: 9c15b55e/clusterclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-stack
      uid: 4507e902-7ebb-4e7d-bca6-423b7a4fbb8e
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"clusterclaimed","settings":"081ca3ba","sentAt":"2026-12-31T07:13:46.135441253Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:cluster-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-policy
      uid: 083e3f63-c650-4191-95c8-f55214263e3c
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:cluster-claimed","settings":"34889da3","sentAt":"2026-12-31T07:13:46.124543773Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-account
      uid: 6a6f186f-2cde-4825-9e6b-f4e5f043038c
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"clusterfoundhost:claimed","settings":"c03c451d","stack":{"slug":"clusterfoundhost","id":"1007"},"sentAt":"2026-12-31T07:13:46.313213274Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-lost-token
      uid: b523fa99-c1a1-4c0c-9e37-ce552f54073d
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token","settings":"c642d690","sentAt":"2026-12-31T07:13:46.263444404Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundparent:1:cluster-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: cluster-lost-key
      uid: 3a75f897-006a-4540-8cbe-0f092c5911c5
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"clusterfoundparent:1:cluster-lost-key","settings":"5feceb66","stack":{"slug":"clusterfoundparent","id":"1008"},"sentAt":"2026-12-31T07:13:46.292337895Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: a3da543d/namespacedclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-stack
      namespace: default
      uid: 2da5cbcb-3f3c-4f9c-aa69-9b063dc48586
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"namespacedclaimed","settings":"44113524","sentAt":"2026-12-31T07:13:46.421564466Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:namespaced-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"metrics:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-policy
      namespace: default
      uid: e9a02943-4eed-4505-8689-c997036c1475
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:namespaced-claimed","settings":"8df9d0d2","sentAt":"2026-12-31T07:13:46.429426075Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-account
      namespace: default
      uid: 2f7efe7d-2f5d-45a2-a829-ab0488258bed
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"namespacedfoundhost:claimed","settings":"c03c451d","stack":{"slug":"namespacedfoundhost","id":"1009"},"sentAt":"2026-12-31T07:13:46.43574062Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-lost-token
      namespace: default
      uid: cb6acc17-1604-464e-bf69-b66c3f366e29
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token","settings":"94c777f3","sentAt":"2026-12-31T07:13:46.563608499Z"}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T07:13:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundparent:1:namespaced-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:initProvider': {}}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T07:13:46Z"}
      name: namespaced-lost-key
      namespace: default
      uid: e84ee8a0-809e-481e-ad9c-88658b41471d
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
    status:
      atProvider: {}
      conditions:
        - {lastTransitionTime: "2026-12-31T07:13:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","claim":{"name":"namespacedfoundparent:1:namespaced-lost-key","settings":"5feceb66","stack":{"slug":"namespacedfoundparent","id":"1010"},"sentAt":"2026-12-31T07:13:46.622331102Z"}}', reason: Recorded, status: "True", type: Ownership}
secrets:
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"c502a4b1-fc09-4ae4-9f60-9aea7988e10e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
      name: clustermade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clustermade-orgmember, uid: c502a4b1-fc09-4ae4-9f60-9aea7988e10e}
      uid: 35a6b646-99c1-4900-8918-1542b36ba536
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"81048428-641b-4cac-8f32-b7e1353ef230"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:12Z"}
      name: clustermade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clustermade-stack, uid: 81048428-641b-4cac-8f32-b7e1353ef230}
      uid: 45dcada7-f11c-4c5b-bd12-245a044a8251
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"7ecd7506-7592-4b52-b0c5-d1660d0976a5"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:11Z"}
      name: clustermade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clustermade-accesspolicy, uid: 7ecd7506-7592-4b52-b0c5-d1660d0976a5}
      uid: 1567fb14-5b76-4433-a000-933d9aed0e36
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4bad3afe-b13e-41e1-8835-addc6c9e636c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:12Z"}
      name: clustermade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clustermade-plugininstallation, uid: 4bad3afe-b13e-41e1-8835-addc6c9e636c}
      uid: 24bbe1e3-3604-4133-bc40-56a89dcd95cd
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d9d81182
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"51b15a40-f3eb-47f7-8c93-4bc45348500f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:13Z"}
      name: clustermade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: clustermade-accesspolicytoken, uid: 51b15a40-f3eb-47f7-8c93-4bc45348500f}
      uid: ffb8ee6f-0c52-416a-af0f-737b326a8dfd
    stringData:
      attribute.token: glc_simulated_00000001
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000001"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000001"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: a1e4e96a
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000011
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"65e4c7f7-840a-4875-b5eb-fd7ac1f445ce"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
      name: clustermade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: clustermade-accesspolicyrotatingtoken, uid: 65e4c7f7-840a-4875-b5eb-fd7ac1f445ce}
      uid: a160fd9f-a19b-4ae6-871c-4ef85e2b6cbc
    stringData:
      attribute.token: glc_simulated_00000011
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"deb72a9a-3029-4926-a0eb-adabae06a9f7"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:12Z"}
      name: clustermade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: clustermade-privatedatasourceconnectnetwork, uid: deb72a9a-3029-4926-a0eb-adabae06a9f7}
      uid: 437b0fe6-93f1-4112-acb8-682a4ad6b3b9
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2d7c2522-4ed7-4d31-93d7-b5ab5ca0766a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:12Z"}
      name: clustermade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: clustermade-stackserviceaccount, uid: 2d7c2522-4ed7-4d31-93d7-b5ab5ca0766a}
      uid: b1282058-2c75-421e-91ba-a4a3ca789ad4
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: fbae9b08
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"c67ed5df-285f-4336-a9a5-b9d4ea65d11b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: clustermade-privatedatasourceconnectnetworktoken, uid: c67ed5df-285f-4336-a9a5-b9d4ea65d11b}
      uid: 37d9d81f-aa06-42bf-9d22-42fe5efc231f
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0676e367-79e7-49c4-93a6-b71ef981480c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:14Z"}
      name: clustermade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: clustermade-stackserviceaccounttoken, uid: 0676e367-79e7-49c4-93a6-b71ef981480c}
      uid: a0c35a67-4900-44f8-9be8-e216ed71fe36
    stringData:
      attribute.key: glsa_simulated_00000003
      instanceCredentials: '{"auth":"glsa_simulated_00000003","url":"https://clustermade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 13bf17f7
        grafanacloud.crossplane.io/published-id: "3"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"678f279e-95f6-437c-98b7-6d8d727c229d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: clustermade-stackserviceaccountrotatingtoken, uid: 678f279e-95f6-437c-98b7-6d8d727c229d}
      uid: d61c09a2-4ab2-4eca-ab59-f25bd1dca933
    stringData:
      attribute.key: glsa_simulated_00000013
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"dc5b90dd-39ac-467c-950a-73a08f9c482d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: clusterfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterfound-plugin, uid: dc5b90dd-39ac-467c-950a-73a08f9c482d}
      uid: 9aac253f-9539-434f-9f91-96b7c3f17fb6
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"8beeb80c-3a7d-4bd4-a903-717f350beca4"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: clusterfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterfound-member, uid: 8beeb80c-3a7d-4bd4-a903-717f350beca4}
      uid: ca7e3505-909e-41c4-aeed-9cb3b2b3e19b
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"919cc5af-e652-4082-8ba2-bafe31e69bfb"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: clusterimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clusterimported-stack, uid: 919cc5af-e652-4082-8ba2-bafe31e69bfb}
      uid: d4d30988-4f87-430f-940f-8af75ef2b779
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"c837ee89-fd8e-4ba1-ac03-95a828694c32"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: clusterimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterimported-plugin, uid: c837ee89-fd8e-4ba1-ac03-95a828694c32}
      uid: fbed1499-dc3a-438b-91d7-c440a25564ea
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"280fa92d-9619-4e50-b1ee-848d3ceeb326"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:16Z"}
      name: clusterimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterimported-member, uid: 280fa92d-9619-4e50-b1ee-848d3ceeb326}
      uid: 10c66124-a1fa-456a-a3d4-06ca79dcd096
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1c205ea6-99cf-4a24-92d1-f8075cc58602"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
      name: clusterimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clusterimported-policy, uid: 1c205ea6-99cf-4a24-92d1-f8075cc58602}
      uid: f977a6b4-e1f9-4765-95bd-1a0c31545d83
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"41d20ecc-aa33-499d-9a0b-0b3ac89b745f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
      name: namespacedmade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedmade-orgmember, uid: 41d20ecc-aa33-499d-9a0b-0b3ac89b745f}
      uid: 848b7e5d-4669-43fd-a300-61c7299dd240
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0f69403a-1151-483b-b9be-34882510b22b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:18Z"}
      name: namespacedmade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedmade-stack, uid: 0f69403a-1151-483b-b9be-34882510b22b}
      uid: 32cb4d71-8b26-4d0c-8859-ea6790b14220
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"b23c22a0-8e16-4af1-aab4-89117dc68bbe"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:17Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedmade-accesspolicy, uid: b23c22a0-8e16-4af1-aab4-89117dc68bbe}
      uid: 7a267f5f-ca67-47f6-95f4-741c713d3363
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"84409707-e080-4af2-b584-59365b0ce69e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedmade-plugininstallation, uid: 84409707-e080-4af2-b584-59365b0ce69e}
      uid: 4183cdd6-f2b0-44d0-82ec-e3e9e39a9c9a
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 727db72b
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"3e4a6658-470f-4f53-806f-288360e9a7e1"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespacedmade-accesspolicytoken, uid: 3e4a6658-470f-4f53-806f-288360e9a7e1}
      uid: 64273da5-218c-44e3-ad26-44149c7ccc6e
    stringData:
      attribute.token: glc_simulated_00000007
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000007"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000007"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: "72707536"
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000012
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"2014fd03-2cc3-498d-a7cb-e2cc276e8538"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespacedmade-accesspolicyrotatingtoken, uid: 2014fd03-2cc3-498d-a7cb-e2cc276e8538}
      uid: 2cbf465e-d4bb-4e12-bd8b-a8076465ce22
    stringData:
      attribute.token: glc_simulated_00000012
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"d1dfab2a-f9b8-457d-a645-bf14d40bcb7d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: namespacedmade-privatedatasourceconnectnetwork, uid: d1dfab2a-f9b8-457d-a645-bf14d40bcb7d}
      uid: c7b50a00-2511-4f80-9a41-c373754f51dc
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"34d2517f-3161-434b-8ffb-0aa2071bd3fe"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:19Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespacedmade-stackserviceaccount, uid: 34d2517f-3161-434b-8ffb-0aa2071bd3fe}
      uid: 8d9807c7-a32e-4459-a478-3ead4dd5f60d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: ea53f514
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000009
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"d950957e-d920-4281-973d-7e441ab38758"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: namespacedmade-privatedatasourceconnectnetworktoken, uid: d950957e-d920-4281-973d-7e441ab38758}
      uid: 455d3a60-c5c8-45af-a178-a4d30fc712f1
    stringData:
      attribute.token: glc_simulated_00000009
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: e31ce8ae
        grafanacloud.crossplane.io/published-id: "1"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"306fbe65-cca4-4e0c-ad69-0d91eade6930"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:21Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespacedmade-stackserviceaccounttoken, uid: 306fbe65-cca4-4e0c-ad69-0d91eade6930}
      uid: fc97aac6-ad71-4cd7-ac00-e4bf6f96cd85
    stringData:
      attribute.key: glsa_simulated_00000008
      instanceCredentials: '{"auth":"glsa_simulated_00000008","url":"https://namespacedmade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: c902d66b
        grafanacloud.crossplane.io/published-id: "3"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"c0f457b8-5095-4cc3-89d2-7a7ece07bd46"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:34Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: namespacedmade-stackserviceaccountrotatingtoken, uid: c0f457b8-5095-4cc3-89d2-7a7ece07bd46}
      uid: 3b32e3c8-b92d-4bac-90f3-cefa91d71046
    stringData:
      attribute.key: glsa_simulated_00000014
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"04ffa9d7-15b4-494e-9208-8acc45006560"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedfound-plugin, uid: 04ffa9d7-15b4-494e-9208-8acc45006560}
      uid: e752ebd7-500e-4276-a216-a7718ed9902d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"90f13c86-ff97-485a-a575-ed3112ccc95f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedfound-member, uid: 90f13c86-ff97-485a-a575-ed3112ccc95f}
      uid: bdcc3942-de66-4254-8a00-889e09e11a79
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e478cbd5-3ca2-4991-b79b-cbcf52df2c53"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedimported-stack, uid: e478cbd5-3ca2-4991-b79b-cbcf52df2c53}
      uid: 9c5a95a4-ba62-4ce4-8772-c11550d1dabd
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"17fd9abc-b7dd-428b-a292-8de6ace2305f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedimported-plugin, uid: 17fd9abc-b7dd-428b-a292-8de6ace2305f}
      uid: 0c0f0134-16b4-4304-9883-d9b0620ecd85
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"3fd95c41-8c4a-4469-a4b7-60833e83548c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedimported-member, uid: 3fd95c41-8c4a-4469-a4b7-60833e83548c}
      uid: 036639e3-3687-44bf-88f0-3cf57ca23a10
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2f018c8f-09ba-4263-ad64-c0070a776a89"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:23Z"}
      name: namespacedimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedimported-policy, uid: 2f018c8f-09ba-4263-ad64-c0070a776a89}
      uid: d77d4ec1-cbc7-4a46-a8e1-4cd921d3a023
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 7436b137
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000015
        grafanacloud.crossplane.io/rotated-for: ""
        grafanacloud.crossplane.io/staged-id: eu:bbbbbbbb-0000-4000-8000-000000000016
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ac99072-af15-414a-a75c-e343d99a6c5d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:40Z"}
      name: cluster-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: cluster-staged, uid: 1ac99072-af15-414a-a75c-e343d99a6c5d}
      uid: 3e22e145-9d8e-45f7-850a-017619b0329e
    stringData:
      attribute.token: glc_simulated_00000015
      attribute.token.next: glc_simulated_00000016
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 72f33bae
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000017
        grafanacloud.crossplane.io/rotated-for: ""
        grafanacloud.crossplane.io/staged-id: eu:bbbbbbbb-0000-4000-8000-000000000018
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"9c94906c-a9ff-48b3-b186-496cc16c43de"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:45Z"}
      name: namespaced-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespaced-staged, uid: 9c94906c-a9ff-48b3-b186-496cc16c43de}
      uid: 6d2bb739-8dfc-4237-9ece-dc1bdad7bc97
    stringData:
      attribute.token: glc_simulated_00000017
      attribute.token.next: glc_simulated_00000018
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 5384bd2c
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000019
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"03a9e083-7081-4bf5-a35a-1ea5af1f0d20"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:45Z"}
      name: cluster-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-published, uid: 03a9e083-7081-4bf5-a35a-1ea5af1f0d20}
      uid: c7009977-4abe-4d05-af50-b020d162305f
    stringData:
      attribute.token: glc_simulated_00000019
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000019"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000019"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d26c2645
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000020
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7829c1aa-e61b-4c1d-802f-f7f02cd2761a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-published, uid: 7829c1aa-e61b-4c1d-802f-f7f02cd2761a}
      uid: b0da4e5b-8137-4792-b259-8d1412a225cd
    stringData:
      attribute.token: glc_simulated_00000020
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000020"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000020"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4507e902-7ebb-4e7d-bca6-423b7a4fbb8e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: cluster-claimed-stack, uid: 4507e902-7ebb-4e7d-bca6-423b7a4fbb8e}
      uid: 7a0c3da1-b6de-49c7-87fe-08effb49671c
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"083e3f63-c650-4191-95c8-f55214263e3c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: cluster-claimed-policy, uid: 083e3f63-c650-4191-95c8-f55214263e3c}
      uid: 69a6904d-c8df-43aa-92df-a3cd0ae5ca88
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"6a6f186f-2cde-4825-9e6b-f4e5f043038c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: cluster-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: cluster-claimed-account, uid: 6a6f186f-2cde-4825-9e6b-f4e5f043038c}
      uid: 30f87e7c-6739-4e96-b703-c1ec20b8339b
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"b523fa99-c1a1-4c0c-9e37-ce552f54073d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: cluster-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-lost-token, uid: b523fa99-c1a1-4c0c-9e37-ce552f54073d}
      uid: 7ccf5d26-086c-4d98-932e-edfba7bc34a4
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"3a75f897-006a-4540-8cbe-0f092c5911c5"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: cluster-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: cluster-lost-key, uid: 3a75f897-006a-4540-8cbe-0f092c5911c5}
      uid: fc2ecc83-a035-44a2-8921-ec387d294331
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2da5cbcb-3f3c-4f9c-aa69-9b063dc48586"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespaced-claimed-stack, uid: 2da5cbcb-3f3c-4f9c-aa69-9b063dc48586}
      uid: 33fc1d84-17db-4731-8d55-86305f51f01c
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e9a02943-4eed-4505-8689-c997036c1475"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespaced-claimed-policy, uid: e9a02943-4eed-4505-8689-c997036c1475}
      uid: 9ad86124-d388-4d45-8f49-304ec146ed85
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2f7efe7d-2f5d-45a2-a829-ab0488258bed"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespaced-claimed-account, uid: 2f7efe7d-2f5d-45a2-a829-ab0488258bed}
      uid: 57c364b1-a047-427b-bf78-e9be5c14ef61
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"cb6acc17-1604-464e-bf69-b66c3f366e29"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-lost-token, uid: cb6acc17-1604-464e-bf69-b66c3f366e29}
      uid: acfd6a22-5b28-4e38-b954-9522aab435d7
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e84ee8a0-809e-481e-ad9c-88658b41471d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T07:13:46Z"}
      name: namespaced-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespaced-lost-key, uid: e84ee8a0-809e-481e-ad9c-88658b41471d}
      uid: 9ad1dde5-cbd5-4e42-bdb3-648219f1e680
    type: connection.crossplane.io/v1alpha1
