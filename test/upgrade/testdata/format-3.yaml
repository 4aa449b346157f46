# Recorded by TestRecord. DO NOT EDIT.
recordedAt: "2026-12-31T18:04:50Z"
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
    - {ID: 1001, Slug: foundinstance, Name: foundinstance, URL: 'https://foundinstance.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1002, Slug: clustermade, Name: clustermade, URL: 'https://clustermade.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1003, Slug: clusterfound, Name: clusterfound, URL: 'https://clusterfound.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1004, Slug: clusterimported, Name: clusterimported, URL: 'https://clusterimported.grafana.net', Description: Made in the portal, Region: eu, Status: active, Labels: {team: a}, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1005, Slug: namespacedmade, Name: namespacedmade, URL: 'https://namespacedmade.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1006, Slug: namespacedfound, Name: namespacedfound, URL: 'https://namespacedfound.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1007, Slug: namespacedimported, Name: namespacedimported, URL: 'https://namespacedimported.grafana.net', Description: Made in the portal, Region: eu, Status: active, Labels: {team: a}, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1008, Slug: clusterfoundhost, Name: clusterfoundhost, URL: 'https://clusterfoundhost.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1009, Slug: clusterfoundparent, Name: clusterfoundparent, URL: 'https://clusterfoundparent.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1010, Slug: namespacedfoundhost, Name: namespacedfoundhost, URL: 'https://namespacedfoundhost.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1011, Slug: namespacedfoundparent, Name: namespacedfoundparent, URL: 'https://namespacedfoundparent.grafana.net', Description: "", Region: us, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1012, Slug: clusterclaimed, Name: clusterclaimed, URL: 'https://clusterclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
    - {ID: 1013, Slug: namespacedclaimed, Name: namespacedclaimed, URL: 'https://namespacedclaimed.grafana.net', Description: "", Region: eu, Status: active, Labels: null, DeleteProtection: false, RunningVersion: ""}
  policies:
    - {ID: aaaaaaaa-0000-4000-8000-000000000001, Region: eu, Name: clustermade, DisplayName: clustermade, Scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000002, Region: eu, Name: clustermade-network, DisplayName: clustermade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1002", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000003, Region: eu, Name: clusterimported, DisplayName: Made in the portal, Scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000004, Region: eu, Name: namespacedmade, DisplayName: namespacedmade, Scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000005, Region: eu, Name: namespacedmade-network, DisplayName: namespacedmade-network, Scopes: ['set:pdc-signing'], Realms: [{Type: stack, Identifier: "1005", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000006, Region: eu, Name: namespacedimported, DisplayName: Made in the portal, Scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: [192.0.2.0/24]}
    - {ID: aaaaaaaa-0000-4000-8000-000000000007, Region: eu, Name: found-for-staging, DisplayName: found-for-staging, Scopes: null, Realms: null, AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000008, Region: eu, Name: found-parent, DisplayName: found-parent, Scopes: null, Realms: null, AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000009, Region: eu, Name: cluster-claimed, DisplayName: cluster-claimed, Scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
    - {ID: aaaaaaaa-0000-4000-8000-000000000010, Region: eu, Name: namespaced-claimed, DisplayName: namespaced-claimed, Scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write'], Realms: [{Type: org, Identifier: "42", Selectors: null}], AllowedSubnets: null}
  accounts:
    - {ID: 1, Stack: foundinstance, Name: found-admin, Role: Viewer, Disabled: false}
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
    - {ID: bbbbbbbb-0000-4000-8000-000000000001, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801332228, DisplayName: clustermade-1801332228, Secret: glc_simulated_00000001, CreatedAt: "2026-12-31T18:03:50.735Z", ExpiresAt: "2027-01-30T18:03:49Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000002, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade, DisplayName: clustermade, Secret: glc_simulated_00000002, CreatedAt: "2026-12-31T18:03:50.934Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000004, Parent: aaaaaaaa-0000-4000-8000-000000000002, Name: clustermade-network, DisplayName: clustermade-network, Secret: glc_simulated_00000004, CreatedAt: "2026-12-31T18:03:54.734Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000007, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade, DisplayName: namespacedmade, Secret: glc_simulated_00000007, CreatedAt: "2026-12-31T18:04:03.934Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000008, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801332241, DisplayName: namespacedmade-1801332241, Secret: glc_simulated_00000008, CreatedAt: "2026-12-31T18:04:04.134Z", ExpiresAt: "2027-01-30T18:04:03Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000010, Parent: aaaaaaaa-0000-4000-8000-000000000005, Name: namespacedmade-network, DisplayName: namespacedmade-network, Secret: glc_simulated_00000010, CreatedAt: "2026-12-31T18:04:07.934Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "3", Parent: 'foundinstance:1', Name: clustermade-1801332251, DisplayName: "", Secret: glsa_simulated_00000013, CreatedAt: "2026-12-31T18:04:12Z", ExpiresAt: "2027-01-30T18:04:12Z"}
    - {ID: "3", Parent: 'clustermade:1', Name: clustermade-1801332251, DisplayName: "", Secret: glsa_simulated_00000014, CreatedAt: "2026-12-31T18:04:12Z", ExpiresAt: "2027-01-30T18:04:12Z"}
    - {ID: "4", Parent: 'foundinstance:1', Name: namespacedmade-1801332251, DisplayName: "", Secret: glsa_simulated_00000015, CreatedAt: "2026-12-31T18:04:12Z", ExpiresAt: "2027-01-30T18:04:12Z"}
    - {ID: "3", Parent: 'namespacedmade:1', Name: namespacedmade-1801332252, DisplayName: "", Secret: glsa_simulated_00000016, CreatedAt: "2026-12-31T18:04:13Z", ExpiresAt: "2027-01-30T18:04:13Z"}
    - {ID: "4", Parent: 'clustermade:1', Name: clustermade, DisplayName: "", Secret: glsa_simulated_00000017, CreatedAt: "2026-12-31T18:04:17Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "4", Parent: 'namespacedmade:1', Name: namespacedmade, DisplayName: "", Secret: glsa_simulated_00000018, CreatedAt: "2026-12-31T18:04:17Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000019, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801332268, DisplayName: clustermade-1801332268, Secret: glc_simulated_00000019, CreatedAt: "2026-12-31T18:04:29.395Z", ExpiresAt: "2027-01-30T18:04:29Z"}
    - {ID: "5", Parent: 'foundinstance:1', Name: clustermade-1801332268, DisplayName: "", Secret: glsa_simulated_00000020, CreatedAt: "2026-12-31T18:04:29Z", ExpiresAt: "2027-01-30T18:04:29Z"}
    - {ID: "6", Parent: 'foundinstance:1', Name: namespacedmade-1801332269, DisplayName: "", Secret: glsa_simulated_00000021, CreatedAt: "2026-12-31T18:04:29Z", ExpiresAt: "2027-01-30T18:04:29Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000022, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801332269, DisplayName: namespacedmade-1801332269, Secret: glc_simulated_00000022, CreatedAt: "2026-12-31T18:04:30.395Z", ExpiresAt: "2027-01-30T18:04:29Z"}
    - {ID: "5", Parent: 'clustermade:1', Name: clustermade-1801332269, DisplayName: "", Secret: glsa_simulated_00000023, CreatedAt: "2026-12-31T18:04:30Z", ExpiresAt: "2027-01-30T18:04:30Z"}
    - {ID: "5", Parent: 'namespacedmade:1', Name: namespacedmade-1801332269, DisplayName: "", Secret: glsa_simulated_00000024, CreatedAt: "2026-12-31T18:04:31Z", ExpiresAt: "2027-01-30T18:04:31Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000025, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1798743871, DisplayName: cluster-staged-1798743871, Secret: glc_simulated_00000025, CreatedAt: "2026-12-31T18:04:32.594Z", ExpiresAt: "2026-12-31T19:04:32Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000026, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1801332277, DisplayName: cluster-staged-1801332277, Secret: glc_simulated_00000026, CreatedAt: "2026-12-31T18:04:37.207Z", ExpiresAt: "2027-01-30T18:04:37Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000027, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1798743877, DisplayName: namespaced-staged-1798743877, Secret: glc_simulated_00000027, CreatedAt: "2026-12-31T18:04:37.807Z", ExpiresAt: "2026-12-31T19:04:37Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000028, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1801332282, DisplayName: namespaced-staged-1801332282, Secret: glc_simulated_00000028, CreatedAt: "2026-12-31T18:04:42.206Z", ExpiresAt: "2027-01-30T18:04:42Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000029, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-published, DisplayName: cluster-published, Secret: glc_simulated_00000029, CreatedAt: "2026-12-31T18:04:43.654Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000030, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-published, DisplayName: namespaced-published, Secret: glc_simulated_00000030, CreatedAt: "2026-12-31T18:04:44.254Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000031, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-lost-token, DisplayName: cluster-lost-token, Secret: glc_simulated_00000031, CreatedAt: "2026-12-31T18:04:48.454Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000032, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-lost-token, DisplayName: namespaced-lost-token, Secret: glc_simulated_00000032, CreatedAt: "2026-12-31T18:04:49.654Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'clusterfoundparent:1', Name: cluster-lost-key, DisplayName: "", Secret: glsa_simulated_00000033, CreatedAt: "2026-12-31T18:04:50Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'namespacedfoundparent:1', Name: namespaced-lost-key, DisplayName: "", Secret: glsa_simulated_00000034, CreatedAt: "2026-12-31T18:04:50Z", ExpiresAt: "0001-01-01T00:00:00Z"}
  monitoring:
    clustermade: {Key: glc_simulated_00000002, AccessTokens: [simulated-access-00000001]}
    namespacedmade: {Key: glc_simulated_00000007, AccessTokens: [simulated-access-00000002]}
objects:
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:46Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:46Z"
        crossplane.io/external-name: acme:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:43Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:18Z"}
      name: clustermade-orgmember
      uid: c4b1239a-1190-421a-bbfc-da3f27628814
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        role: Viewer
        user: clustermade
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
        - {lastTransitionTime: "2026-12-31T18:03:47Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:18Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:46Z", message: '{"id":"acme:clustermade","key":"42:7001","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"c6e0fc14","secret":"default/clustermade-orgmember"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:46Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:46Z"
        crossplane.io/external-name: clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:43Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:25Z"}
      name: clustermade-stack
      uid: 4e969cc2-0a58-4223-ad16-fd9bc613eca3
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        name: clustermade
        regionSlug: eu
        slug: clustermade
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
        alertmanagerUserId: 601002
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
        fleetManagementUserId: 701002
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
        graphiteUserId: 201002
        id: "1002"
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
        logsUserId: 301002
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
        profilesUserId: 501002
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
        prometheusUserId: 101002
        regionSlug: eu
        slug: clustermade
        smUrl: http://grafana-cloud.invalid/sm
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
        tracesUserId: 401002
        url: https://clustermade.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:48Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:25Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:46Z", message: '{"id":"1002","name":"clustermade","key":"1002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"inEffect":"82067e6c","secret":"default/clustermade-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:46Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:46Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/copied: display_name:7cd4667a:4b0d7212
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:43Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:47Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:19Z"}
      name: clustermade-accesspolicy
      uid: 0a843057-7bd7-44c3-9b94-41000517d4fe
    spec:
      deletionPolicy: Delete
      forProvider:
        displayName: clustermade
        name: clustermade
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-accesspolicy
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T18:03:46Z"
        displayName: clustermade
        id: eu:aaaaaaaa-0000-4000-8000-000000000001
        name: clustermade
        policyId: aaaaaaaa-0000-4000-8000-000000000001
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T18:03:46Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:47Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:19Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:46Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000001","key":"eu:aaaaaaaa-0000-4000-8000-000000000001","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"e6c25e57","secret":"default/clustermade-accesspolicy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:49Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:50Z"
        crossplane.io/external-name: clustermade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:50Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:19Z"}
      name: clustermade-plugininstallation
      uid: c0a347a9-355b-467b-b7c3-fb531facfad8
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        slug: grafana-clock-panel
        stackSlug: clustermade
        version: 1.0.0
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1002"
        stackSlug: clustermade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:52Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:19Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:50Z", message: '{"id":"clustermade:grafana-clock-panel","key":"1002/grafana-clock-panel","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:03:53Z"},"origin":"own","inEffect":"b497d674","secret":"default/clustermade-plugininstallation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:49Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:50Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/copied: display_name:7cd4667a:c6a4297b
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:22Z"}
      name: clustermade-accesspolicytoken
      uid: b4e318df-80af-4884-a199-471e8ef7c775
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        accessPolicyRef: {name: clustermade-accesspolicy}
        displayName: clustermade
        name: clustermade
        region: eu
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
        createdAt: "2026-12-31T18:03:50Z"
        displayName: clustermade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000002
        name: clustermade
        region: eu
        updatedAt: "2026-12-31T18:03:50Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:52Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:22Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:50Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000002","key":"eu:bbbbbbbb-0000-4000-8000-000000000002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:03:48.481867695Z"},"origin":"own","inEffect":"cb2e7098","secret":"default/clustermade-accesspolicytoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:28Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:29Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000019
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade-1801332268
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:28Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:31Z"}
      name: clustermade-accesspolicyrotatingtoken
      uid: ebde3b01-480c-41a9-8c9e-838c91c27d60
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000001
        deleteOnDestroy: true
        earlyRotationWindow: 24h
        expireAfter: 720h
        namePrefix: clustermade
        region: eu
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
        createdAt: "2026-12-31T18:04:29Z"
        deleteOnDestroy: true
        displayName: clustermade-1801332268
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T18:04:29Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000019
        lastRotationAt: "2026-12-31T18:04:29Z"
        name: clustermade-1801332268
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T18:04:29Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T18:04:29Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:52Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:23Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:50Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000019","key":"eu:bbbbbbbb-0000-4000-8000-000000000019","endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000001","key":"eu:bbbbbbbb-0000-4000-8000-000000000001","expiry":"2027-01-30T18:03:49Z"}],"mints":{"last":"2026-12-31T18:04:28.98927525Z","request":"200651a8"},"rotatedFor":"200651a8","origin":"own","stated":["delete_on_destroy"],"inEffect":"ebd41d12","secret":"default/clustermade-accesspolicyrotatingtoken","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000001","delete_on_destroy":true,"early_rotation_window":"24h","expire_after":"720h","name_prefix":"clustermade","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:49Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:50Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/copied: display_name:97811fa4:94b60028
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:51Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:20Z"}
      name: clustermade-privatedatasourceconnectnetwork
      uid: 168a7d0d-8040-4b32-aea0-1924f5d48b6a
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        displayName: clustermade-network
        name: clustermade-network
        region: eu
        stackIdentifier: "1002"
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-privatedatasourceconnectnetwork
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T18:03:50Z"
        displayName: clustermade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000002
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        stackIdentifier: "1002"
        updatedAt: "2026-12-31T18:03:50Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:51Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:20Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:50Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000002","key":"eu:aaaaaaaa-0000-4000-8000-000000000002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"dbab1934","secret":"default/clustermade-privatedatasourceconnectnetwork"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:50Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:51Z"
        crossplane.io/external-name: clustermade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:48Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:51Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:20Z"}
      name: clustermade-stackserviceaccount
      uid: 4067c348-4e9b-4297-9374-6d68ba318731
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        name: clustermade
        role: Admin
        stackSlug: clustermade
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
        - {lastTransitionTime: "2026-12-31T18:03:52Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:20Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:51Z", message: '{"id":"clustermade:1","key":"1002/1","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"e15be5bf","secret":"default/clustermade-stackserviceaccount"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:53Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:54Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/copied: display_name:97811fa4:0b7caaf5
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000002:clustermade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:23Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      uid: 5680c6b9-e47d-4331-96bc-686773cc923a
    spec:
      deletionPolicy: Delete
      forProvider:
        displayName: clustermade-network
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        pdcNetworkRef: {name: clustermade-privatedatasourceconnectnetwork}
        region: eu
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-privatedatasourceconnectnetworktoken
        namespace: default
    status:
      atProvider:
        createdAt: "2026-12-31T18:03:54Z"
        displayName: clustermade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000004
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        updatedAt: "2026-12-31T18:03:54Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:56Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:23Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:54Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000004","key":"eu:bbbbbbbb-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:03:52.97581321Z"},"origin":"own","inEffect":"3aef1bc8","secret":"default/clustermade-privatedatasourceconnectnetworktoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: sm.grafana.crossplane.io/v1alpha1
    kind: Installation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:54Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:54Z"
        crossplane.io/external-name: http://grafana-cloud.invalid/sm;1002
        grafanacloud.crossplane.io/copied: stack_sm_api_url:d1223797:e2979183
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:metricsPublisherKeySecretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:stackSmApiUrl': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:54Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:smAccessToken': {}, 'f:stackId': {}, 'f:stackSmApiUrl': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:20Z"}
      name: clustermade-installation
      uid: b960743a-380c-4df4-8877-b2062cf820a9
    spec:
      deletionPolicy: Delete
      forProvider:
        cloudStackRef: {name: clustermade-stack}
        metricsPublisherKeySecretRef: {key: attribute.token, name: clustermade-accesspolicytoken, namespace: default}
        stackId: "1002"
        stackSmApiUrl: http://grafana-cloud.invalid/sm
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-installation
        namespace: default
    status:
      atProvider:
        id: http://grafana-cloud.invalid/sm;1002
        smAccessToken: ""
        stackId: "1002"
        stackSmApiUrl: http://grafana-cloud.invalid/sm
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:54Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:20Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:53Z", message: '{"id":"http://grafana-cloud.invalid/sm;1002","key":"1002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:03:54.1508752Z","request":"86d7f27e"},"registration":{"sent":"86d7f27e","done":"86d7f27e"},"origin":"own","inEffect":"e93de560","secret":"default/clustermade-installation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: oss.grafana.crossplane.io/v1alpha1
    kind: ServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:29Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: d609050f/:1:clustermade-1801332268
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:28Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:30Z"}
      name: clustermade-serviceaccountrotatingtoken
      uid: b5bda14a-eb5d-4323-a682-3e7f680bd0a0
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: clustermade
        secondsToLive: 2592000
        serviceAccountId: "1"
      managementPolicies:
        - '*'
      providerConfigRef:
        name: default
      writeConnectionSecretToRef:
        name: clustermade-serviceaccountrotatingtoken
        namespace: default
    status:
      atProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        expiration: "2027-01-30T18:04:29.000Z"
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T18:04:29Z"
        name: clustermade-1801332268
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T18:04:29Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: "1"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:53Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:19Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:53Z", message: '{"id":"5","key":"5","endpoint":"933363f8","credential":"24f7c096","former":[{"name":"1"},{"name":"3","key":"3","parent":":1:","expiry":"2027-01-30T18:04:12Z"}],"mints":{"last":"2026-12-31T18:04:28.994548276Z","extra":["2026-12-31T18:04:28.994548276Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"785198de","secret":"default/clustermade-serviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"clustermade","seconds_to_live":2592000,"service_account_id":"1"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:16Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:17Z"
        crossplane.io/external-name: "4"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade
        grafanacloud.crossplane.io/revoke: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:17Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:18Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:20Z"}
      name: clustermade-stackserviceaccounttoken
      uid: 0dc24456-cfd8-445b-97b8-b25c261899a4
    spec:
      deletionPolicy: Delete
      forProvider:
        name: clustermade
        serviceAccountId: clustermade:1
        stackSlug: clustermade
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
        id: "4"
        name: clustermade
        secondsToLive: 0
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:17Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:20Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:55Z", message: '{"id":"4","key":"1002/4","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"1"}],"mints":{"last":"2026-12-31T18:04:15.15835627Z","request":"200651a8"},"revocation":{"request":"200651a8"},"origin":"own","inEffect":"212ef19d","secret":"default/clustermade-stackserviceaccounttoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:30Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade-1801332269
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:52Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:28Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:30Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:31Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      uid: 6c154ba1-48da-4b5c-9ffc-05e6bec7fc5c
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: clustermade
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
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
        expiration: 2027-01-30 18:04:30 +0000 UTC
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T18:04:30Z"
        name: clustermade-1801332269
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T18:04:30Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:56Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:23Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:55Z", message: '{"id":"5","key":"1002/5","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"2"},{"name":"3","key":"1002/3","parent":"clustermade:1:","expiry":"2027-01-30T18:04:12Z"}],"mints":{"last":"2026-12-31T18:04:29.00318189Z","extra":["2026-12-31T18:04:29.00318189Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"eff0959f","secret":"default/clustermade-stackserviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"clustermade","seconds_to_live":2592000,"service_account_id":"clustermade:1","stack_slug":"clustermade"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterfound:grafana-clock-panel
        grafanacloud.crossplane.io/found: clusterfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:21Z"}
      name: clusterfound-plugin
      uid: eaa1aa53-44ee-48b8-96ef-f3be0e856683
    spec:
      deletionPolicy: Delete
      forProvider:
        slug: grafana-clock-panel
        stackSlug: clusterfound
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1003"
        stackSlug: clusterfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:56Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:21Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:56Z", message: '{"id":"clusterfound:grafana-clock-panel","key":"1003/grafana-clock-panel","stack":{"slug":"clusterfound","id":"1003"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:03:57Z"},"origin":"found","inEffect":"706456d2","secret":"default/clusterfound-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterfound
        grafanacloud.crossplane.io/found: acme:clusterfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:21Z"}
      name: clusterfound-member
      uid: 16ed7490-1b56-4de9-93e5-8ffd00022bb7
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        role: Editor
        user: clusterfound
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
        - {lastTransitionTime: "2026-12-31T18:03:57Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:21Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:57Z", message: '{"id":"acme:clusterfound","key":"42:7002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","inEffect":"0ab3e175","secret":"default/clusterfound-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported
        grafanacloud.crossplane.io/copied: description:ecebb1a6:b5184c27 labels:d9db7d37:b5184c27
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:58Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:27Z"}
      name: clusterimported-stack
      uid: a7bf2e93-4259-4710-b33c-e8b5e8b8e4eb
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        description: Made in the portal
        labels: {team: a}
        name: clusterimported
        regionSlug: eu
        slug: clusterimported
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
        alertmanagerUserId: 601004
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
        fleetManagementUserId: 701004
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
        graphiteUserId: 201004
        id: "1004"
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
        logsUserId: 301004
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
        profilesUserId: 501004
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
        prometheusUserId: 101004
        regionSlug: eu
        slug: clusterimported
        smUrl: http://grafana-cloud.invalid/sm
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
        tracesUserId: 401004
        url: https://clusterimported.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:58Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:27Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:58Z", message: '{"id":"1004","name":"clusterimported","key":"1004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"inEffect":"ee8722d4","secret":"default/clusterimported-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:21Z"}
      name: clusterimported-plugin
      uid: 352248b5-e0e4-46fb-8e37-6c46f8bd2e44
    spec:
      deletionPolicy: Delete
      forProvider:
        slug: grafana-clock-panel
        stackSlug: clusterimported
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1004"
        stackSlug: clusterimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:57Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:21Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:57Z", message: '{"id":"clusterimported:grafana-clock-panel","key":"1004/grafana-clock-panel","stack":{"slug":"clusterimported","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:03:58Z"},"origin":"own","inEffect":"9b96aa7f","secret":"default/clusterimported-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterimported
        grafanacloud.crossplane.io/copied: receive_billing_emails:b5bea41b:59abd30f
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:21Z"}
      name: clusterimported-member
      uid: 1d90b379-11b8-4b70-a2e8-666fcc61c898
    spec:
      deletionPolicy: Delete
      forProvider:
        org: acme
        receiveBillingEmails: true
        role: Editor
        user: clusterimported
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
        - {lastTransitionTime: "2026-12-31T18:03:57Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:21Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:57Z", message: '{"id":"acme:clusterimported","key":"42:7003","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"cf61c4c3","secret":"default/clusterimported-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000003
        grafanacloud.crossplane.io/copied: conditions:2251a911:10e538bf display_name:ecebb1a6:10e538bf
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:56Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:22Z"}
      name: clusterimported-policy
      uid: 504018be-1961-4bf1-b09d-be3bfb8fb335
    spec:
      deletionPolicy: Delete
      forProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        displayName: Made in the portal
        name: clusterimported
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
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
        createdAt: "2026-12-31T18:03:56Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000003
        name: clusterimported
        policyId: aaaaaaaa-0000-4000-8000-000000000003
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T18:03:56Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:03:57Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:22Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:57Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000003","key":"eu:aaaaaaaa-0000-4000-8000-000000000003","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"143af04c","secret":"default/clusterimported-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:58Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:59Z"
        crossplane.io/external-name: acme:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:58Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:59Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:22Z"}
      name: namespacedmade-orgmember
      namespace: default
      uid: 9a8d2fe9-3486-4486-8784-e1af10776ae3
    spec:
      forProvider:
        org: acme
        role: Viewer
        user: namespacedmade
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
        - {lastTransitionTime: "2026-12-31T18:04:00Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:22Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:59Z", message: '{"id":"acme:namespacedmade","key":"42:7004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"422c1ad6","secret":"default/namespacedmade-orgmember"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:59Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:59Z"
        crossplane.io/external-name: namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:58Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:03:59Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:28Z"}
      name: namespacedmade-stack
      namespace: default
      uid: d9eb740c-b406-4c3e-9f24-1f7709d3f051
    spec:
      forProvider:
        deleteProtection: false
        name: namespacedmade
        regionSlug: eu
        slug: namespacedmade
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
        alertmanagerUserId: 601005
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
        fleetManagementUserId: 701005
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
        graphiteUserId: 201005
        id: "1005"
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
        logsUserId: 301005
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
        profilesUserId: 501005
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
        prometheusUserId: 101005
        regionSlug: eu
        slug: namespacedmade
        smUrl: http://grafana-cloud.invalid/sm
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
        tracesUserId: 401005
        url: https://namespacedmade.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:01Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:28Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:59Z", message: '{"id":"1005","name":"namespacedmade","key":"1005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"inEffect":"888b2250","secret":"default/namespacedmade-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:03:59Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:03:59Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/copied: display_name:f3b3a822:d29af175
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:03:58Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:00Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:23Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      uid: 94f6f69d-652c-4797-83cc-8f873093e0f9
    spec:
      forProvider:
        displayName: namespacedmade
        name: namespacedmade
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-accesspolicy
    status:
      atProvider:
        createdAt: "2026-12-31T18:03:59Z"
        displayName: namespacedmade
        id: eu:aaaaaaaa-0000-4000-8000-000000000004
        name: namespacedmade
        policyId: aaaaaaaa-0000-4000-8000-000000000004
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T18:03:59Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:00Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:23Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:03:59Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000004","key":"eu:aaaaaaaa-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"f198c0c2","secret":"default/namespacedmade-accesspolicy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:02Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:03Z"
        crossplane.io/external-name: namespacedmade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:03Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:23Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      uid: 302a3c1f-f5f1-42a9-8110-f8cd34c34fba
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        slug: grafana-clock-panel
        stackSlug: namespacedmade
        version: 1.0.0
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1005"
        stackSlug: namespacedmade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:04Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:23Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:03Z", message: '{"id":"namespacedmade:grafana-clock-panel","key":"1005/grafana-clock-panel","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:04:05Z"},"origin":"own","inEffect":"1aef4a65","secret":"default/namespacedmade-plugininstallation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:02Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:03Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/copied: display_name:f3b3a822:0afa81f8
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:05Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:27Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      uid: 75b71835-7351-4559-9264-88799a8fc1ae
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        accessPolicyRef: {name: namespacedmade-accesspolicy}
        displayName: namespacedmade
        name: namespacedmade
        region: eu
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
        createdAt: "2026-12-31T18:04:03Z"
        displayName: namespacedmade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000007
        name: namespacedmade
        region: eu
        updatedAt: "2026-12-31T18:04:03Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:05Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:27Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:03Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000007","key":"eu:bbbbbbbb-0000-4000-8000-000000000007","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:04:01.717592572Z"},"origin":"own","inEffect":"02017174","secret":"default/namespacedmade-accesspolicytoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:30Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000022
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade-1801332269
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:30Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:31Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      uid: 573ec554-6e3d-4809-9bd1-5469d45f91ce
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000004
        deleteOnDestroy: true
        earlyRotationWindow: 24h
        expireAfter: 720h
        namePrefix: namespacedmade
        region: eu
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
        createdAt: "2026-12-31T18:04:30Z"
        deleteOnDestroy: true
        displayName: namespacedmade-1801332269
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T18:04:29Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000022
        lastRotationAt: "2026-12-31T18:04:30Z"
        name: namespacedmade-1801332269
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T18:04:29Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T18:04:30Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:06Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:27Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:04Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000022","key":"eu:bbbbbbbb-0000-4000-8000-000000000022","endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000008","key":"eu:bbbbbbbb-0000-4000-8000-000000000008","expiry":"2027-01-30T18:04:03Z"}],"mints":{"last":"2026-12-31T18:04:29.009888709Z","request":"200651a8"},"rotatedFor":"200651a8","origin":"own","stated":["delete_on_destroy"],"inEffect":"83bc82f0","secret":"default/namespacedmade-accesspolicyrotatingtoken","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000004","delete_on_destroy":true,"early_rotation_window":"24h","expire_after":"720h","name_prefix":"namespacedmade","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:02Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:03Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000005
        grafanacloud.crossplane.io/copied: display_name:d9a4b2e0:b2371539
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:04Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:24Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      uid: 8bfd95fa-c220-4daa-9859-c809d2999366
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        displayName: namespacedmade-network
        name: namespacedmade-network
        region: eu
        stackIdentifier: "1005"
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-privatedatasourceconnectnetwork
    status:
      atProvider:
        createdAt: "2026-12-31T18:04:03Z"
        displayName: namespacedmade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000005
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        stackIdentifier: "1005"
        updatedAt: "2026-12-31T18:04:03Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:04Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:24Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:03Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000005","key":"eu:aaaaaaaa-0000-4000-8000-000000000005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"a1b34da4","secret":"default/namespacedmade-privatedatasourceconnectnetwork"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:03Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:04Z"
        crossplane.io/external-name: namespacedmade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:01Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:04Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:24Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      uid: f1bf9075-0a3f-4886-ba1b-3024eab79286
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        name: namespacedmade
        role: Admin
        stackSlug: namespacedmade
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
        - {lastTransitionTime: "2026-12-31T18:04:05Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:24Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:04Z", message: '{"id":"namespacedmade:1","key":"1005/1","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"aeeb04c6","secret":"default/namespacedmade-stackserviceaccount"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:07Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:07Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/copied: display_name:d9a4b2e0:3df90e2e
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000005:namespacedmade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:28Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      uid: e48c2264-0dde-47f7-bfe4-28fc0d1d3e9d
    spec:
      forProvider:
        displayName: namespacedmade-network
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        pdcNetworkRef: {name: namespacedmade-privatedatasourceconnectnetwork}
        region: eu
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-privatedatasourceconnectnetworktoken
    status:
      atProvider:
        createdAt: "2026-12-31T18:04:07Z"
        displayName: namespacedmade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000010
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        updatedAt: "2026-12-31T18:04:07Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:28Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:07Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000010","key":"eu:bbbbbbbb-0000-4000-8000-000000000010","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:04:06.205240735Z"},"origin":"own","inEffect":"d1e3f3f9","secret":"default/namespacedmade-privatedatasourceconnectnetworktoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: sm.grafana.m.crossplane.io/v1alpha1
    kind: Installation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:07Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:07Z"
        crossplane.io/external-name: http://grafana-cloud.invalid/sm;1005
        grafanacloud.crossplane.io/copied: stack_sm_api_url:d1223797:2d7e6eee
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:metricsPublisherKeySecretRef': {'f:key': {}, 'f:name': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:stackSmApiUrl': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:07Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:smAccessToken': {}, 'f:stackId': {}, 'f:stackSmApiUrl': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:25Z"}
      name: namespacedmade-installation
      namespace: default
      uid: f3c4d85b-ce67-4f5f-9bfb-6611ce7eca67
    spec:
      forProvider:
        cloudStackRef: {name: namespacedmade-stack}
        metricsPublisherKeySecretRef: {key: attribute.token, name: namespacedmade-accesspolicytoken}
        stackId: "1005"
        stackSmApiUrl: http://grafana-cloud.invalid/sm
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-installation
    status:
      atProvider:
        id: http://grafana-cloud.invalid/sm;1005
        smAccessToken: ""
        stackId: "1005"
        stackSmApiUrl: http://grafana-cloud.invalid/sm
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:07Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:25Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:06Z", message: '{"id":"http://grafana-cloud.invalid/sm;1005","key":"1005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T18:04:07.355975257Z","request":"f5661639"},"registration":{"sent":"f5661639","done":"f5661639"},"origin":"own","inEffect":"3ad6b6c6","secret":"default/namespacedmade-installation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: oss.grafana.m.crossplane.io/v1alpha1
    kind: ServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:29Z"
        crossplane.io/external-name: "6"
        grafanacloud.crossplane.io/minted-name: d609050f/:1:namespacedmade-1801332269
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:30Z"}
      name: namespacedmade-serviceaccountrotatingtoken
      namespace: default
      uid: 5b05f88e-1984-4273-8132-ba5dbaf499a8
    spec:
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: namespacedmade
        secondsToLive: 2592000
        serviceAccountId: "1"
      managementPolicies:
        - '*'
      providerConfigRef:
        kind: ProviderConfig
        name: default
      writeConnectionSecretToRef:
        name: namespacedmade-serviceaccountrotatingtoken
    status:
      atProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        expiration: "2027-01-30T18:04:29.000Z"
        hasExpired: false
        id: "6"
        lastRotationAt: "2026-12-31T18:04:29Z"
        name: namespacedmade-1801332269
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T18:04:29Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: "1"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:06Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:19Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:06Z", message: '{"id":"6","key":"6","endpoint":"933363f8","credential":"24f7c096","former":[{"name":"2"},{"name":"4","key":"4","parent":":1:","expiry":"2027-01-30T18:04:12Z"}],"mints":{"last":"2026-12-31T18:04:29.021070451Z","extra":["2026-12-31T18:04:29.021070451Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"9b23fda5","secret":"default/namespacedmade-serviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"namespacedmade","seconds_to_live":2592000,"service_account_id":"1"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:17Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:17Z"
        crossplane.io/external-name: "4"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade
        grafanacloud.crossplane.io/revoke: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:17Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:18Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:25Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      uid: 14599e4b-e6a5-493f-acb9-f7f94d857bf9
    spec:
      forProvider:
        name: namespacedmade
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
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
        id: "4"
        name: namespacedmade
        secondsToLive: 0
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:18Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:25Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:08Z", message: '{"id":"4","key":"1005/4","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"1"}],"mints":{"last":"2026-12-31T18:04:15.357583265Z","request":"200651a8"},"revocation":{"request":"200651a8"},"origin":"own","inEffect":"68d51f33","secret":"default/namespacedmade-stackserviceaccounttoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:30Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:31Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade-1801332269
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:29Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:31Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:32Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      uid: a4fd9b92-de64-4a1e-ae71-9b453e27df69
    spec:
      forProvider:
        deleteOnDestroy: true
        earlyRotationWindowSeconds: 86400
        namePrefix: namespacedmade
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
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
        expiration: 2027-01-30 18:04:31 +0000 UTC
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T18:04:31Z"
        name: namespacedmade-1801332269
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T18:04:31Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:27Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:08Z", message: '{"id":"5","key":"1005/5","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"2"},{"name":"3","key":"1005/3","parent":"namespacedmade:1:","expiry":"2027-01-30T18:04:13Z"}],"mints":{"last":"2026-12-31T18:04:29.032992578Z","extra":["2026-12-31T18:04:29.032992578Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"ef065835","secret":"default/namespacedmade-stackserviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"namespacedmade","seconds_to_live":2592000,"service_account_id":"namespacedmade:1","stack_slug":"namespacedmade"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedfound:grafana-clock-panel
        grafanacloud.crossplane.io/found: namespacedfound:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:26Z"}
      name: namespacedfound-plugin
      namespace: default
      uid: 115d7280-c84b-40fe-9865-c41c33b9b488
    spec:
      forProvider:
        slug: grafana-clock-panel
        stackSlug: namespacedfound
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1006"
        stackSlug: namespacedfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:09Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:26Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:09Z", message: '{"id":"namespacedfound:grafana-clock-panel","key":"1006/grafana-clock-panel","stack":{"slug":"namespacedfound","id":"1006"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:04:10Z"},"origin":"found","inEffect":"078650e9","secret":"default/namespacedfound-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedfound
        grafanacloud.crossplane.io/found: acme:namespacedfound
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:26Z"}
      name: namespacedfound-member
      namespace: default
      uid: e3c22e4c-c53b-41b3-b18d-3fecf16269b6
    spec:
      forProvider:
        org: acme
        role: Editor
        user: namespacedfound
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
        - {lastTransitionTime: "2026-12-31T18:04:10Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:26Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:10Z", message: '{"id":"acme:namespacedfound","key":"42:7005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","inEffect":"180fce6a","secret":"default/namespacedfound-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported
        grafanacloud.crossplane.io/copied: description:ecebb1a6:e4e10833 labels:d9db7d37:e4e10833
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:11Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:28Z"}
      name: namespacedimported-stack
      namespace: default
      uid: f3e3d09f-3b70-464d-857f-4fa6dc8c453a
    spec:
      forProvider:
        deleteProtection: false
        description: Made in the portal
        labels: {team: a}
        name: namespacedimported
        regionSlug: eu
        slug: namespacedimported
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
        alertmanagerUserId: 601007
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
        fleetManagementUserId: 701007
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
        graphiteUserId: 201007
        id: "1007"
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
        logsUserId: 301007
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
        profilesUserId: 501007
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
        prometheusUserId: 101007
        regionSlug: eu
        slug: namespacedimported
        smUrl: http://grafana-cloud.invalid/sm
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
        tracesUserId: 401007
        url: https://namespacedimported.grafana.net
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:11Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:28Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:11Z", message: '{"id":"1007","name":"namespacedimported","key":"1007","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"inEffect":"291bf283","secret":"default/namespacedimported-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:previousVersion': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionChangedAt': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:26Z"}
      name: namespacedimported-plugin
      namespace: default
      uid: 6040e747-b7a3-4c45-accc-6253e83f9c6d
    spec:
      forProvider:
        slug: grafana-clock-panel
        stackSlug: namespacedimported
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
        previousVersion: ""
        slug: grafana-clock-panel
        stackId: "1007"
        stackSlug: namespacedimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionChangedAt: ""
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:10Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:26Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:10Z", message: '{"id":"namespacedimported:grafana-clock-panel","key":"1007/grafana-clock-panel","stack":{"slug":"namespacedimported","id":"1007"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","versions":{"present":"1.0.0","since":"2026-12-31T18:04:11Z"},"origin":"own","inEffect":"0db43e1b","secret":"default/namespacedimported-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedimported
        grafanacloud.crossplane.io/copied: receive_billing_emails:b5bea41b:b8d62032
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:26Z"}
      name: namespacedimported-member
      namespace: default
      uid: c390e5e4-1369-44da-bb2d-033a8fc05296
    spec:
      forProvider:
        org: acme
        receiveBillingEmails: true
        role: Editor
        user: namespacedimported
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
        - {lastTransitionTime: "2026-12-31T18:04:10Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:26Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:10Z", message: '{"id":"acme:namespacedimported","key":"42:7006","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"bfac7e25","secret":"default/namespacedimported-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000006
        grafanacloud.crossplane.io/copied: conditions:2251a911:2e14c863 display_name:ecebb1a6:2e14c863
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:09Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:27Z"}
      name: namespacedimported-policy
      namespace: default
      uid: c0347d19-8928-4242-a3c8-79aa8b344542
    spec:
      forProvider:
        conditions: [{allowedSubnets: [192.0.2.0/24]}]
        displayName: Made in the portal
        name: namespacedimported
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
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
        createdAt: "2026-12-31T18:04:09Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000006
        name: namespacedimported
        policyId: aaaaaaaa-0000-4000-8000-000000000006
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T18:04:09Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:10Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:27Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:10Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000006","key":"eu:aaaaaaaa-0000-4000-8000-000000000006","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","inEffect":"186d72d0","secret":"default/namespacedimported-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:37Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:37Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000025
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801332277
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1798743871
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:33Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:37Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:37Z"}
      name: cluster-staged
      uid: 38ccbd52-0f10-4b08-98b0-a2c62e33fc26
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        deleteOnDestroy: true
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        namePrefix: cluster-staged
        region: eu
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
        createdAt: "2026-12-31T18:04:32Z"
        deleteOnDestroy: true
        displayName: cluster-staged-1798743871
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T19:04:32Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000025
        lastRotationAt: "2026-12-31T18:04:32Z"
        name: cluster-staged-1798743871
        namePrefix: cluster-staged
        nextRotationAt: "2026-12-31T18:04:37Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T18:04:32Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:32Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:33Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:32Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000025","key":"eu:bbbbbbbb-0000-4000-8000-000000000025","endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801332277","settings":"e3b0c442","sentAt":"2026-12-31T18:04:37.001576446Z"},"mints":{"last":"2026-12-31T18:04:37.001576446Z"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"525541f0","secret":"default/cluster-staged","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000007","delete_on_destroy":true,"early_rotation_window":"59m55s","expire_after":"720h","name_prefix":"cluster-staged","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:42Z"
        crossplane.io/external-create-succeeded: "2026-12-31T18:04:42Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000027
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801332282
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1798743877
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:37Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T18:04:38Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:42Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:42Z"}
      name: namespaced-staged
      namespace: default
      uid: 62c153e9-7e23-42ec-a155-652ae9e626a1
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000007
        deleteOnDestroy: true
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        namePrefix: namespaced-staged
        region: eu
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
        createdAt: "2026-12-31T18:04:37Z"
        deleteOnDestroy: true
        displayName: namespaced-staged-1798743877
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T19:04:37Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000027
        lastRotationAt: "2026-12-31T18:04:37Z"
        name: namespaced-staged-1798743877
        namePrefix: namespaced-staged
        nextRotationAt: "2026-12-31T18:04:42Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T18:04:37Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:38Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:38Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:37Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000027","key":"eu:bbbbbbbb-0000-4000-8000-000000000027","endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801332282","settings":"e3b0c442","sentAt":"2026-12-31T18:04:42.001644977Z"},"mints":{"last":"2026-12-31T18:04:42.001644977Z"},"origin":"own","stated":["delete_on_destroy"],"inEffect":"ba34b8c7","secret":"default/namespaced-staged","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000007","delete_on_destroy":true,"early_rotation_window":"59m55s","expire_after":"720h","name_prefix":"namespaced-staged","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:43Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:43Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:43Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:43Z"}
      name: cluster-published
      uid: 5aa868dd-3842-4c63-8c6c-6186e8d044fb
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        name: cluster-published
        region: eu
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
        createdAt: "2026-12-31T18:04:43Z"
        displayName: cluster-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000029
        name: cluster-published
        region: eu
        updatedAt: "2026-12-31T18:04:43Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:43Z", observedGeneration: 1, reason: Creating, status: "False", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:43Z", message: 'cannot update managed resource annotations: cannot update critical annotations: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:43Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000029","key":"eu:bbbbbbbb-0000-4000-8000-000000000029","endpoint":"e22af143","credential":"f28d7a0d","org":"42","madeAt":"2026-12-31T18:04:43.662084377Z","mints":{"last":"2026-12-31T18:04:43.250600025Z"},"origin":"own","secret":"default/cluster-published"}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T18:04:43Z", message: 'cannot update managed resource annotations: cannot update critical annotations: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:44Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:43Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:44Z"}
      name: namespaced-published
      namespace: default
      uid: eb04b8bf-4106-49be-ac4b-9aa0a29f8f1f
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        name: namespaced-published
        region: eu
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
        createdAt: "2026-12-31T18:04:44Z"
        displayName: namespaced-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000030
        name: namespaced-published
        region: eu
        updatedAt: "2026-12-31T18:04:44Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T18:04:44Z", observedGeneration: 1, reason: Creating, status: "False", type: Ready}
        - {lastTransitionTime: "2026-12-31T18:04:44Z", message: 'cannot update managed resource annotations: cannot update critical annotations: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T18:04:44Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000030","key":"eu:bbbbbbbb-0000-4000-8000-000000000030","endpoint":"e22af143","credential":"f28d7a0d","org":"42","madeAt":"2026-12-31T18:04:44.262186744Z","mints":{"last":"2026-12-31T18:04:43.725116183Z"},"origin":"own","secret":"default/namespaced-published"}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T18:04:44Z", message: 'cannot update managed resource annotations: cannot update critical annotations: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:44Z"
        grafanacloud.crossplane.io/claimed-name: 9c15b55e/clusterclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:44Z"}
      name: cluster-claimed-stack
      uid: e8fa5cee-86c3-4683-af6a-623bb08be14a
    spec:
      deletionPolicy: Delete
      forProvider:
        deleteProtection: false
        name: clusterclaimed
        regionSlug: eu
        slug: clusterclaimed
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
        - {lastTransitionTime: "2026-12-31T18:04:44Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterclaimed","settings":"081ca3ba","sentAt":"2026-12-31T18:04:44.34662924Z"},"stated":["delete_protection"],"secret":"default/cluster-claimed-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:44Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:cluster-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:44Z"}
      name: cluster-claimed-policy
      uid: 75fffd5f-6f23-4579-93b2-c45a395b52b1
    spec:
      deletionPolicy: Delete
      forProvider:
        name: cluster-claimed
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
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
        - {lastTransitionTime: "2026-12-31T18:04:44Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:cluster-claimed","settings":"d3dc82ea","sentAt":"2026-12-31T18:04:44.374542317Z"},"secret":"default/cluster-claimed-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:47Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:47Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:47Z"}
      name: cluster-claimed-account
      uid: 2ad02083-ab9a-4fde-b07e-90e5dc875110
    spec:
      deletionPolicy: Delete
      forProvider:
        name: claimed
        role: Admin
        stackSlug: clusterfoundhost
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
        - {lastTransitionTime: "2026-12-31T18:04:47Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterfoundhost:claimed","settings":"c03c451d","stack":{"slug":"clusterfoundhost","id":"1008"},"sentAt":"2026-12-31T18:04:44.40375733Z"},"secret":"default/cluster-claimed-account"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:46Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:46Z"}
      name: cluster-lost-token
      uid: 9a9e7d07-35b4-4021-b6f4-c5a9936bff3d
    spec:
      deletionPolicy: Delete
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        name: cluster-lost-token
        region: eu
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
        - {lastTransitionTime: "2026-12-31T18:04:46Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token","settings":"c642d690","sentAt":"2026-12-31T18:04:44.397928975Z"},"secret":"default/cluster-lost-token"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:49Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundparent:1:cluster-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:49Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:49Z"}
      name: cluster-lost-key
      uid: 545b2e96-84a6-4c4b-9983-3cb6257e5546
    spec:
      deletionPolicy: Delete
      forProvider:
        name: cluster-lost-key
        serviceAccountId: clusterfoundparent:1
        stackSlug: clusterfoundparent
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
        - {lastTransitionTime: "2026-12-31T18:04:49Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterfoundparent:1:cluster-lost-key","settings":"5feceb66","stack":{"slug":"clusterfoundparent","id":"1009"},"sentAt":"2026-12-31T18:04:44.402334398Z"},"secret":"default/cluster-lost-key"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:45Z"
        grafanacloud.crossplane.io/claimed-name: a3da543d/namespacedclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:45Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:45Z"}
      name: namespaced-claimed-stack
      namespace: default
      uid: b2bb488e-5187-4b45-b2d3-f56de712f614
    spec:
      forProvider:
        deleteProtection: false
        name: namespacedclaimed
        regionSlug: eu
        slug: namespacedclaimed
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
        - {lastTransitionTime: "2026-12-31T18:04:45Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedclaimed","settings":"44113524","sentAt":"2026-12-31T18:04:44.400856312Z"},"stated":["delete_protection"],"secret":"default/namespaced-claimed-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:45Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:namespaced-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:45Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:45Z"}
      name: namespaced-claimed-policy
      namespace: default
      uid: 51729ebf-d0cd-4c6f-a3f8-855028805e33
    spec:
      forProvider:
        name: namespaced-claimed
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['stacks:read', 'metrics:write', 'logs:write', 'traces:write']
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
        - {lastTransitionTime: "2026-12-31T18:04:45Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:namespaced-claimed","settings":"a664f92c","sentAt":"2026-12-31T18:04:44.410735657Z"},"secret":"default/namespaced-claimed-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:47Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:47Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:47Z"}
      name: namespaced-claimed-account
      namespace: default
      uid: 4bdd8f7e-2af8-46f0-89ee-73348d6e96fd
    spec:
      forProvider:
        name: claimed
        role: Admin
        stackSlug: namespacedfoundhost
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
        - {lastTransitionTime: "2026-12-31T18:04:47Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedfoundhost:claimed","settings":"c03c451d","stack":{"slug":"namespacedfoundhost","id":"1010"},"sentAt":"2026-12-31T18:04:44.422203604Z"},"secret":"default/namespaced-claimed-account"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:48Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:48Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:48Z"}
      name: namespaced-lost-token
      namespace: default
      uid: 8e9b22e8-d0a5-4615-b7d2-73d3eeab229c
    spec:
      forProvider:
        accessPolicyId: aaaaaaaa-0000-4000-8000-000000000008
        name: namespaced-lost-token
        region: eu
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
        - {lastTransitionTime: "2026-12-31T18:04:48Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token","settings":"94c777f3","sentAt":"2026-12-31T18:04:44.422951293Z"},"secret":"default/namespaced-lost-token"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T18:04:49Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundparent:1:namespaced-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T18:04:44Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T18:04:49Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T18:04:49Z"}
      name: namespaced-lost-key
      namespace: default
      uid: 204fd686-4df5-459d-9817-1904961a3e6c
    spec:
      forProvider:
        name: namespaced-lost-key
        serviceAccountId: namespacedfoundparent:1
        stackSlug: namespacedfoundparent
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
        - {lastTransitionTime: "2026-12-31T18:04:49Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedfoundparent:1:namespaced-lost-key","settings":"5feceb66","stack":{"slug":"namespacedfoundparent","id":"1011"},"sentAt":"2026-12-31T18:04:44.42835259Z"},"secret":"default/namespaced-lost-key"}', reason: Recorded, status: "True", type: Ownership}
secrets:
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1350cc18-9e91-4614-9a21-8bcf70ffa35b"}': {}, 'k:{"uid":"c4b1239a-1190-421a-bbfc-da3f27628814"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:46Z"}
      name: clustermade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clustermade-orgmember, uid: c4b1239a-1190-421a-bbfc-da3f27628814}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: 1350cc18-9e91-4614-9a21-8bcf70ffa35b}
      uid: baf3cb4b-4ec2-4199-8841-e818f736baf9
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1b2a8c28-932b-4f4f-919d-116e52fe0811"}': {}, 'k:{"uid":"4e969cc2-0a58-4223-ad16-fd9bc613eca3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:48Z"}
      name: clustermade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clustermade-stack, uid: 4e969cc2-0a58-4223-ad16-fd9bc613eca3}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: 1b2a8c28-932b-4f4f-919d-116e52fe0811}
      uid: 6838407e-56c4-4cc6-bd40-94aec8e81a86
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: clustermade-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601002"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: clustermade-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701002"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: clustermade-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201002"
      id: "1002"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: clustermade-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301002"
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
      profiles_user_id: "501002"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: clustermade-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101002"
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
      traces_user_id: "401002"
      url: https://clustermade.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0a843057-7bd7-44c3-9b94-41000517d4fe"}': {}, 'k:{"uid":"13912316-188a-40cd-a9ff-c38fe2612f50"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:46Z"}
      name: clustermade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clustermade-accesspolicy, uid: 0a843057-7bd7-44c3-9b94-41000517d4fe}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: 13912316-188a-40cd-a9ff-c38fe2612f50}
      uid: 7816d79f-982f-4499-836f-bf182a9dbafa
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0fa65f2b-7fd3-491d-9b61-6e16503f1350"}': {}, 'k:{"uid":"c0a347a9-355b-467b-b7c3-fb531facfad8"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:49Z"}
      name: clustermade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clustermade-plugininstallation, uid: c0a347a9-355b-467b-b7c3-fb531facfad8}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 0fa65f2b-7fd3-491d-9b61-6e16503f1350}
      uid: 3fec4842-e456-4258-ae6c-1f27289be371
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: c5aae718
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"21dec3e2-cc5a-4b8e-804b-2ea7af91d78f"}': {}, 'k:{"uid":"b4e318df-80af-4884-a199-471e8ef7c775"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:50Z"}
      name: clustermade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: clustermade-accesspolicytoken, uid: b4e318df-80af-4884-a199-471e8ef7c775}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: 21dec3e2-cc5a-4b8e-804b-2ea7af91d78f}
      uid: 796f4871-dea7-4b95-80ec-c9bc25f65d05
    stringData:
      attribute.token: glc_simulated_00000002
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000002"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000002"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 5384bd2c
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000019
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"c21395aa-b8a4-4b79-b55e-3d12ee43487b"}': {}, 'k:{"uid":"ebde3b01-480c-41a9-8c9e-838c91c27d60"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
      name: clustermade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: clustermade-accesspolicyrotatingtoken, uid: ebde3b01-480c-41a9-8c9e-838c91c27d60}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.crossplane.io, uid: c21395aa-b8a4-4b79-b55e-3d12ee43487b}
      uid: 4fdb3cf2-14c7-48e3-80bf-f91babcace49
    stringData:
      attribute.token: glc_simulated_00000019
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"168a7d0d-8040-4b32-aea0-1924f5d48b6a"}': {}, 'k:{"uid":"4ea43188-46de-45a9-be50-7e3d8155189b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:49Z"}
      name: clustermade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: clustermade-privatedatasourceconnectnetwork, uid: 168a7d0d-8040-4b32-aea0-1924f5d48b6a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworks.cloud.grafana.crossplane.io, uid: 4ea43188-46de-45a9-be50-7e3d8155189b}
      uid: 8e78aa18-5776-456c-aed4-8f0f215d2bc0
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4067c348-4e9b-4297-9374-6d68ba318731"}': {}, 'k:{"uid":"f5f09f05-391b-40f4-b451-95ef94490bc9"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:50Z"}
      name: clustermade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: clustermade-stackserviceaccount, uid: 4067c348-4e9b-4297-9374-6d68ba318731}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.crossplane.io, uid: f5f09f05-391b-40f4-b451-95ef94490bc9}
      uid: b20900b9-a641-46ce-bf4e-e7c1ab0d01bd
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: fbae9b08
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"13c47654-1489-4ea7-a890-42245a7dd8b1"}': {}, 'k:{"uid":"5680c6b9-e47d-4331-96bc-686773cc923a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:54Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: clustermade-privatedatasourceconnectnetworktoken, uid: 5680c6b9-e47d-4331-96bc-686773cc923a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworktokens.cloud.grafana.crossplane.io, uid: 13c47654-1489-4ea7-a890-42245a7dd8b1}
      uid: bd407c4d-2cd5-4fc9-9725-48ab5380ebc2
    stringData:
      attribute.token: glc_simulated_00000004
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: "09401541"
        grafanacloud.crossplane.io/published-id: http://grafana-cloud.invalid/sm;1002
        grafanacloud.crossplane.io/rotated-for: 86d7f27e
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.metrics_publisher_key': {}, 'f:smCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"b960743a-380c-4df4-8877-b2062cf820a9"}': {}, 'k:{"uid":"da66bc3f-d4a1-4b1f-8315-3c408324ab5d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:54Z"}
      name: clustermade-installation
      namespace: default
      ownerReferences:
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Installation, name: clustermade-installation, uid: b960743a-380c-4df4-8877-b2062cf820a9}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: installations.sm.grafana.crossplane.io, uid: da66bc3f-d4a1-4b1f-8315-3c408324ab5d}
      uid: 8c4a0202-c079-43be-a29e-0bce3c896577
    stringData:
      attribute.metrics_publisher_key: glc_simulated_00000002
      smCredentials: '{"sm_access_token":"simulated-access-00000001","sm_url":"http://grafana-cloud.invalid/sm"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: bacbe91b
        grafanacloud.crossplane.io/published-id: "5"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"48d87128-9ee3-4c87-a5b0-81f2ceb9ca56"}': {}, 'k:{"uid":"b5bda14a-eb5d-4323-a682-3e7f680bd0a0"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
      name: clustermade-serviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: ServiceAccountRotatingToken, name: clustermade-serviceaccountrotatingtoken, uid: b5bda14a-eb5d-4323-a682-3e7f680bd0a0}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: serviceaccountrotatingtokens.oss.grafana.crossplane.io, uid: 48d87128-9ee3-4c87-a5b0-81f2ceb9ca56}
      uid: 22311b14-5cf1-4637-87e9-16ab5a975525
    stringData:
      attribute.key: glsa_simulated_00000020
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 4ad2572a
        grafanacloud.crossplane.io/published-id: "4"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0dc24456-cfd8-445b-97b8-b25c261899a4"}': {}, 'k:{"uid":"26cae9ec-313e-48ef-9231-f89f46b74a04"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:17Z"}
      name: clustermade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: clustermade-stackserviceaccounttoken, uid: 0dc24456-cfd8-445b-97b8-b25c261899a4}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.crossplane.io, uid: 26cae9ec-313e-48ef-9231-f89f46b74a04}
      uid: 60c79bb9-db6f-455c-9830-d479b544d28b
    stringData:
      attribute.key: glsa_simulated_00000017
      instanceCredentials: '{"auth":"glsa_simulated_00000017","url":"https://clustermade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 50a6bdb8
        grafanacloud.crossplane.io/published-id: "5"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"6c154ba1-48da-4b5c-9ffc-05e6bec7fc5c"}': {}, 'k:{"uid":"b71ea22b-47a6-46b7-aab8-e815beb5b78b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:30Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: clustermade-stackserviceaccountrotatingtoken, uid: 6c154ba1-48da-4b5c-9ffc-05e6bec7fc5c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccountrotatingtokens.cloud.grafana.crossplane.io, uid: b71ea22b-47a6-46b7-aab8-e815beb5b78b}
      uid: 534adc70-4861-4cfa-9dff-df0d5c28cd60
    stringData:
      attribute.key: glsa_simulated_00000023
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0fa65f2b-7fd3-491d-9b61-6e16503f1350"}': {}, 'k:{"uid":"eaa1aa53-44ee-48b8-96ef-f3be0e856683"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:56Z"}
      name: clusterfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterfound-plugin, uid: eaa1aa53-44ee-48b8-96ef-f3be0e856683}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 0fa65f2b-7fd3-491d-9b61-6e16503f1350}
      uid: ad0ccc7d-d37d-47d0-b9ea-0b7238adf8fa
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1350cc18-9e91-4614-9a21-8bcf70ffa35b"}': {}, 'k:{"uid":"16ed7490-1b56-4de9-93e5-8ffd00022bb7"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
      name: clusterfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterfound-member, uid: 16ed7490-1b56-4de9-93e5-8ffd00022bb7}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: 1350cc18-9e91-4614-9a21-8bcf70ffa35b}
      uid: 90607899-0d6b-4a42-813d-f28ed98f8bbb
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1b2a8c28-932b-4f4f-919d-116e52fe0811"}': {}, 'k:{"uid":"a7bf2e93-4259-4710-b33c-e8b5e8b8e4eb"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:58Z"}
      name: clusterimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clusterimported-stack, uid: a7bf2e93-4259-4710-b33c-e8b5e8b8e4eb}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: 1b2a8c28-932b-4f4f-919d-116e52fe0811}
      uid: 76cfec9a-4e72-4fc2-97a1-cb6b8513612a
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: clusterimported-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601004"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      description: Made in the portal
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: clusterimported-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701004"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: clusterimported-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201004"
      id: "1004"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: clusterimported-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301004"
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
      profiles_user_id: "501004"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: clusterimported-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101004"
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
      traces_user_id: "401004"
      url: https://clusterimported.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"0fa65f2b-7fd3-491d-9b61-6e16503f1350"}': {}, 'k:{"uid":"352248b5-e0e4-46fb-8e37-6c46f8bd2e44"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
      name: clusterimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterimported-plugin, uid: 352248b5-e0e4-46fb-8e37-6c46f8bd2e44}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 0fa65f2b-7fd3-491d-9b61-6e16503f1350}
      uid: 6eb042f1-3e29-4a8a-b240-93c0e1dc6138
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1350cc18-9e91-4614-9a21-8bcf70ffa35b"}': {}, 'k:{"uid":"1d90b379-11b8-4b70-a2e8-666fcc61c898"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
      name: clusterimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterimported-member, uid: 1d90b379-11b8-4b70-a2e8-666fcc61c898}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: 1350cc18-9e91-4614-9a21-8bcf70ffa35b}
      uid: 7f389afe-bc03-4c77-bcaf-05dc607bdde3
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"13912316-188a-40cd-a9ff-c38fe2612f50"}': {}, 'k:{"uid":"504018be-1961-4bf1-b09d-be3bfb8fb335"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:57Z"}
      name: clusterimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clusterimported-policy, uid: 504018be-1961-4bf1-b09d-be3bfb8fb335}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: 13912316-188a-40cd-a9ff-c38fe2612f50}
      uid: be19d467-87ba-42bc-b36d-7538a666513f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"79c888ea-970c-40e0-87c7-a8cf1a78894a"}': {}, 'k:{"uid":"9a8d2fe9-3486-4486-8784-e1af10776ae3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:58Z"}
      name: namespacedmade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedmade-orgmember, uid: 9a8d2fe9-3486-4486-8784-e1af10776ae3}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 79c888ea-970c-40e0-87c7-a8cf1a78894a}
      uid: 2a77549e-33ef-4042-8455-ed8e9566f193
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"6850ec20-fc6b-4395-b5bf-391b5fe7eb47"}': {}, 'k:{"uid":"d9eb740c-b406-4c3e-9f24-1f7709d3f051"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:01Z"}
      name: namespacedmade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedmade-stack, uid: d9eb740c-b406-4c3e-9f24-1f7709d3f051}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: 6850ec20-fc6b-4395-b5bf-391b5fe7eb47}
      uid: 3fb5df8e-881e-4ac4-bf89-63faefe5a6fc
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: namespacedmade-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601005"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: namespacedmade-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701005"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: namespacedmade-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201005"
      id: "1005"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: namespacedmade-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301005"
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
      profiles_user_id: "501005"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: namespacedmade-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101005"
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
      traces_user_id: "401005"
      url: https://namespacedmade.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81"}': {}, 'k:{"uid":"94f6f69d-652c-4797-83cc-8f873093e0f9"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:03:59Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedmade-accesspolicy, uid: 94f6f69d-652c-4797-83cc-8f873093e0f9}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81}
      uid: 4ae88d3f-b2ad-4b64-b2d9-ed101fe58b03
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"302a3c1f-f5f1-42a9-8110-f8cd34c34fba"}': {}, 'k:{"uid":"83b76d75-ee19-49bb-9097-5a14ec65458c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:02Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedmade-plugininstallation, uid: 302a3c1f-f5f1-42a9-8110-f8cd34c34fba}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 83b76d75-ee19-49bb-9097-5a14ec65458c}
      uid: 6e2f545c-c3f2-430b-a726-d24c53be78ed
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 727db72b
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000007
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"36ed913b-f6fd-4f63-9be8-4e58f7cad49b"}': {}, 'k:{"uid":"75b71835-7351-4559-9264-88799a8fc1ae"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:03Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespacedmade-accesspolicytoken, uid: 75b71835-7351-4559-9264-88799a8fc1ae}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: 36ed913b-f6fd-4f63-9be8-4e58f7cad49b}
      uid: b2342917-26f2-4de7-b6fc-0cce1de8cf56
    stringData:
      attribute.token: glc_simulated_00000007
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000007"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000007"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 4531d595
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000022
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"573ec554-6e3d-4809-9bd1-5469d45f91ce"}': {}, 'k:{"uid":"99ff2041-7ea3-4513-856d-2f29521145c3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:30Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespacedmade-accesspolicyrotatingtoken, uid: 573ec554-6e3d-4809-9bd1-5469d45f91ce}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.m.crossplane.io, uid: 99ff2041-7ea3-4513-856d-2f29521145c3}
      uid: 7240803e-a5a3-44d0-807b-719dbdee97b5
    stringData:
      attribute.token: glc_simulated_00000022
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"8bfd95fa-c220-4daa-9859-c809d2999366"}': {}, 'k:{"uid":"a3ae178f-b3f2-4aa0-b0d6-efa8419aa72f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:02Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: namespacedmade-privatedatasourceconnectnetwork, uid: 8bfd95fa-c220-4daa-9859-c809d2999366}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworks.cloud.grafana.m.crossplane.io, uid: a3ae178f-b3f2-4aa0-b0d6-efa8419aa72f}
      uid: 3023b7ec-4b7b-4ed2-81e5-27871d7eacfb
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"ef1ee4f8-b2a5-40b1-98d6-c5307413577e"}': {}, 'k:{"uid":"f1bf9075-0a3f-4886-ba1b-3024eab79286"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:03Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespacedmade-stackserviceaccount, uid: f1bf9075-0a3f-4886-ba1b-3024eab79286}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.m.crossplane.io, uid: ef1ee4f8-b2a5-40b1-98d6-c5307413577e}
      uid: cf0ea180-e320-4e38-9168-785afb0640d0
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 03c9bf3f
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"25fb2a06-0bbb-4708-9be4-f75fd6989d60"}': {}, 'k:{"uid":"e48c2264-0dde-47f7-bfe4-28fc0d1d3e9d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:07Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: namespacedmade-privatedatasourceconnectnetworktoken, uid: e48c2264-0dde-47f7-bfe4-28fc0d1d3e9d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworktokens.cloud.grafana.m.crossplane.io, uid: 25fb2a06-0bbb-4708-9be4-f75fd6989d60}
      uid: 49eda64e-c94e-4eed-8fbc-115388ebdb1f
    stringData:
      attribute.token: glc_simulated_00000010
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 705d9be6
        grafanacloud.crossplane.io/published-id: http://grafana-cloud.invalid/sm;1005
        grafanacloud.crossplane.io/rotated-for: f5661639
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.metrics_publisher_key': {}, 'f:smCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"6db96d78-89f6-4692-8516-967b51d9d20c"}': {}, 'k:{"uid":"f3c4d85b-ce67-4f5f-9bfb-6611ce7eca67"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:07Z"}
      name: namespacedmade-installation
      namespace: default
      ownerReferences:
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Installation, name: namespacedmade-installation, uid: f3c4d85b-ce67-4f5f-9bfb-6611ce7eca67}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: installations.sm.grafana.m.crossplane.io, uid: 6db96d78-89f6-4692-8516-967b51d9d20c}
      uid: e586a6e4-e3c9-4727-a953-4c9b565046e9
    stringData:
      attribute.metrics_publisher_key: glc_simulated_00000007
      smCredentials: '{"sm_access_token":"simulated-access-00000002","sm_url":"http://grafana-cloud.invalid/sm"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 0593b4c8
        grafanacloud.crossplane.io/published-id: "6"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"5b05f88e-1984-4273-8132-ba5dbaf499a8"}': {}, 'k:{"uid":"9ca8b559-1578-4578-b197-e8d09911bae7"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:29Z"}
      name: namespacedmade-serviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: ServiceAccountRotatingToken, name: namespacedmade-serviceaccountrotatingtoken, uid: 5b05f88e-1984-4273-8132-ba5dbaf499a8}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: serviceaccountrotatingtokens.oss.grafana.m.crossplane.io, uid: 9ca8b559-1578-4578-b197-e8d09911bae7}
      uid: 07385433-99b2-4eb1-aa9a-4d6b45370aaa
    stringData:
      attribute.key: glsa_simulated_00000021
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d52d6e52
        grafanacloud.crossplane.io/published-id: "4"
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"14599e4b-e6a5-493f-acb9-f7f94d857bf9"}': {}, 'k:{"uid":"22d154f6-f658-4bc4-b893-51cc9b4bd903"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:17Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespacedmade-stackserviceaccounttoken, uid: 14599e4b-e6a5-493f-acb9-f7f94d857bf9}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.m.crossplane.io, uid: 22d154f6-f658-4bc4-b893-51cc9b4bd903}
      uid: 83950080-e8a2-44e4-9047-6edf3dcf46c6
    stringData:
      attribute.key: glsa_simulated_00000018
      instanceCredentials: '{"auth":"glsa_simulated_00000018","url":"https://namespacedmade.grafana.net"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: b3ba8acf
        grafanacloud.crossplane.io/published-id: "5"
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"a4fd9b92-de64-4a1e-ae71-9b453e27df69"}': {}, 'k:{"uid":"b1f85d3e-34b6-46da-b21c-5e1aa883376b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:31Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: namespacedmade-stackserviceaccountrotatingtoken, uid: a4fd9b92-de64-4a1e-ae71-9b453e27df69}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccountrotatingtokens.cloud.grafana.m.crossplane.io, uid: b1f85d3e-34b6-46da-b21c-5e1aa883376b}
      uid: c8595366-f6be-4f01-bf47-456f0aee8ef4
    stringData:
      attribute.key: glsa_simulated_00000024
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"115d7280-c84b-40fe-9865-c41c33b9b488"}': {}, 'k:{"uid":"83b76d75-ee19-49bb-9097-5a14ec65458c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:09Z"}
      name: namespacedfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedfound-plugin, uid: 115d7280-c84b-40fe-9865-c41c33b9b488}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 83b76d75-ee19-49bb-9097-5a14ec65458c}
      uid: 8367d449-c288-4f78-b0c7-ee3901f5d975
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"79c888ea-970c-40e0-87c7-a8cf1a78894a"}': {}, 'k:{"uid":"e3c22e4c-c53b-41b3-b18d-3fecf16269b6"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
      name: namespacedfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedfound-member, uid: e3c22e4c-c53b-41b3-b18d-3fecf16269b6}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 79c888ea-970c-40e0-87c7-a8cf1a78894a}
      uid: 8fe62d6d-779b-4013-b31d-8d850fd51647
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"6850ec20-fc6b-4395-b5bf-391b5fe7eb47"}': {}, 'k:{"uid":"f3e3d09f-3b70-464d-857f-4fa6dc8c453a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:11Z"}
      name: namespacedimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedimported-stack, uid: f3e3d09f-3b70-464d-857f-4fa6dc8c453a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: 6850ec20-fc6b-4395-b5bf-391b5fe7eb47}
      uid: b9540045-c15f-4afa-8031-5b5aac30d718
    stringData:
      alertmanager_allowlist_url: https://alerts-prod-eu-west-0.grafana.net/allowlist
      alertmanager_ip_allow_list_cname: src-ips.alerts-prod-eu-west-0.grafana.net
      alertmanager_name: namespacedimported-alerts
      alertmanager_status: active
      alertmanager_url: https://alertmanager-prod-eu-west-0.grafana.net
      alertmanager_user_id: "601007"
      cluster_name: Cluster prod-eu-west-0
      cluster_slug: prod-eu-west-0
      description: Made in the portal
      fleet_management_allowlist_url: https://agent-management-prod-eu-west-0.grafana.net/allowlist
      fleet_management_name: namespacedimported-agent-management
      fleet_management_private_connectivity_info_private_dns: private.agent-management-prod-eu-west-0.grafana.net
      fleet_management_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-agent-management
      fleet_management_status: active
      fleet_management_url: https://fleet-management-prod-eu-west-0.grafana.net
      fleet_management_user_id: "701007"
      grafanas_allowlist_url: https://grafana-prod-eu-west-0.grafana.net/allowlist
      grafanas_ip_allow_list_cname: src-ips.grafana-prod-eu-west-0.grafana.net
      graphite_allowlist_url: https://graphite-prod-eu-west-0.grafana.net/allowlist
      graphite_ip_allow_list_cname: src-ips.graphite-prod-eu-west-0.grafana.net
      graphite_name: namespacedimported-graphite
      graphite_private_connectivity_info_private_dns: private.graphite-prod-eu-west-0.grafana.net
      graphite_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-graphite
      graphite_status: active
      graphite_url: https://graphite-prod-eu-west-0.grafana.net
      graphite_user_id: "201007"
      id: "1007"
      influx_url: https://influx-prod-eu-west-0.grafana.net
      logs_allowlist_url: https://logs-prod-eu-west-0.grafana.net/allowlist
      logs_ip_allow_list_cname: src-ips.logs-prod-eu-west-0.grafana.net
      logs_name: namespacedimported-logs
      logs_private_connectivity_info_private_dns: private.logs-prod-eu-west-0.grafana.net
      logs_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-logs
      logs_status: active
      logs_url: https://logs-prod-eu-west-0.grafana.net
      logs_user_id: "301007"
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
      profiles_user_id: "501007"
      prometheus_allowlist_url: https://prometheus-prod-eu-west-0.grafana.net/allowlist
      prometheus_ip_allow_list_cname: src-ips.prometheus-prod-eu-west-0.grafana.net
      prometheus_name: namespacedimported-prom
      prometheus_private_connectivity_info_private_dns: private.prometheus-prod-eu-west-0.grafana.net
      prometheus_private_connectivity_info_service_name: com.amazonaws.vpce.eu-west-1.vpce-svc-prometheus
      prometheus_remote_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom
      prometheus_remote_write_endpoint: https://prometheus-prod-eu-west-0.grafana.net/api/prom/push
      prometheus_status: active
      prometheus_url: https://prometheus-prod-eu-west-0.grafana.net
      prometheus_user_id: "101007"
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
      traces_user_id: "401007"
      url: https://namespacedimported.grafana.net
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"6040e747-b7a3-4c45-accc-6253e83f9c6d"}': {}, 'k:{"uid":"83b76d75-ee19-49bb-9097-5a14ec65458c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
      name: namespacedimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedimported-plugin, uid: 6040e747-b7a3-4c45-accc-6253e83f9c6d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 83b76d75-ee19-49bb-9097-5a14ec65458c}
      uid: d87408cf-fbe1-4dc8-8416-7ba0a705d606
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"79c888ea-970c-40e0-87c7-a8cf1a78894a"}': {}, 'k:{"uid":"c390e5e4-1369-44da-bb2d-033a8fc05296"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
      name: namespacedimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedimported-member, uid: c390e5e4-1369-44da-bb2d-033a8fc05296}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 79c888ea-970c-40e0-87c7-a8cf1a78894a}
      uid: 6a3342e4-8a12-4901-8ad1-6bb1436ea7f1
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81"}': {}, 'k:{"uid":"c0347d19-8928-4242-a3c8-79aa8b344542"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:10Z"}
      name: namespacedimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedimported-policy, uid: c0347d19-8928-4242-a3c8-79aa8b344542}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81}
      uid: 114aae81-66ff-42ed-86b1-07759cb16213
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 7f0b5420
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000025
        grafanacloud.crossplane.io/rotated-for: ""
        grafanacloud.crossplane.io/staged-id: eu:bbbbbbbb-0000-4000-8000-000000000026
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"38ccbd52-0f10-4b08-98b0-a2c62e33fc26"}': {}, 'k:{"uid":"c21395aa-b8a4-4b79-b55e-3d12ee43487b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:37Z"}
      name: cluster-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: cluster-staged, uid: 38ccbd52-0f10-4b08-98b0-a2c62e33fc26}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.crossplane.io, uid: c21395aa-b8a4-4b79-b55e-3d12ee43487b}
      uid: 8b7076a8-f465-4340-869c-ed8c3a668a7d
    stringData:
      attribute.token: glc_simulated_00000025
      attribute.token.next: glc_simulated_00000026
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: b9c966fa
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000027
        grafanacloud.crossplane.io/rotated-for: ""
        grafanacloud.crossplane.io/staged-id: eu:bbbbbbbb-0000-4000-8000-000000000028
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"62c153e9-7e23-42ec-a155-652ae9e626a1"}': {}, 'k:{"uid":"99ff2041-7ea3-4513-856d-2f29521145c3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:42Z"}
      name: namespaced-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespaced-staged, uid: 62c153e9-7e23-42ec-a155-652ae9e626a1}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.m.crossplane.io, uid: 99ff2041-7ea3-4513-856d-2f29521145c3}
      uid: 5552ea6f-f4a9-42b3-8a63-a817845564a2
    stringData:
      attribute.token: glc_simulated_00000027
      attribute.token.next: glc_simulated_00000028
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 5bf900fb
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000029
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"21dec3e2-cc5a-4b8e-804b-2ea7af91d78f"}': {}, 'k:{"uid":"5aa868dd-3842-4c63-8c6c-6186e8d044fb"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:43Z"}
      name: cluster-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-published, uid: 5aa868dd-3842-4c63-8c6c-6186e8d044fb}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: 21dec3e2-cc5a-4b8e-804b-2ea7af91d78f}
      uid: e612279d-269e-4b6e-8624-1b032939f430
    stringData:
      attribute.token: glc_simulated_00000029
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000029"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000029"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: d631b8a3
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000030
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"36ed913b-f6fd-4f63-9be8-4e58f7cad49b"}': {}, 'k:{"uid":"eb04b8bf-4106-49be-ac4b-9aa0a29f8f1f"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
      name: namespaced-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-published, uid: eb04b8bf-4106-49be-ac4b-9aa0a29f8f1f}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: 36ed913b-f6fd-4f63-9be8-4e58f7cad49b}
      uid: 2a359de4-fb8a-4150-915e-1d94de66e167
    stringData:
      attribute.token: glc_simulated_00000030
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000030"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000030"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"1b2a8c28-932b-4f4f-919d-116e52fe0811"}': {}, 'k:{"uid":"e8fa5cee-86c3-4683-af6a-623bb08be14a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
      name: cluster-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: cluster-claimed-stack, uid: e8fa5cee-86c3-4683-af6a-623bb08be14a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: 1b2a8c28-932b-4f4f-919d-116e52fe0811}
      uid: 4c5ff6f8-b182-4786-ab99-463f99f99932
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"13912316-188a-40cd-a9ff-c38fe2612f50"}': {}, 'k:{"uid":"75fffd5f-6f23-4579-93b2-c45a395b52b1"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:44Z"}
      name: cluster-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: cluster-claimed-policy, uid: 75fffd5f-6f23-4579-93b2-c45a395b52b1}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: 13912316-188a-40cd-a9ff-c38fe2612f50}
      uid: 3bebe616-307f-4c66-8238-d7ca41c0ca6f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2ad02083-ab9a-4fde-b07e-90e5dc875110"}': {}, 'k:{"uid":"f5f09f05-391b-40f4-b451-95ef94490bc9"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:47Z"}
      name: cluster-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: cluster-claimed-account, uid: 2ad02083-ab9a-4fde-b07e-90e5dc875110}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.crossplane.io, uid: f5f09f05-391b-40f4-b451-95ef94490bc9}
      uid: 259b0981-4396-4b7f-8bec-c7de4d6c96b1
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"21dec3e2-cc5a-4b8e-804b-2ea7af91d78f"}': {}, 'k:{"uid":"9a9e7d07-35b4-4021-b6f4-c5a9936bff3d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:46Z"}
      name: cluster-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-lost-token, uid: 9a9e7d07-35b4-4021-b6f4-c5a9936bff3d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: 21dec3e2-cc5a-4b8e-804b-2ea7af91d78f}
      uid: f05bf5ae-51d0-4ec6-9bb0-6f0c505bb3df
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"26cae9ec-313e-48ef-9231-f89f46b74a04"}': {}, 'k:{"uid":"545b2e96-84a6-4c4b-9983-3cb6257e5546"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:49Z"}
      name: cluster-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: cluster-lost-key, uid: 545b2e96-84a6-4c4b-9983-3cb6257e5546}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.crossplane.io, uid: 26cae9ec-313e-48ef-9231-f89f46b74a04}
      uid: 57ad8ce6-2a91-4f21-a456-beed762ceb54
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"6850ec20-fc6b-4395-b5bf-391b5fe7eb47"}': {}, 'k:{"uid":"b2bb488e-5187-4b45-b2d3-f56de712f614"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:45Z"}
      name: namespaced-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespaced-claimed-stack, uid: b2bb488e-5187-4b45-b2d3-f56de712f614}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: 6850ec20-fc6b-4395-b5bf-391b5fe7eb47}
      uid: 410d51ab-f077-49d6-a8db-f659618e3426
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81"}': {}, 'k:{"uid":"51729ebf-d0cd-4c6f-a3f8-855028805e33"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:45Z"}
      name: namespaced-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespaced-claimed-policy, uid: 51729ebf-d0cd-4c6f-a3f8-855028805e33}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 2fb50fdd-07dc-41e1-8b2f-aa4ea0e87d81}
      uid: cb8bd5df-e74c-46cc-a841-73ddfc2263b8
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4bdd8f7e-2af8-46f0-89ee-73348d6e96fd"}': {}, 'k:{"uid":"ef1ee4f8-b2a5-40b1-98d6-c5307413577e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:47Z"}
      name: namespaced-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespaced-claimed-account, uid: 4bdd8f7e-2af8-46f0-89ee-73348d6e96fd}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.m.crossplane.io, uid: ef1ee4f8-b2a5-40b1-98d6-c5307413577e}
      uid: 8625f865-4fb0-4a91-9249-dddee1bb321f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"36ed913b-f6fd-4f63-9be8-4e58f7cad49b"}': {}, 'k:{"uid":"8e9b22e8-d0a5-4615-b7d2-73d3eeab229c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:48Z"}
      name: namespaced-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-lost-token, uid: 8e9b22e8-d0a5-4615-b7d2-73d3eeab229c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: 36ed913b-f6fd-4f63-9be8-4e58f7cad49b}
      uid: 1e8162b0-e294-41a0-8b7b-1ec9398ad5e2
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"204fd686-4df5-459d-9817-1904961a3e6c"}': {}, 'k:{"uid":"22d154f6-f658-4bc4-b893-51cc9b4bd903"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T18:04:49Z"}
      name: namespaced-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespaced-lost-key, uid: 204fd686-4df5-459d-9817-1904961a3e6c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.m.crossplane.io, uid: 22d154f6-f658-4bc4-b893-51cc9b4bd903}
      uid: cc78e1a3-704d-4ad1-aeb9-2ac0e1b0c750
    type: connection.crossplane.io/v1alpha1
