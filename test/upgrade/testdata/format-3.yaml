# Recorded by TestRecord. DO NOT EDIT.
recordedAt: "2026-12-31T13:22:43Z"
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
    - {ID: bbbbbbbb-0000-4000-8000-000000000001, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801315231, DisplayName: clustermade-1801315231, Secret: glc_simulated_00000001, CreatedAt: "2026-12-31T13:20:33.59Z", ExpiresAt: "2027-01-30T13:20:32Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000002, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade, DisplayName: clustermade, Secret: glc_simulated_00000002, CreatedAt: "2026-12-31T13:20:33.791Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000004, Parent: aaaaaaaa-0000-4000-8000-000000000002, Name: clustermade-network, DisplayName: clustermade-network, Secret: glc_simulated_00000004, CreatedAt: "2026-12-31T13:20:37.79Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000007, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801315255, DisplayName: namespacedmade-1801315255, Secret: glc_simulated_00000007, CreatedAt: "2026-12-31T13:20:58.88Z", ExpiresAt: "2027-01-30T13:20:58Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000008, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade, DisplayName: namespacedmade, Secret: glc_simulated_00000008, CreatedAt: "2026-12-31T13:21:00.508Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000010, Parent: aaaaaaaa-0000-4000-8000-000000000005, Name: namespacedmade-network, DisplayName: namespacedmade-network, Secret: glc_simulated_00000010, CreatedAt: "2026-12-31T13:21:11.166Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "3", Parent: 'foundinstance:1', Name: clustermade-1801315285, DisplayName: "", Secret: glsa_simulated_00000013, CreatedAt: "2026-12-31T13:21:26Z", ExpiresAt: "2027-01-30T13:21:26Z"}
    - {ID: "3", Parent: 'clustermade:1', Name: clustermade-1801315285, DisplayName: "", Secret: glsa_simulated_00000014, CreatedAt: "2026-12-31T13:21:27Z", ExpiresAt: "2027-01-30T13:21:27Z"}
    - {ID: "4", Parent: 'foundinstance:1', Name: namespacedmade-1801315286, DisplayName: "", Secret: glsa_simulated_00000015, CreatedAt: "2026-12-31T13:21:28Z", ExpiresAt: "2027-01-30T13:21:28Z"}
    - {ID: "3", Parent: 'namespacedmade:1', Name: namespacedmade-1801315287, DisplayName: "", Secret: glsa_simulated_00000016, CreatedAt: "2026-12-31T13:21:28Z", ExpiresAt: "2027-01-30T13:21:28Z"}
    - {ID: "4", Parent: 'clustermade:1', Name: clustermade, DisplayName: "", Secret: glsa_simulated_00000017, CreatedAt: "2026-12-31T13:21:33Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "4", Parent: 'namespacedmade:1', Name: namespacedmade, DisplayName: "", Secret: glsa_simulated_00000018, CreatedAt: "2026-12-31T13:21:34Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000019, Parent: aaaaaaaa-0000-4000-8000-000000000001, Name: clustermade-1801315330, DisplayName: clustermade-1801315330, Secret: glc_simulated_00000019, CreatedAt: "2026-12-31T13:22:11.193Z", ExpiresAt: "2027-01-30T13:22:11Z"}
    - {ID: "5", Parent: 'foundinstance:1', Name: clustermade-1801315330, DisplayName: "", Secret: glsa_simulated_00000020, CreatedAt: "2026-12-31T13:22:11Z", ExpiresAt: "2027-01-30T13:22:11Z"}
    - {ID: "6", Parent: 'foundinstance:1', Name: namespacedmade-1801315331, DisplayName: "", Secret: glsa_simulated_00000021, CreatedAt: "2026-12-31T13:22:11Z", ExpiresAt: "2027-01-30T13:22:11Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000022, Parent: aaaaaaaa-0000-4000-8000-000000000004, Name: namespacedmade-1801315330, DisplayName: namespacedmade-1801315330, Secret: glc_simulated_00000022, CreatedAt: "2026-12-31T13:22:11.81Z", ExpiresAt: "2027-01-30T13:22:11Z"}
    - {ID: "5", Parent: 'clustermade:1', Name: clustermade-1801315330, DisplayName: "", Secret: glsa_simulated_00000023, CreatedAt: "2026-12-31T13:22:11Z", ExpiresAt: "2027-01-30T13:22:11Z"}
    - {ID: "5", Parent: 'namespacedmade:1', Name: namespacedmade-1801315331, DisplayName: "", Secret: glsa_simulated_00000024, CreatedAt: "2026-12-31T13:22:12Z", ExpiresAt: "2027-01-30T13:22:12Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000025, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1798726933, DisplayName: cluster-staged-1798726933, Secret: glc_simulated_00000025, CreatedAt: "2026-12-31T13:22:15.466Z", ExpiresAt: "2026-12-31T14:22:15Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000026, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: cluster-staged-1801315340, DisplayName: cluster-staged-1801315340, Secret: glc_simulated_00000026, CreatedAt: "2026-12-31T13:22:20.449Z", ExpiresAt: "2027-01-30T13:22:20Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000027, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1798726941, DisplayName: namespaced-staged-1798726941, Secret: glc_simulated_00000027, CreatedAt: "2026-12-31T13:22:22.163Z", ExpiresAt: "2026-12-31T14:22:22Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000028, Parent: aaaaaaaa-0000-4000-8000-000000000007, Name: namespaced-staged-1801315347, DisplayName: namespaced-staged-1801315347, Secret: glc_simulated_00000028, CreatedAt: "2026-12-31T13:22:28.11Z", ExpiresAt: "2027-01-30T13:22:28Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000029, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-published, DisplayName: cluster-published, Secret: glc_simulated_00000029, CreatedAt: "2026-12-31T13:22:31.322Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000030, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-published, DisplayName: namespaced-published, Secret: glc_simulated_00000030, CreatedAt: "2026-12-31T13:22:32.219Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000031, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: cluster-lost-token, DisplayName: cluster-lost-token, Secret: glc_simulated_00000031, CreatedAt: "2026-12-31T13:22:39.242Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'clusterfoundparent:1', Name: cluster-lost-key, DisplayName: "", Secret: glsa_simulated_00000032, CreatedAt: "2026-12-31T13:22:40Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: bbbbbbbb-0000-4000-8000-000000000033, Parent: aaaaaaaa-0000-4000-8000-000000000008, Name: namespaced-lost-token, DisplayName: namespaced-lost-token, Secret: glc_simulated_00000033, CreatedAt: "2026-12-31T13:22:41.849Z", ExpiresAt: "0001-01-01T00:00:00Z"}
    - {ID: "1", Parent: 'namespacedfoundparent:1', Name: namespaced-lost-key, DisplayName: "", Secret: glsa_simulated_00000034, CreatedAt: "2026-12-31T13:22:43Z", ExpiresAt: "0001-01-01T00:00:00Z"}
  monitoring:
    clustermade: {Key: glc_simulated_00000002, AccessTokens: [simulated-access-00000001]}
    namespacedmade: {Key: glc_simulated_00000008, AccessTokens: [simulated-access-00000002]}
objects:
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:29Z"
        crossplane.io/external-name: acme:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:25Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:29Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:57Z"}
      name: clustermade-orgmember
      uid: 8669b2cd-672d-40a6-b554-9f983cdf13a0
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
        - {lastTransitionTime: "2026-12-31T13:20:30Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:57Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:29Z", message: '{"id":"acme:clustermade","key":"42:7001","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clustermade-orgmember"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:29Z"
        crossplane.io/external-name: clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:26Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:29Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:59Z"}
      name: clustermade-stack
      uid: 43b9b8b5-7920-4d5d-b0ae-c00ead02ce2d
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
        - {lastTransitionTime: "2026-12-31T13:20:31Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:59Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:29Z", message: '{"id":"1002","name":"clustermade","key":"1002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"secret":"default/clustermade-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:29Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:29Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000001
        grafanacloud.crossplane.io/copied: display_name:7cd4667a:6eb98b61
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:26Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:30Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:58Z"}
      name: clustermade-accesspolicy
      uid: 51a9c452-d01f-446e-ba19-f339a36b5aaa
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
        createdAt: "2026-12-31T13:20:29Z"
        displayName: clustermade
        id: eu:aaaaaaaa-0000-4000-8000-000000000001
        name: clustermade
        policyId: aaaaaaaa-0000-4000-8000-000000000001
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T13:20:29Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:29Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:58Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:29Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000001","key":"eu:aaaaaaaa-0000-4000-8000-000000000001","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clustermade-accesspolicy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:32Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:33Z"
        crossplane.io/external-name: clustermade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:33Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:58Z"}
      name: clustermade-plugininstallation
      uid: e97f8974-76ab-41ef-88d0-e556ec991eec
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
        slug: grafana-clock-panel
        stackId: "1002"
        stackSlug: clustermade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:58Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:33Z", message: '{"id":"clustermade:grafana-clock-panel","key":"1002/grafana-clock-panel","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clustermade-plugininstallation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:32Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:33Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/copied: display_name:7cd4667a:a5aca5e1
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:35Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:00Z"}
      name: clustermade-accesspolicytoken
      uid: 10e7c5ba-1122-4df4-a1c5-597e28cb45de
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
        createdAt: "2026-12-31T13:20:33Z"
        displayName: clustermade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000002
        name: clustermade
        region: eu
        updatedAt: "2026-12-31T13:20:33Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:00Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:33Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000002","key":"eu:bbbbbbbb-0000-4000-8000-000000000002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:20:31.313420249Z"},"origin":"own","secret":"default/clustermade-accesspolicytoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:11Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000019
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000001:clustermade-1801315330
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:09Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:13Z"}
      name: clustermade-accesspolicyrotatingtoken
      uid: e22c1944-af54-4c79-841f-e80caba23571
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
        createdAt: "2026-12-31T13:22:11Z"
        deleteOnDestroy: true
        displayName: clustermade-1801315330
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T13:22:11Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000019
        lastRotationAt: "2026-12-31T13:22:11Z"
        name: clustermade-1801315330
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T13:22:11Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T13:22:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:01Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:33Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000019","key":"eu:bbbbbbbb-0000-4000-8000-000000000019","endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000001","key":"eu:bbbbbbbb-0000-4000-8000-000000000001","expiry":"2027-01-30T13:20:32Z"}],"mints":{"last":"2026-12-31T13:22:10.007346539Z","request":"200651a8"},"rotatedFor":"200651a8","origin":"own","stated":["delete_on_destroy"],"secret":"default/clustermade-accesspolicyrotatingtoken","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000001","delete_on_destroy":true,"early_rotation_window":"24h","expire_after":"720h","name_prefix":"clustermade","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:32Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:32Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/copied: display_name:97811fa4:a4ad3ad5
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:59Z"}
      name: clustermade-privatedatasourceconnectnetwork
      uid: d880befe-ea81-4fe8-92b1-9dddf41f983d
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
        createdAt: "2026-12-31T13:20:32Z"
        displayName: clustermade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000002
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        stackIdentifier: "1002"
        updatedAt: "2026-12-31T13:20:32Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:34Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:59Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:33Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000002","key":"eu:aaaaaaaa-0000-4000-8000-000000000002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clustermade-privatedatasourceconnectnetwork"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:33Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:33Z"
        crossplane.io/external-name: clustermade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:31Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:33Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:59Z"}
      name: clustermade-stackserviceaccount
      uid: 45d7455a-f260-4ef2-ac68-60f7c19863e4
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
        - {lastTransitionTime: "2026-12-31T13:20:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:59Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:34Z", message: '{"id":"clustermade:1","key":"1002/1","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clustermade-stackserviceaccount"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:37Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:37Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/copied: display_name:97811fa4:d67b396c
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000002:clustermade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:35Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:02Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      uid: 134715dc-6d7c-435b-bf05-8f857cdd51cd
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
        createdAt: "2026-12-31T13:20:37Z"
        displayName: clustermade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000004
        name: clustermade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000002
        region: eu
        updatedAt: "2026-12-31T13:20:37Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:39Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:02Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:37Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000004","key":"eu:bbbbbbbb-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:20:36.02408835Z"},"origin":"own","secret":"default/clustermade-privatedatasourceconnectnetworktoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: sm.grafana.crossplane.io/v1alpha1
    kind: Installation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:37Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:37Z"
        crossplane.io/external-name: http://grafana-cloud.invalid/sm;1002
        grafanacloud.crossplane.io/copied: stack_sm_api_url:d1223797:a01634c3
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:metricsPublisherKeySecretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:stackSmApiUrl': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:37Z"}
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:smAccessToken': {}, 'f:stackId': {}, 'f:stackSmApiUrl': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:21:59Z"}
      name: clustermade-installation
      uid: b9a25f69-437e-4674-b1ba-4a9eb58786fc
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
        - {lastTransitionTime: "2026-12-31T13:20:37Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:59Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:36Z", message: '{"id":"http://grafana-cloud.invalid/sm;1002","key":"1002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:20:37.251993213Z","request":"86d7f27e"},"registration":{"sent":"86d7f27e","done":"86d7f27e"},"origin":"own","secret":"default/clustermade-installation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: oss.grafana.crossplane.io/v1alpha1
    kind: ServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:11Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: d609050f/:1:clustermade-1801315330
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:10Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:12Z"}
      name: clustermade-serviceaccountrotatingtoken
      uid: 7bfadc88-75cc-4c42-8012-1919c5191e79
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
        expiration: "2027-01-30T13:22:11.000Z"
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T13:22:11Z"
        name: clustermade-1801315330
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T13:22:11Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: "1"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:36Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:58Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:36Z", message: '{"id":"5","key":"5","endpoint":"933363f8","credential":"24f7c096","former":[{"name":"1"},{"name":"3","key":"3","parent":":1:","expiry":"2027-01-30T13:21:26Z"}],"mints":{"last":"2026-12-31T13:22:10.323444286Z","extra":["2026-12-31T13:22:10.323444286Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/clustermade-serviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"clustermade","seconds_to_live":2592000,"service_account_id":"1"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:21:32Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:21:34Z"
        crossplane.io/external-name: "4"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade
        grafanacloud.crossplane.io/revoke: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:21:46Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:00Z"}
      name: clustermade-stackserviceaccounttoken
      uid: 9df07ead-f7ae-4665-8eb2-3e24c3d1c273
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
        - {lastTransitionTime: "2026-12-31T13:21:35Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:00Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:38Z", message: '{"id":"4","key":"1002/4","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"1"}],"mints":{"last":"2026-12-31T13:21:30.292871108Z","request":"200651a8"},"revocation":{"request":"200651a8"},"origin":"own","secret":"default/clustermade-stackserviceaccounttoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:12Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/clustermade:1:clustermade-1801315330
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:10Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:12Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:13Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      uid: a6255026-368a-4f59-87b0-c90e8359862a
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
        expiration: 2027-01-30 13:22:11 +0000 UTC
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T13:22:11Z"
        name: clustermade-1801315330
        namePrefix: clustermade
        nextRotationAt: "2027-01-29T13:22:11Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: clustermade:1
        stackSlug: clustermade
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:39Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:02Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:38Z", message: '{"id":"5","key":"1002/5","stack":{"slug":"clustermade","id":"1002"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"2"},{"name":"3","key":"1002/3","parent":"clustermade:1:","expiry":"2027-01-30T13:21:27Z"}],"mints":{"last":"2026-12-31T13:22:10.50565729Z","extra":["2026-12-31T13:22:10.50565729Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/clustermade-stackserviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"clustermade","seconds_to_live":2592000,"service_account_id":"clustermade:1","stack_slug":"clustermade"}}}', reason: Recorded, status: "True", type: Ownership}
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
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:00Z"}
      name: clusterfound-plugin
      uid: 348b4726-2840-4a7c-b6cd-d3951aeda8eb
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
        slug: grafana-clock-panel
        stackId: "1003"
        stackSlug: clusterfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:39Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:00Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:39Z", message: '{"id":"clusterfound:grafana-clock-panel","key":"1003/grafana-clock-panel","stack":{"slug":"clusterfound","id":"1003"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","secret":"default/clusterfound-plugin"}', reason: Recorded, status: "True", type: Ownership}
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
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:00Z"}
      name: clusterfound-member
      uid: 532eb47a-f562-4e80-9624-bac1bb2a2698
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
        - {lastTransitionTime: "2026-12-31T13:20:40Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:00Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:40Z", message: '{"id":"acme:clusterfound","key":"42:7002","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","secret":"default/clusterfound-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported
        grafanacloud.crossplane.io/copied: description:ecebb1a6:e44f6dbd labels:d9db7d37:e44f6dbd
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:41Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:06Z"}
      name: clusterimported-stack
      uid: 4dca7fad-34ea-4866-bfe4-bc68f09e4864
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
        - {lastTransitionTime: "2026-12-31T13:20:41Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:41Z", message: '{"id":"1004","name":"clusterimported","key":"1004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"secret":"default/clusterimported-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: clusterimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:01Z"}
      name: clusterimported-plugin
      uid: b1c902a1-3ca4-4fa4-981b-fff88c35e1cf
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
        slug: grafana-clock-panel
        stackId: "1004"
        stackSlug: clusterimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:40Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:01Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:40Z", message: '{"id":"clusterimported:grafana-clock-panel","key":"1004/grafana-clock-panel","stack":{"slug":"clusterimported","id":"1004"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clusterimported-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:clusterimported
        grafanacloud.crossplane.io/copied: receive_billing_emails:b5bea41b:803c005a
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:01Z"}
      name: clusterimported-member
      uid: 81f98b21-d0ef-414f-9fcb-cd250ce64436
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
        - {lastTransitionTime: "2026-12-31T13:20:40Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:01Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:40Z", message: '{"id":"acme:clusterimported","key":"42:7003","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clusterimported-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000003
        grafanacloud.crossplane.io/copied: conditions:2251a911:4c0840e6 display_name:ecebb1a6:4c0840e6
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:39Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:41Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:01Z"}
      name: clusterimported-policy
      uid: e8f20588-4890-48c7-a1b9-230fa4f007e1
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
        createdAt: "2026-12-31T13:20:39Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000003
        name: clusterimported
        policyId: aaaaaaaa-0000-4000-8000-000000000003
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T13:20:39Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:41Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:01Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:41Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000003","key":"eu:aaaaaaaa-0000-4000-8000-000000000003","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/clusterimported-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:45Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:45Z"
        crossplane.io/external-name: acme:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:42Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:46Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:01Z"}
      name: namespacedmade-orgmember
      namespace: default
      uid: a3af6c73-ad53-4d63-aafc-85999559bb34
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
        - {lastTransitionTime: "2026-12-31T13:20:47Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:01Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:46Z", message: '{"id":"acme:namespacedmade","key":"42:7004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedmade-orgmember"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:45Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:47Z"
        crossplane.io/external-name: namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:43Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:47Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:07Z"}
      name: namespacedmade-stack
      namespace: default
      uid: ffadef8b-c223-4442-a1c3-295cfbe7a208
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
        - {lastTransitionTime: "2026-12-31T13:20:50Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:07Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:48Z", message: '{"id":"1005","name":"namespacedmade","key":"1005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"secret":"default/namespacedmade-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:45Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:46Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/copied: display_name:f3b3a822:dbb6cc80
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:43Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:48Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:02Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      uid: 2bf822b7-0a45-4f29-b1db-2a409559c15b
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
        createdAt: "2026-12-31T13:20:46Z"
        displayName: namespacedmade
        id: eu:aaaaaaaa-0000-4000-8000-000000000004
        name: namespacedmade
        policyId: aaaaaaaa-0000-4000-8000-000000000004
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T13:20:46Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:48Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:02Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:47Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000004","key":"eu:aaaaaaaa-0000-4000-8000-000000000004","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedmade-accesspolicy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:55Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:56Z"
        crossplane.io/external-name: namespacedmade:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:slug': {}, 'f:version': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:51Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:52Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:56Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:02Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      uid: 442d304b-b0c8-414b-8cfd-409bab2fa52c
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
        slug: grafana-clock-panel
        stackId: "1005"
        stackSlug: namespacedmade
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:20:57Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:02Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:56Z", message: '{"id":"namespacedmade:grafana-clock-panel","key":"1005/grafana-clock-panel","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedmade-plugininstallation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:57Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:21:00Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000008
        grafanacloud.crossplane.io/copied: display_name:f3b3a822:2884ae2e
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:52Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:52Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:04Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:06Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      uid: 257ee52b-9ce0-4cc8-b7e8-bfcb6d79f54f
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
        createdAt: "2026-12-31T13:21:00Z"
        displayName: namespacedmade
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000008
        name: namespacedmade
        region: eu
        updatedAt: "2026-12-31T13:21:00Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:02Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:01Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000008","key":"eu:bbbbbbbb-0000-4000-8000-000000000008","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:20:53.936152841Z"},"origin":"own","secret":"default/namespacedmade-accesspolicytoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:11Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000022
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000004:namespacedmade-1801315330
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:52Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:10Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:13Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      uid: fe6c96ca-7c25-4788-b5c8-c906d5f6bd00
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
        createdAt: "2026-12-31T13:22:11Z"
        deleteOnDestroy: true
        displayName: namespacedmade-1801315330
        earlyRotationWindow: 24h
        expireAfter: 720h
        expiresAt: "2027-01-30T13:22:11Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000022
        lastRotationAt: "2026-12-31T13:22:11Z"
        name: namespacedmade-1801315330
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T13:22:11Z"
        readyForRotation: false
        region: eu
        updatedAt: "2026-12-31T13:22:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:02Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:00Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000022","key":"eu:bbbbbbbb-0000-4000-8000-000000000022","endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"eu:bbbbbbbb-0000-4000-8000-000000000007","key":"eu:bbbbbbbb-0000-4000-8000-000000000007","expiry":"2027-01-30T13:20:58Z"}],"mints":{"last":"2026-12-31T13:22:10.843832386Z","request":"200651a8"},"rotatedFor":"200651a8","origin":"own","stated":["delete_on_destroy"],"secret":"default/namespacedmade-accesspolicyrotatingtoken","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000004","delete_on_destroy":true,"early_rotation_window":"24h","expire_after":"720h","name_prefix":"namespacedmade","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetwork
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:56Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:57Z"
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000005
        grafanacloud.crossplane.io/copied: display_name:d9a4b2e0:fad10807
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:53Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackIdentifier': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:54Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:00Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:stackIdentifier': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:03Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      uid: 9681aa3c-0164-4fff-b097-3e5352b1c6dc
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
        createdAt: "2026-12-31T13:20:57Z"
        displayName: namespacedmade-network
        id: eu:aaaaaaaa-0000-4000-8000-000000000005
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        stackIdentifier: "1005"
        updatedAt: "2026-12-31T13:20:57Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:00Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:03Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:57Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000005","key":"eu:aaaaaaaa-0000-4000-8000-000000000005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedmade-privatedatasourceconnectnetwork"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:20:56Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:20:57Z"
        crossplane.io/external-name: namespacedmade:1
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:name': {}, 'f:role': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:20:53Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackSlug': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:20:53Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:20:57Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:isDisabled': {}, 'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:03Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      uid: 3d625928-45f3-42b2-b5ca-9fea1b571a10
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
        - {lastTransitionTime: "2026-12-31T13:21:01Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:03Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:20:58Z", message: '{"id":"namespacedmade:1","key":"1005/1","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedmade-stackserviceaccount"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PrivateDataSourceConnectNetworkToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:21:08Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:21:11Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/copied: display_name:d9a4b2e0:c346aa36
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000005:namespacedmade-network
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:pdcNetworkRef': {'f:name': {}}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:05Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:pdcNetworkId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:21:05Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:13Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:pdcNetworkId': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:06Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      uid: 8f41153e-3a6f-4889-bc8a-5c9b774d8b1e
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
        createdAt: "2026-12-31T13:21:11Z"
        displayName: namespacedmade-network
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000010
        name: namespacedmade-network
        pdcNetworkId: aaaaaaaa-0000-4000-8000-000000000005
        region: eu
        updatedAt: "2026-12-31T13:21:11Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:12Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000010","key":"eu:bbbbbbbb-0000-4000-8000-000000000010","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:21:06.297104191Z"},"origin":"own","secret":"default/namespacedmade-privatedatasourceconnectnetworktoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: sm.grafana.m.crossplane.io/v1alpha1
    kind: Installation
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:21:10Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:21:13Z"
        crossplane.io/external-name: http://grafana-cloud.invalid/sm;1005
        grafanacloud.crossplane.io/copied: stack_sm_api_url:d1223797:839a787c
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 3
      managedFields:
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:cloudStackRef': {'f:name': {}}, 'f:metricsPublisherKeySecretRef': {'f:key': {}, 'f:name': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:05Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:stackId': {}}}}, manager: managed.crossplane.io/api-simple-reference-resolver, operation: Update, time: "2026-12-31T13:21:05Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:stackSmApiUrl': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:13Z"}
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:smAccessToken': {}, 'f:stackId': {}, 'f:stackSmApiUrl': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:04Z"}
      name: namespacedmade-installation
      namespace: default
      uid: 820e03cf-31a8-48af-a140-2639bd3f3c6a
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
        - {lastTransitionTime: "2026-12-31T13:21:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:04Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:08Z", message: '{"id":"http://grafana-cloud.invalid/sm;1005","key":"1005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:21:13.490063736Z","request":"2bbb33bc"},"registration":{"sent":"2bbb33bc","done":"2bbb33bc"},"origin":"own","secret":"default/namespacedmade-installation"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: oss.grafana.m.crossplane.io/v1alpha1
    kind: ServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:11Z"
        crossplane.io/external-name: "6"
        grafanacloud.crossplane.io/minted-name: d609050f/:1:namespacedmade-1801315331
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:05Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:10Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:12Z"}
      name: namespacedmade-serviceaccountrotatingtoken
      namespace: default
      uid: 90cd8a64-6c7c-48b0-999b-696ddee823ba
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
        expiration: "2027-01-30T13:22:11.000Z"
        hasExpired: false
        id: "6"
        lastRotationAt: "2026-12-31T13:22:11Z"
        name: namespacedmade-1801315331
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T13:22:11Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: "1"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:21:59Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:12Z", message: '{"id":"6","key":"6","endpoint":"933363f8","credential":"24f7c096","former":[{"name":"2"},{"name":"4","key":"4","parent":":1:","expiry":"2027-01-30T13:21:28Z"}],"mints":{"last":"2026-12-31T13:22:11.254947399Z","extra":["2026-12-31T13:22:11.254947399Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/namespacedmade-serviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"namespacedmade","seconds_to_live":2592000,"service_account_id":"1"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:21:33Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:21:35Z"
        crossplane.io/external-name: "4"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade
        grafanacloud.crossplane.io/revoke: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:35Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:21:54Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:name': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:04Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      uid: 25659e5c-dae9-4dd3-9835-075e54880911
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
        - {lastTransitionTime: "2026-12-31T13:21:36Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:04Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:13Z", message: '{"id":"4","key":"1005/4","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"1"}],"mints":{"last":"2026-12-31T13:21:30.695956605Z","request":"200651a8"},"revocation":{"request":"200651a8"},"origin":"own","secret":"default/namespacedmade-stackserviceaccounttoken"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:11Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:12Z"
        crossplane.io/external-name: "5"
        grafanacloud.crossplane.io/minted-name: f8c63e4f/namespacedmade:1:namespacedmade-1801315331
        grafanacloud.crossplane.io/revoke: once
        grafanacloud.crossplane.io/rotate: once
        grafanacloud.crossplane.io/rotated-for: once
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:namePrefix': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:06Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/revoke': {}, 'f:grafanacloud.crossplane.io/rotate': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:11Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:12Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:deleteOnDestroy': {}, 'f:earlyRotationWindowSeconds': {}, 'f:expiration': {}, 'f:hasExpired': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:secondsToLive': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:13Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      uid: 3396669b-5e4f-4c95-9a67-a9119885033d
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
        expiration: 2027-01-30 13:22:12 +0000 UTC
        hasExpired: false
        id: "5"
        lastRotationAt: "2026-12-31T13:22:12Z"
        name: namespacedmade-1801315331
        namePrefix: namespacedmade
        nextRotationAt: "2027-01-29T13:22:12Z"
        readyForRotation: false
        secondsToLive: 2592000
        serviceAccountId: namespacedmade:1
        stackSlug: namespacedmade
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:13Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:13Z", message: '{"id":"5","key":"1005/5","stack":{"slug":"namespacedmade","id":"1005"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","former":[{"name":"2"},{"name":"3","key":"1005/3","parent":"namespacedmade:1:","expiry":"2027-01-30T13:21:28Z"}],"mints":{"last":"2026-12-31T13:22:11.329330335Z","extra":["2026-12-31T13:22:11.329330335Z"],"request":"200651a8"},"rotatedFor":"200651a8","revocation":{"request":"200651a8"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/namespacedmade-stackserviceaccountrotatingtoken","settings":{"good":{"delete_on_destroy":true,"early_rotation_window_seconds":86400,"name_prefix":"namespacedmade","seconds_to_live":2592000,"service_account_id":"namespacedmade:1","stack_slug":"namespacedmade"}}}', reason: Recorded, status: "True", type: Ownership}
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
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:04Z"}
      name: namespacedfound-plugin
      namespace: default
      uid: ed676c33-e34c-4748-bce4-50053e1fe37e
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
        slug: grafana-clock-panel
        stackId: "1006"
        stackSlug: namespacedfound
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:04Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:15Z", message: '{"id":"namespacedfound:grafana-clock-panel","key":"1006/grafana-clock-panel","stack":{"slug":"namespacedfound","id":"1006"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","secret":"default/namespacedfound-plugin"}', reason: Recorded, status: "True", type: Ownership}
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
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/found': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:04Z"}
      name: namespacedfound-member
      namespace: default
      uid: 351b94ac-a6f5-482b-8db8-1304763b4419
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
        - {lastTransitionTime: "2026-12-31T13:21:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:04Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:15Z", message: '{"id":"acme:namespacedfound","key":"42:7005","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"found","secret":"default/namespacedfound-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported
        grafanacloud.crossplane.io/copied: description:ecebb1a6:9b54ec7e labels:d9db7d37:9b54ec7e
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:regionSlug': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:alertmanagerAllowlistUrl': {}, 'f:alertmanagerIpAllowListCname': {}, 'f:alertmanagerName': {}, 'f:alertmanagerStatus': {}, 'f:alertmanagerUrl': {}, 'f:alertmanagerUserId': {}, 'f:cloudProviderUrl': {}, 'f:clusterName': {}, 'f:clusterSlug': {}, 'f:connectionsApiUrl': {}, 'f:deleteProtection': {}, 'f:description': {}, 'f:fleetManagementAllowlistUrl': {}, 'f:fleetManagementName': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:fleetManagementPrivateConnectivityInfoAvailabilityZones': {}, 'f:fleetManagementPrivateConnectivityInfoPrivateDns': {}, 'f:fleetManagementPrivateConnectivityInfoRegions': {}, 'f:fleetManagementPrivateConnectivityInfoServiceName': {}, 'f:fleetManagementStatus': {}, 'f:fleetManagementUrl': {}, 'f:fleetManagementUserId': {}, 'f:grafanasAllowlistUrl': {}, 'f:grafanasIpAllowListCname': {}, 'f:graphiteAllowlistUrl': {}, 'f:graphiteIpAllowListCname': {}, 'f:graphiteName': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:graphitePrivateConnectivityInfoAvailabilityZones': {}, 'f:graphitePrivateConnectivityInfoPrivateDns': {}, 'f:graphitePrivateConnectivityInfoRegions': {}, 'f:graphitePrivateConnectivityInfoServiceName': {}, 'f:graphiteStatus': {}, 'f:graphiteUrl': {}, 'f:graphiteUserId': {}, 'f:id': {}, 'f:influxUrl': {}, 'f:labels': {.: {}, 'f:team': {}}, 'f:logsAllowlistUrl': {}, 'f:logsIpAllowListCname': {}, 'f:logsName': {}, 'f:logsPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:logsPrivateConnectivityInfoAvailabilityZones': {}, 'f:logsPrivateConnectivityInfoPrivateDns': {}, 'f:logsPrivateConnectivityInfoRegions': {}, 'f:logsPrivateConnectivityInfoServiceName': {}, 'f:logsStatus': {}, 'f:logsUrl': {}, 'f:logsUserId': {}, 'f:name': {}, 'f:oncallApiUrl': {}, 'f:orgId': {}, 'f:orgName': {}, 'f:orgSlug': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:otlpPrivateConnectivityInfoAvailabilityZones': {}, 'f:otlpPrivateConnectivityInfoPrivateDns': {}, 'f:otlpPrivateConnectivityInfoRegions': {}, 'f:otlpPrivateConnectivityInfoServiceName': {}, 'f:otlpUrl': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcApiPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcApiPrivateConnectivityInfoPrivateDns': {}, 'f:pdcApiPrivateConnectivityInfoRegions': {}, 'f:pdcApiPrivateConnectivityInfoServiceName': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:pdcGatewayPrivateConnectivityInfoAvailabilityZones': {}, 'f:pdcGatewayPrivateConnectivityInfoPrivateDns': {}, 'f:pdcGatewayPrivateConnectivityInfoRegions': {}, 'f:pdcGatewayPrivateConnectivityInfoServiceName': {}, 'f:profilesAllowlistUrl': {}, 'f:profilesIpAllowListCname': {}, 'f:profilesName': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:profilesPrivateConnectivityInfoAvailabilityZones': {}, 'f:profilesPrivateConnectivityInfoPrivateDns': {}, 'f:profilesPrivateConnectivityInfoRegions': {}, 'f:profilesPrivateConnectivityInfoServiceName': {}, 'f:profilesStatus': {}, 'f:profilesUrl': {}, 'f:profilesUserId': {}, 'f:prometheusAllowlistUrl': {}, 'f:prometheusIpAllowListCname': {}, 'f:prometheusName': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:prometheusPrivateConnectivityInfoAvailabilityZones': {}, 'f:prometheusPrivateConnectivityInfoPrivateDns': {}, 'f:prometheusPrivateConnectivityInfoRegions': {}, 'f:prometheusPrivateConnectivityInfoServiceName': {}, 'f:prometheusRemoteEndpoint': {}, 'f:prometheusRemoteWriteEndpoint': {}, 'f:prometheusStatus': {}, 'f:prometheusUrl': {}, 'f:prometheusUserId': {}, 'f:regionSlug': {}, 'f:slug': {}, 'f:smUrl': {}, 'f:status': {}, 'f:tracesAllowlistUrl': {}, 'f:tracesIpAllowListCname': {}, 'f:tracesName': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZoneIds': {}, 'f:tracesPrivateConnectivityInfoAvailabilityZones': {}, 'f:tracesPrivateConnectivityInfoPrivateDns': {}, 'f:tracesPrivateConnectivityInfoRegions': {}, 'f:tracesPrivateConnectivityInfoServiceName': {}, 'f:tracesStatus': {}, 'f:tracesUrl': {}, 'f:tracesUserId': {}, 'f:url': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:07Z"}
      name: namespacedimported-stack
      namespace: default
      uid: a5546ada-f1e9-4637-bf7f-b77d2718985b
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
        - {lastTransitionTime: "2026-12-31T13:21:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:07Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:16Z", message: '{"id":"1007","name":"namespacedimported","key":"1007","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","stated":["delete_protection"],"secret":"default/namespacedimported-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: PluginInstallation
    metadata:
      annotations:
        crossplane.io/external-name: namespacedimported:grafana-clock-panel
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:slug': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:installedVersion': {}, 'f:latestVersion': {}, 'f:managementStrategy': {}, 'f:nextUpgradeAt': {}, 'f:nextVersion': {}, 'f:pluginId': {}, 'f:slug': {}, 'f:stackId': {}, 'f:stackSlug': {}, 'f:targetVersion': {}, 'f:upgradeHeldBy': {}, 'f:upgradeNote': {}, 'f:version': {}, 'f:versionManagedBy': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:05Z"}
      name: namespacedimported-plugin
      namespace: default
      uid: 575b481e-4a00-44b5-a423-fd76810cacb7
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
        slug: grafana-clock-panel
        stackId: "1007"
        stackSlug: namespacedimported
        targetVersion: ""
        upgradeHeldBy: ""
        upgradeNote: ""
        version: 1.0.0
        versionManagedBy: User
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:05Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:16Z", message: '{"id":"namespacedimported:grafana-clock-panel","key":"1007/grafana-clock-panel","stack":{"slug":"namespacedimported","id":"1007"},"endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedimported-plugin"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: OrgMember
    metadata:
      annotations:
        crossplane.io/external-name: acme:namespacedimported
        grafanacloud.crossplane.io/copied: receive_billing_emails:b5bea41b:ed6acfb3
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:org': {}, 'f:role': {}, 'f:user': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:receiveBillingEmails': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:id': {}, 'f:org': {}, 'f:orgId': {}, 'f:orgSlug': {}, 'f:receiveBillingEmails': {}, 'f:role': {}, 'f:user': {}, 'f:userId': {}, 'f:username': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:05Z"}
      name: namespacedimported-member
      namespace: default
      uid: 17f0657a-3671-4e13-be98-83df6a2c94d9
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
        - {lastTransitionTime: "2026-12-31T13:21:15Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:05Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:15Z", message: '{"id":"acme:namespacedimported","key":"42:7006","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedimported-member"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-name: eu:aaaaaaaa-0000-4000-8000-000000000006
        grafanacloud.crossplane.io/copied: conditions:2251a911:d0fd3b19 display_name:ecebb1a6:d0fd3b19
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:21:15Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:grafanacloud.crossplane.io/copied': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}, 'f:spec': {'f:forProvider': {'f:conditions': {}, 'f:displayName': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:conditions': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:policyId': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {.: {}, 'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:06Z"}
      name: namespacedimported-policy
      namespace: default
      uid: c8af7aac-068c-4ecb-ae11-9716c2df5258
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
        createdAt: "2026-12-31T13:21:15Z"
        displayName: Made in the portal
        id: eu:aaaaaaaa-0000-4000-8000-000000000006
        name: namespacedimported
        policyId: aaaaaaaa-0000-4000-8000-000000000006
        realm: [{identifier: "42", type: org}]
        region: eu
        scopes: ['logs:write', 'metrics:write', 'stacks:read', 'traces:write']
        updatedAt: "2026-12-31T13:21:15Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:21:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:06Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:21:16Z", message: '{"id":"eu:aaaaaaaa-0000-4000-8000-000000000006","key":"eu:aaaaaaaa-0000-4000-8000-000000000006","endpoint":"e22af143","credential":"f28d7a0d","org":"42","origin":"own","secret":"default/namespacedimported-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:20Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:20Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000025
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801315340
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1798726933
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:13Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:17Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:20Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:21Z"}
      name: cluster-staged
      uid: edf5ea02-bcd0-429e-9c6f-23e5508a6b67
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
        createdAt: "2026-12-31T13:22:15Z"
        deleteOnDestroy: true
        displayName: cluster-staged-1798726933
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T14:22:15Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000025
        lastRotationAt: "2026-12-31T13:22:15Z"
        name: cluster-staged-1798726933
        namePrefix: cluster-staged
        nextRotationAt: "2026-12-31T13:22:20Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T13:22:15Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:22:16Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:18Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:22:16Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000025","key":"eu:bbbbbbbb-0000-4000-8000-000000000025","endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:cluster-staged-1801315340","settings":"e3b0c442","sentAt":"2026-12-31T13:22:20.003198154Z"},"mints":{"last":"2026-12-31T13:22:20.003198154Z"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/cluster-staged","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000007","delete_on_destroy":true,"early_rotation_window":"59m55s","expire_after":"720h","name_prefix":"cluster-staged","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyRotatingToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:27Z"
        crossplane.io/external-create-succeeded: "2026-12-31T13:22:28Z"
        crossplane.io/external-name: eu:bbbbbbbb-0000-4000-8000-000000000027
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801315347
        grafanacloud.crossplane.io/minted-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1798726941
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 2
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:deleteOnDestroy': {}, 'f:namePrefix': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:20Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:earlyRotationWindow': {}, 'f:expireAfter': {}}}}, manager: upgrade.test, operation: Update, time: "2026-12-31T13:22:24Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:28Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:deleteOnDestroy': {}, 'f:displayName': {}, 'f:earlyRotationWindow': {}, 'f:expireAfter': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:lastRotationAt': {}, 'f:name': {}, 'f:namePrefix': {}, 'f:nextRotationAt': {}, 'f:readyForRotation': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:28Z"}
      name: namespaced-staged
      namespace: default
      uid: b9890bd9-8a37-4c12-8447-b9af2855c088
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
        createdAt: "2026-12-31T13:22:22Z"
        deleteOnDestroy: true
        displayName: namespaced-staged-1798726941
        earlyRotationWindow: 59m55s
        expireAfter: 720h
        expiresAt: "2026-12-31T14:22:22Z"
        id: eu:bbbbbbbb-0000-4000-8000-000000000027
        lastRotationAt: "2026-12-31T13:22:22Z"
        name: namespaced-staged-1798726941
        namePrefix: namespaced-staged
        nextRotationAt: "2026-12-31T13:22:27Z"
        readyForRotation: true
        region: eu
        updatedAt: "2026-12-31T13:22:22Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:22:23Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:24Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:22:22Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000027","key":"eu:bbbbbbbb-0000-4000-8000-000000000027","endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000007:namespaced-staged-1801315347","settings":"e3b0c442","sentAt":"2026-12-31T13:22:27.001287346Z"},"mints":{"last":"2026-12-31T13:22:27.001287346Z"},"origin":"own","stated":["delete_on_destroy"],"secret":"default/namespaced-staged","settings":{"good":{"access_policy_id":"aaaaaaaa-0000-4000-8000-000000000007","delete_on_destroy":true,"early_rotation_window":"59m55s","expire_after":"720h","name_prefix":"namespaced-staged","region":"eu"}}}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:30Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:30Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:30Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:40Z"}
      name: cluster-published
      uid: b20ab8a6-7bd0-4b05-9e88-8a467615af5c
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
        createdAt: "2026-12-31T13:22:31Z"
        displayName: cluster-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000029
        name: cluster-published
        region: eu
        updatedAt: "2026-12-31T13:22:31Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:22:38Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:39Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:22:32Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000029","key":"eu:bbbbbbbb-0000-4000-8000-000000000029","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:22:30.496851409Z"},"origin":"own","secret":"default/cluster-published"}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T13:22:39Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.crossplane.io "cluster-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:32Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-published
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:31Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:32Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-create-succeeded': {}, 'f:crossplane.io/external-name': {}, 'f:grafanacloud.crossplane.io/copied': {}, 'f:grafanacloud.crossplane.io/minted-name': {}}}, 'f:status': {.: {}, 'f:atProvider': {.: {}, 'f:accessPolicyId': {}, 'f:createdAt': {}, 'f:displayName': {}, 'f:expiresAt': {}, 'f:id': {}, 'f:name': {}, 'f:region': {}, 'f:updatedAt': {}}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Reconciling"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Synced"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:43Z"}
      name: namespaced-published
      namespace: default
      uid: beafff36-bf85-432f-9358-438f46ffdea2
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
        createdAt: "2026-12-31T13:22:32Z"
        displayName: namespaced-published
        expiresAt: ""
        id: eu:bbbbbbbb-0000-4000-8000-000000000030
        name: namespaced-published
        region: eu
        updatedAt: "2026-12-31T13:22:32Z"
      conditions:
        - {lastTransitionTime: "2026-12-31T13:22:42Z", reason: Available, status: "True", type: Ready}
        - {lastTransitionTime: "2026-12-31T13:22:43Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "False", type: Synced}
        - {lastTransitionTime: "2026-12-31T13:22:35Z", message: '{"id":"eu:bbbbbbbb-0000-4000-8000-000000000030","key":"eu:bbbbbbbb-0000-4000-8000-000000000030","endpoint":"e22af143","credential":"f28d7a0d","org":"42","mints":{"last":"2026-12-31T13:22:32Z","extra":["2026-12-31T13:22:32Z"]},"origin":"own","secret":"default/namespaced-published"}', reason: Recorded, status: "True", type: Ownership}
        - {lastTransitionTime: "2026-12-31T13:22:43Z", message: 'observe failed: cannot store the external name and late-initialized fields: accesspolicytokens.cloud.grafana.m.crossplane.io "namespaced-published" is forbidden: ValidatingAdmissionPolicy ''no-external-name'' with binding ''no-external-name'' denied request: no-external-name', observedGeneration: 1, reason: ReconcileError, status: "True", type: Reconciling}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:36Z"
        grafanacloud.crossplane.io/claimed-name: 9c15b55e/clusterclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:32Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:37Z"}
      name: cluster-claimed-stack
      uid: f9b3ecaa-e458-465b-aae1-c429fb279a8e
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
        - {lastTransitionTime: "2026-12-31T13:22:37Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterclaimed","settings":"081ca3ba","sentAt":"2026-12-31T13:22:33.611973029Z"},"stated":["delete_protection"],"secret":"default/cluster-claimed-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:35Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:cluster-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:33Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:35Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:36Z"}
      name: cluster-claimed-policy
      uid: 476736c9-f869-44f9-b4b6-016bbd07750a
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
        - {lastTransitionTime: "2026-12-31T13:22:36Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:cluster-claimed","settings":"d3dc82ea","sentAt":"2026-12-31T13:22:34.337012808Z"},"secret":"default/cluster-claimed-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:36Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:33Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:37Z"}
      name: cluster-claimed-account
      uid: e69cb5b2-777d-4ba4-a7a8-479bb5e5dea3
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
        - {lastTransitionTime: "2026-12-31T13:22:37Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterfoundhost:claimed","settings":"c03c451d","stack":{"slug":"clusterfoundhost","id":"1008"},"sentAt":"2026-12-31T13:22:34.863698938Z"},"secret":"default/cluster-claimed-account"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:36Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:37Z"}
      name: cluster-lost-token
      uid: 75a00eaa-b729-4594-9195-226d8dbcd07e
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
        - {lastTransitionTime: "2026-12-31T13:22:37Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:cluster-lost-token","settings":"c642d690","sentAt":"2026-12-31T13:22:34.948168114Z"},"secret":"default/cluster-lost-token"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:37Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/clusterfoundparent:1:cluster-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}, 'f:namespace': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:34Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:37Z"}
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:38Z"}
      name: cluster-lost-key
      uid: fcc9553d-001c-4303-a839-3ee9b8d4e87a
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
        - {lastTransitionTime: "2026-12-31T13:22:38Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"clusterfoundparent:1:cluster-lost-key","settings":"5feceb66","stack":{"slug":"clusterfoundparent","id":"1009"},"sentAt":"2026-12-31T13:22:35.390193019Z"},"secret":"default/cluster-lost-key"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: Stack
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:38Z"
        grafanacloud.crossplane.io/claimed-name: a3da543d/namespacedclaimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:deleteProtection': {}, 'f:name': {}, 'f:regionSlug': {}, 'f:slug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:35Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:39Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:39Z"}
      name: namespaced-claimed-stack
      namespace: default
      uid: 958357f3-c285-4150-bb89-0b2ca1a66935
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
        - {lastTransitionTime: "2026-12-31T13:22:39Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedclaimed","settings":"44113524","sentAt":"2026-12-31T13:22:36.674594707Z"},"stated":["delete_protection"],"secret":"default/namespaced-claimed-stack"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicy
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:39Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:namespaced-claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:realm': {}, 'f:region': {}, 'f:scopes': {'v:"logs:write"': {}, 'v:"metrics:write"': {}, 'v:"stacks:read"': {}, 'v:"traces:write"': {}}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:35Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:39Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:40Z"}
      name: namespaced-claimed-policy
      namespace: default
      uid: 524b98c0-9798-4be7-9dd5-5fd8ace6e239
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
        - {lastTransitionTime: "2026-12-31T13:22:40Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:namespaced-claimed","settings":"a664f92c","sentAt":"2026-12-31T13:22:36.622537168Z"},"secret":"default/namespaced-claimed-policy"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccount
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:39Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundhost:claimed
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:role': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:36Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:40Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:40Z"}
      name: namespaced-claimed-account
      namespace: default
      uid: e88e1fc0-79b5-4470-84f4-a64f7f9e8f77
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
        - {lastTransitionTime: "2026-12-31T13:22:40Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedfoundhost:claimed","settings":"c03c451d","stack":{"slug":"namespacedfoundhost","id":"1010"},"sentAt":"2026-12-31T13:22:37.38099627Z"},"secret":"default/namespaced-claimed-account"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: AccessPolicyToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:40Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:accessPolicyId': {}, 'f:name': {}, 'f:region': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:36Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:40Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:40Z"}
      name: namespaced-lost-token
      namespace: default
      uid: ca942a57-b741-45c6-badc-613b06c4440c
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
        - {lastTransitionTime: "2026-12-31T13:22:40Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"eu:aaaaaaaa-0000-4000-8000-000000000008:namespaced-lost-token","settings":"94c777f3","sentAt":"2026-12-31T13:22:38.543555094Z"},"secret":"default/namespaced-lost-token"}', reason: Recorded, status: "True", type: Ownership}
  - apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
    kind: StackServiceAccountToken
    metadata:
      annotations:
        crossplane.io/external-create-pending: "2026-12-31T13:22:42Z"
        grafanacloud.crossplane.io/claimed-name: f8c63e4f/namespacedfoundparent:1:namespaced-lost-key
      finalizers:
        - finalizer.managedresource.crossplane.io
      generation: 1
      managedFields:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:forProvider': {'f:name': {}, 'f:serviceAccountId': {}, 'f:stackSlug': {}}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: local, operation: Apply, time: "2026-12-31T13:22:38Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:crossplane.io/external-create-pending': {}, 'f:grafanacloud.crossplane.io/claimed-name': {}}, 'f:finalizers': {.: {}, 'v:"finalizer.managedresource.crossplane.io"': {}}}}, manager: provider, operation: Update, time: "2026-12-31T13:22:42Z"}
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:atProvider': {}, 'f:conditions': {.: {}, 'k:{"type":"Ownership"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, manager: provider, operation: Update, subresource: status, time: "2026-12-31T13:22:42Z"}
      name: namespaced-lost-key
      namespace: default
      uid: 2a2ec3f1-ee4c-45dc-babc-527f9ef41451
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
        - {lastTransitionTime: "2026-12-31T13:22:42Z", message: '{"endpoint":"e22af143","credential":"f28d7a0d","org":"42","claim":{"name":"namespacedfoundparent:1:namespaced-lost-key","settings":"5feceb66","stack":{"slug":"namespacedfoundparent","id":"1011"},"sentAt":"2026-12-31T13:22:41.043298287Z"},"secret":"default/namespaced-lost-key"}', reason: Recorded, status: "True", type: Ownership}
secrets:
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"8669b2cd-672d-40a6-b554-9f983cdf13a0"}': {}, 'k:{"uid":"aa6f728f-480a-49d8-a6ca-8e6347e11992"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:29Z"}
      name: clustermade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clustermade-orgmember, uid: 8669b2cd-672d-40a6-b554-9f983cdf13a0}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: aa6f728f-480a-49d8-a6ca-8e6347e11992}
      uid: 9052cfbd-ac0c-49e8-991c-b9bd14e9bd14
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"43b9b8b5-7920-4d5d-b0ae-c00ead02ce2d"}': {}, 'k:{"uid":"af800897-9b24-43e6-8145-8b3983c85d90"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:31Z"}
      name: clustermade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clustermade-stack, uid: 43b9b8b5-7920-4d5d-b0ae-c00ead02ce2d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: af800897-9b24-43e6-8145-8b3983c85d90}
      uid: 12082cb8-e33b-4edc-a56e-f560d40c7b45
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"51a9c452-d01f-446e-ba19-f339a36b5aaa"}': {}, 'k:{"uid":"b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:29Z"}
      name: clustermade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clustermade-accesspolicy, uid: 51a9c452-d01f-446e-ba19-f339a36b5aaa}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa}
      uid: 351d53ba-da11-48e0-a343-1c0a1989accc
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"396afc4f-3a71-47cd-bf6c-192bffc27dfc"}': {}, 'k:{"uid":"e97f8974-76ab-41ef-88d0-e556ec991eec"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:32Z"}
      name: clustermade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clustermade-plugininstallation, uid: e97f8974-76ab-41ef-88d0-e556ec991eec}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 396afc4f-3a71-47cd-bf6c-192bffc27dfc}
      uid: 8c71c6e3-a499-4aeb-adc6-e02b176a4945
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: c5aae718
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000002
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"10e7c5ba-1122-4df4-a1c5-597e28cb45de"}': {}, 'k:{"uid":"b889799d-b2f6-4e51-b4bd-fc39fef1455b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:33Z"}
      name: clustermade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: clustermade-accesspolicytoken, uid: 10e7c5ba-1122-4df4-a1c5-597e28cb45de}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: b889799d-b2f6-4e51-b4bd-fc39fef1455b}
      uid: a986cdf7-d4be-4ea5-9c7d-4321b5bede1d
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ee77e0e-9283-46b7-90ab-6236ba1bdb87"}': {}, 'k:{"uid":"e22c1944-af54-4c79-841f-e80caba23571"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
      name: clustermade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: clustermade-accesspolicyrotatingtoken, uid: e22c1944-af54-4c79-841f-e80caba23571}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.crossplane.io, uid: 1ee77e0e-9283-46b7-90ab-6236ba1bdb87}
      uid: e757fc4d-2eb0-4259-a5a7-fe795c490956
    stringData:
      attribute.token: glc_simulated_00000019
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"62fddd39-8c43-4e99-844d-7e6452b9db57"}': {}, 'k:{"uid":"d880befe-ea81-4fe8-92b1-9dddf41f983d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:32Z"}
      name: clustermade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: clustermade-privatedatasourceconnectnetwork, uid: d880befe-ea81-4fe8-92b1-9dddf41f983d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworks.cloud.grafana.crossplane.io, uid: 62fddd39-8c43-4e99-844d-7e6452b9db57}
      uid: 2c9974b2-9c2c-4cb0-afec-77927eb7bd4d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"45d7455a-f260-4ef2-ac68-60f7c19863e4"}': {}, 'k:{"uid":"dff9416b-59e5-4a8e-8c38-0b22a7cd5d48"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:33Z"}
      name: clustermade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: clustermade-stackserviceaccount, uid: 45d7455a-f260-4ef2-ac68-60f7c19863e4}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.crossplane.io, uid: dff9416b-59e5-4a8e-8c38-0b22a7cd5d48}
      uid: 9ab7c4f9-57f6-41ed-93d9-a15497a2011f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: fbae9b08
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000004
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"134715dc-6d7c-435b-bf05-8f857cdd51cd"}': {}, 'k:{"uid":"201ea5bc-0e2b-4045-8b44-8288a815f1c0"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:37Z"}
      name: clustermade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: clustermade-privatedatasourceconnectnetworktoken, uid: 134715dc-6d7c-435b-bf05-8f857cdd51cd}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworktokens.cloud.grafana.crossplane.io, uid: 201ea5bc-0e2b-4045-8b44-8288a815f1c0}
      uid: 66c1b2e2-0858-455e-be31-155b9f64327e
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.metrics_publisher_key': {}, 'f:smCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"8964ed42-c9db-4aee-834c-b168eb82342d"}': {}, 'k:{"uid":"b9a25f69-437e-4674-b1ba-4a9eb58786fc"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:37Z"}
      name: clustermade-installation
      namespace: default
      ownerReferences:
        - {apiVersion: sm.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Installation, name: clustermade-installation, uid: b9a25f69-437e-4674-b1ba-4a9eb58786fc}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: installations.sm.grafana.crossplane.io, uid: 8964ed42-c9db-4aee-834c-b168eb82342d}
      uid: 96b58161-107a-4411-8883-baf6d13b209a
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7b070886-f7d9-4b7c-8cec-e04b17efd442"}': {}, 'k:{"uid":"7bfadc88-75cc-4c42-8012-1919c5191e79"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
      name: clustermade-serviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: oss.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: ServiceAccountRotatingToken, name: clustermade-serviceaccountrotatingtoken, uid: 7bfadc88-75cc-4c42-8012-1919c5191e79}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: serviceaccountrotatingtokens.oss.grafana.crossplane.io, uid: 7b070886-f7d9-4b7c-8cec-e04b17efd442}
      uid: 27fd3bcc-a368-4150-8308-2ff462da2672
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"95248ec7-9444-46a0-9de3-39cfad999186"}': {}, 'k:{"uid":"9df07ead-f7ae-4665-8eb2-3e24c3d1c273"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:34Z"}
      name: clustermade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: clustermade-stackserviceaccounttoken, uid: 9df07ead-f7ae-4665-8eb2-3e24c3d1c273}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.crossplane.io, uid: 95248ec7-9444-46a0-9de3-39cfad999186}
      uid: b3aebe65-8ab4-4f0e-802e-eaa6f550c556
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"5990b845-4341-4c72-8d4f-f86193a5b1d6"}': {}, 'k:{"uid":"a6255026-368a-4f59-87b0-c90e8359862a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:12Z"}
      name: clustermade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: clustermade-stackserviceaccountrotatingtoken, uid: a6255026-368a-4f59-87b0-c90e8359862a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccountrotatingtokens.cloud.grafana.crossplane.io, uid: 5990b845-4341-4c72-8d4f-f86193a5b1d6}
      uid: cc214398-a50c-41e4-b83f-7ede6d09c449
    stringData:
      attribute.key: glsa_simulated_00000023
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"348b4726-2840-4a7c-b6cd-d3951aeda8eb"}': {}, 'k:{"uid":"396afc4f-3a71-47cd-bf6c-192bffc27dfc"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:39Z"}
      name: clusterfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterfound-plugin, uid: 348b4726-2840-4a7c-b6cd-d3951aeda8eb}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 396afc4f-3a71-47cd-bf6c-192bffc27dfc}
      uid: 2cdb5ad7-2582-4627-9beb-5ea78ec8088e
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"532eb47a-f562-4e80-9624-bac1bb2a2698"}': {}, 'k:{"uid":"aa6f728f-480a-49d8-a6ca-8e6347e11992"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
      name: clusterfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterfound-member, uid: 532eb47a-f562-4e80-9624-bac1bb2a2698}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: aa6f728f-480a-49d8-a6ca-8e6347e11992}
      uid: 329e4911-8680-424b-bcd8-9d79e7862cf1
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"4dca7fad-34ea-4866-bfe4-bc68f09e4864"}': {}, 'k:{"uid":"af800897-9b24-43e6-8145-8b3983c85d90"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:41Z"}
      name: clusterimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: clusterimported-stack, uid: 4dca7fad-34ea-4866-bfe4-bc68f09e4864}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: af800897-9b24-43e6-8145-8b3983c85d90}
      uid: aced12d0-1c54-42dd-b080-07ae96fec6f8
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"396afc4f-3a71-47cd-bf6c-192bffc27dfc"}': {}, 'k:{"uid":"b1c902a1-3ca4-4fa4-981b-fff88c35e1cf"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
      name: clusterimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: clusterimported-plugin, uid: b1c902a1-3ca4-4fa4-981b-fff88c35e1cf}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.crossplane.io, uid: 396afc4f-3a71-47cd-bf6c-192bffc27dfc}
      uid: b6c65374-0b1b-4dc2-bb98-f36309b2a002
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"81f98b21-d0ef-414f-9fcb-cd250ce64436"}': {}, 'k:{"uid":"aa6f728f-480a-49d8-a6ca-8e6347e11992"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:40Z"}
      name: clusterimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: clusterimported-member, uid: 81f98b21-d0ef-414f-9fcb-cd250ce64436}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.crossplane.io, uid: aa6f728f-480a-49d8-a6ca-8e6347e11992}
      uid: 0db400d9-fe84-49e6-99bf-2f4e3b34a3f8
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa"}': {}, 'k:{"uid":"e8f20588-4890-48c7-a1b9-230fa4f007e1"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:41Z"}
      name: clusterimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: clusterimported-policy, uid: e8f20588-4890-48c7-a1b9-230fa4f007e1}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa}
      uid: 3b03dce3-d1cd-46ca-9ae0-18986f34f5a6
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"8e64efcb-182d-48ac-8c9e-2601c0fc4f4b"}': {}, 'k:{"uid":"a3af6c73-ad53-4d63-aafc-85999559bb34"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:44Z"}
      name: namespacedmade-orgmember
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedmade-orgmember, uid: a3af6c73-ad53-4d63-aafc-85999559bb34}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 8e64efcb-182d-48ac-8c9e-2601c0fc4f4b}
      uid: 3561f93b-db2f-4808-8d37-379131091ae9
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73"}': {}, 'k:{"uid":"ffadef8b-c223-4442-a1c3-295cfbe7a208"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:50Z"}
      name: namespacedmade-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedmade-stack, uid: ffadef8b-c223-4442-a1c3-295cfbe7a208}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73}
      uid: 8c43da8b-af12-4214-8ecc-00ed7cf5d020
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"01129323-9536-4dd8-89c4-259cec52d3b1"}': {}, 'k:{"uid":"2bf822b7-0a45-4f29-b1db-2a409559c15b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:45Z"}
      name: namespacedmade-accesspolicy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedmade-accesspolicy, uid: 2bf822b7-0a45-4f29-b1db-2a409559c15b}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 01129323-9536-4dd8-89c4-259cec52d3b1}
      uid: e79c2cb7-bde9-47fa-ab70-def8071f950b
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"122f5347-3008-4511-981d-993c1a30420a"}': {}, 'k:{"uid":"442d304b-b0c8-414b-8cfd-409bab2fa52c"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:55Z"}
      name: namespacedmade-plugininstallation
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedmade-plugininstallation, uid: 442d304b-b0c8-414b-8cfd-409bab2fa52c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 122f5347-3008-4511-981d-993c1a30420a}
      uid: 280f770e-be10-4f9d-b552-5484e9aa452a
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 052ff105
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000008
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"257ee52b-9ce0-4cc8-b7e8-bfcb6d79f54f"}': {}, 'k:{"uid":"d19ff155-83a4-4e44-9b71-a10b006743b2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:00Z"}
      name: namespacedmade-accesspolicytoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespacedmade-accesspolicytoken, uid: 257ee52b-9ce0-4cc8-b7e8-bfcb6d79f54f}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: d19ff155-83a4-4e44-9b71-a10b006743b2}
      uid: aca08b66-e72a-4e41-8d2e-9a25a6075e04
    stringData:
      attribute.token: glc_simulated_00000008
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000008"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000008"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 4531d595
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000022
        grafanacloud.crossplane.io/rotated-for: once
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"bdc1eef9-118e-4d9a-aefd-20bf0625cf30"}': {}, 'k:{"uid":"fe6c96ca-7c25-4788-b5c8-c906d5f6bd00"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
      name: namespacedmade-accesspolicyrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespacedmade-accesspolicyrotatingtoken, uid: fe6c96ca-7c25-4788-b5c8-c906d5f6bd00}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.m.crossplane.io, uid: bdc1eef9-118e-4d9a-aefd-20bf0625cf30}
      uid: d55e48ba-7632-4b24-8dbe-9babae7e6328
    stringData:
      attribute.token: glc_simulated_00000022
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"9681aa3c-0164-4fff-b097-3e5352b1c6dc"}': {}, 'k:{"uid":"a2403266-4b37-477f-b3d8-a145b4bd1147"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:56Z"}
      name: namespacedmade-privatedatasourceconnectnetwork
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetwork, name: namespacedmade-privatedatasourceconnectnetwork, uid: 9681aa3c-0164-4fff-b097-3e5352b1c6dc}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworks.cloud.grafana.m.crossplane.io, uid: a2403266-4b37-477f-b3d8-a145b4bd1147}
      uid: f16eb781-a984-4376-a1ae-1cfd8d4d9497
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"3d625928-45f3-42b2-b5ca-9fea1b571a10"}': {}, 'k:{"uid":"5f63150c-5201-4598-907d-4fc51fa9d435"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:20:56Z"}
      name: namespacedmade-stackserviceaccount
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespacedmade-stackserviceaccount, uid: 3d625928-45f3-42b2-b5ca-9fea1b571a10}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.m.crossplane.io, uid: 5f63150c-5201-4598-907d-4fc51fa9d435}
      uid: b7a9bc41-7448-4f95-b589-551532fec03f
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 03c9bf3f
        grafanacloud.crossplane.io/published-id: eu:bbbbbbbb-0000-4000-8000-000000000010
        grafanacloud.crossplane.io/rotated-for: ""
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"8f41153e-3a6f-4889-bc8a-5c9b774d8b1e"}': {}, 'k:{"uid":"c889e875-8aec-406b-821b-2e9a71634380"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:11Z"}
      name: namespacedmade-privatedatasourceconnectnetworktoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PrivateDataSourceConnectNetworkToken, name: namespacedmade-privatedatasourceconnectnetworktoken, uid: 8f41153e-3a6f-4889-bc8a-5c9b774d8b1e}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: privatedatasourceconnectnetworktokens.cloud.grafana.m.crossplane.io, uid: c889e875-8aec-406b-821b-2e9a71634380}
      uid: dda77f3d-dffe-41ca-9e29-8472fde9b782
    stringData:
      attribute.token: glc_simulated_00000010
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      annotations:
        grafanacloud.crossplane.io/published-digest: 705d9be6
        grafanacloud.crossplane.io/published-id: http://grafana-cloud.invalid/sm;1005
        grafanacloud.crossplane.io/rotated-for: 2bbb33bc
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.metrics_publisher_key': {}, 'f:smCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"820e03cf-31a8-48af-a140-2639bd3f3c6a"}': {}, 'k:{"uid":"f012e534-e0b6-490d-8bdc-6f17a9af71bf"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:13Z"}
      name: namespacedmade-installation
      namespace: default
      ownerReferences:
        - {apiVersion: sm.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Installation, name: namespacedmade-installation, uid: 820e03cf-31a8-48af-a140-2639bd3f3c6a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: installations.sm.grafana.m.crossplane.io, uid: f012e534-e0b6-490d-8bdc-6f17a9af71bf}
      uid: 64ce4ec3-a7d8-4a65-b33c-f90b4cfbc37e
    stringData:
      attribute.metrics_publisher_key: glc_simulated_00000008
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"90cd8a64-6c7c-48b0-999b-696ddee823ba"}': {}, 'k:{"uid":"95448c33-f9d4-42d6-b1a3-12769b140b39"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:11Z"}
      name: namespacedmade-serviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: oss.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: ServiceAccountRotatingToken, name: namespacedmade-serviceaccountrotatingtoken, uid: 90cd8a64-6c7c-48b0-999b-696ddee823ba}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: serviceaccountrotatingtokens.oss.grafana.m.crossplane.io, uid: 95448c33-f9d4-42d6-b1a3-12769b140b39}
      uid: 8b621a00-c5bb-4016-81e8-f62d77c269b2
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}, 'f:instanceCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"25659e5c-dae9-4dd3-9835-075e54880911"}': {}, 'k:{"uid":"4abb01a6-dd78-4bb3-9cef-0839d64a30cf"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:35Z"}
      name: namespacedmade-stackserviceaccounttoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespacedmade-stackserviceaccounttoken, uid: 25659e5c-dae9-4dd3-9835-075e54880911}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.m.crossplane.io, uid: 4abb01a6-dd78-4bb3-9cef-0839d64a30cf}
      uid: 3face081-e1d8-437c-a705-a0d99919a9f2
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.key': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"311db7a6-cee4-47f9-bec8-1bf7d43e7298"}': {}, 'k:{"uid":"3396669b-5e4f-4c95-9a67-a9119885033d"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:12Z"}
      name: namespacedmade-stackserviceaccountrotatingtoken
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountRotatingToken, name: namespacedmade-stackserviceaccountrotatingtoken, uid: 3396669b-5e4f-4c95-9a67-a9119885033d}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccountrotatingtokens.cloud.grafana.m.crossplane.io, uid: 311db7a6-cee4-47f9-bec8-1bf7d43e7298}
      uid: e8390a11-adf1-402e-a16e-c9381ad65b10
    stringData:
      attribute.key: glsa_simulated_00000024
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"122f5347-3008-4511-981d-993c1a30420a"}': {}, 'k:{"uid":"ed676c33-e34c-4748-bce4-50053e1fe37e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
      name: namespacedfound-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedfound-plugin, uid: ed676c33-e34c-4748-bce4-50053e1fe37e}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 122f5347-3008-4511-981d-993c1a30420a}
      uid: 8b3d9274-6d97-44f5-83a7-da036d67d4ba
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"351b94ac-a6f5-482b-8db8-1304763b4419"}': {}, 'k:{"uid":"8e64efcb-182d-48ac-8c9e-2601c0fc4f4b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
      name: namespacedfound-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedfound-member, uid: 351b94ac-a6f5-482b-8db8-1304763b4419}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 8e64efcb-182d-48ac-8c9e-2601c0fc4f4b}
      uid: 4d6f2506-65af-4b5a-a24a-18e461e6756b
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:alertmanager_allowlist_url': {}, 'f:alertmanager_ip_allow_list_cname': {}, 'f:alertmanager_name': {}, 'f:alertmanager_status': {}, 'f:alertmanager_url': {}, 'f:alertmanager_user_id': {}, 'f:cluster_name': {}, 'f:cluster_slug': {}, 'f:description': {}, 'f:fleet_management_allowlist_url': {}, 'f:fleet_management_name': {}, 'f:fleet_management_private_connectivity_info_private_dns': {}, 'f:fleet_management_private_connectivity_info_service_name': {}, 'f:fleet_management_status': {}, 'f:fleet_management_url': {}, 'f:fleet_management_user_id': {}, 'f:grafanas_allowlist_url': {}, 'f:grafanas_ip_allow_list_cname': {}, 'f:graphite_allowlist_url': {}, 'f:graphite_ip_allow_list_cname': {}, 'f:graphite_name': {}, 'f:graphite_private_connectivity_info_private_dns': {}, 'f:graphite_private_connectivity_info_service_name': {}, 'f:graphite_status': {}, 'f:graphite_url': {}, 'f:graphite_user_id': {}, 'f:id': {}, 'f:influx_url': {}, 'f:logs_allowlist_url': {}, 'f:logs_ip_allow_list_cname': {}, 'f:logs_name': {}, 'f:logs_private_connectivity_info_private_dns': {}, 'f:logs_private_connectivity_info_service_name': {}, 'f:logs_status': {}, 'f:logs_url': {}, 'f:logs_user_id': {}, 'f:name': {}, 'f:oncall_api_url': {}, 'f:org_id': {}, 'f:org_name': {}, 'f:org_slug': {}, 'f:otlp_private_connectivity_info_private_dns': {}, 'f:otlp_private_connectivity_info_service_name': {}, 'f:otlp_url': {}, 'f:pdc_api_private_connectivity_info_private_dns': {}, 'f:pdc_api_private_connectivity_info_service_name': {}, 'f:pdc_gateway_private_connectivity_info_private_dns': {}, 'f:pdc_gateway_private_connectivity_info_service_name': {}, 'f:profiles_allowlist_url': {}, 'f:profiles_ip_allow_list_cname': {}, 'f:profiles_name': {}, 'f:profiles_private_connectivity_info_private_dns': {}, 'f:profiles_private_connectivity_info_service_name': {}, 'f:profiles_status': {}, 'f:profiles_url': {}, 'f:profiles_user_id': {}, 'f:prometheus_allowlist_url': {}, 'f:prometheus_ip_allow_list_cname': {}, 'f:prometheus_name': {}, 'f:prometheus_private_connectivity_info_private_dns': {}, 'f:prometheus_private_connectivity_info_service_name': {}, 'f:prometheus_remote_endpoint': {}, 'f:prometheus_remote_write_endpoint': {}, 'f:prometheus_status': {}, 'f:prometheus_url': {}, 'f:prometheus_user_id': {}, 'f:region_slug': {}, 'f:slug': {}, 'f:status': {}, 'f:traces_allowlist_url': {}, 'f:traces_ip_allow_list_cname': {}, 'f:traces_name': {}, 'f:traces_private_connectivity_info_private_dns': {}, 'f:traces_private_connectivity_info_service_name': {}, 'f:traces_status': {}, 'f:traces_url': {}, 'f:traces_user_id': {}, 'f:url': {}}, 'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"a5546ada-f1e9-4637-bf7f-b77d2718985b"}': {}, 'k:{"uid":"e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
      name: namespacedimported-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespacedimported-stack, uid: a5546ada-f1e9-4637-bf7f-b77d2718985b}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73}
      uid: c799a2d9-fabe-4953-96b6-cf169c78be4a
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"122f5347-3008-4511-981d-993c1a30420a"}': {}, 'k:{"uid":"575b481e-4a00-44b5-a423-fd76810cacb7"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
      name: namespacedimported-plugin
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: PluginInstallation, name: namespacedimported-plugin, uid: 575b481e-4a00-44b5-a423-fd76810cacb7}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: plugininstallations.cloud.grafana.m.crossplane.io, uid: 122f5347-3008-4511-981d-993c1a30420a}
      uid: a215f35d-e2f7-40bc-9841-21d9e0b20645
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"17f0657a-3671-4e13-be98-83df6a2c94d9"}': {}, 'k:{"uid":"8e64efcb-182d-48ac-8c9e-2601c0fc4f4b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:15Z"}
      name: namespacedimported-member
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: OrgMember, name: namespacedimported-member, uid: 17f0657a-3671-4e13-be98-83df6a2c94d9}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: orgmembers.cloud.grafana.m.crossplane.io, uid: 8e64efcb-182d-48ac-8c9e-2601c0fc4f4b}
      uid: 4d8bb125-fac7-4dd1-b95e-87f19e5dfacd
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"01129323-9536-4dd8-89c4-259cec52d3b1"}': {}, 'k:{"uid":"c8af7aac-068c-4ecb-ae11-9716c2df5258"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:21:16Z"}
      name: namespacedimported-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespacedimported-policy, uid: c8af7aac-068c-4ecb-ae11-9716c2df5258}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 01129323-9536-4dd8-89c4-259cec52d3b1}
      uid: f2a5c7e1-4850-421c-ad89-fc51567a99fc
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ee77e0e-9283-46b7-90ab-6236ba1bdb87"}': {}, 'k:{"uid":"edf5ea02-bcd0-429e-9c6f-23e5508a6b67"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:20Z"}
      name: cluster-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: cluster-staged, uid: edf5ea02-bcd0-429e-9c6f-23e5508a6b67}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.crossplane.io, uid: 1ee77e0e-9283-46b7-90ab-6236ba1bdb87}
      uid: e9069598-8586-49f7-be65-ccd7cc216f3a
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:attribute.token.next': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}, 'f:grafanacloud.crossplane.io/staged-id': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"b9890bd9-8a37-4c12-8447-b9af2855c088"}': {}, 'k:{"uid":"bdc1eef9-118e-4d9a-aefd-20bf0625cf30"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:28Z"}
      name: namespaced-staged
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyRotatingToken, name: namespaced-staged, uid: b9890bd9-8a37-4c12-8447-b9af2855c088}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicyrotatingtokens.cloud.grafana.m.crossplane.io, uid: bdc1eef9-118e-4d9a-aefd-20bf0625cf30}
      uid: 0da926fb-e654-41cd-90ce-700a074ad26b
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"b20ab8a6-7bd0-4b05-9e88-8a467615af5c"}': {}, 'k:{"uid":"b889799d-b2f6-4e51-b4bd-fc39fef1455b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:31Z"}
      name: cluster-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-published, uid: b20ab8a6-7bd0-4b05-9e88-8a467615af5c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: b889799d-b2f6-4e51-b4bd-fc39fef1455b}
      uid: d37b598d-79ca-4711-83ab-922463f7ea04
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
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:attribute.token': {}, 'f:basicAuthCredentials': {}, 'f:cloudCredentials': {}}, 'f:metadata': {'f:annotations': {.: {}, 'f:grafanacloud.crossplane.io/published-digest': {}, 'f:grafanacloud.crossplane.io/published-id': {}, 'f:grafanacloud.crossplane.io/rotated-for': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"beafff36-bf85-432f-9358-438f46ffdea2"}': {}, 'k:{"uid":"d19ff155-83a4-4e44-9b71-a10b006743b2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:32Z"}
      name: namespaced-published
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-published, uid: beafff36-bf85-432f-9358-438f46ffdea2}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: d19ff155-83a4-4e44-9b71-a10b006743b2}
      uid: a6574c3f-7552-480e-a00f-a99e6bebeef0
    stringData:
      attribute.token: glc_simulated_00000030
      basicAuthCredentials: '{"basicAuthPassword":"glc_simulated_00000030"}'
      cloudCredentials: '{"cloud_access_policy_token":"glc_simulated_00000030"}'
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"af800897-9b24-43e6-8145-8b3983c85d90"}': {}, 'k:{"uid":"f9b3ecaa-e458-465b-aae1-c429fb279a8e"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
      name: cluster-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: cluster-claimed-stack, uid: f9b3ecaa-e458-465b-aae1-c429fb279a8e}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.crossplane.io, uid: af800897-9b24-43e6-8145-8b3983c85d90}
      uid: 31f5b129-e886-41a7-a78b-ce2c02e4ad7a
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"476736c9-f869-44f9-b4b6-016bbd07750a"}': {}, 'k:{"uid":"b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:35Z"}
      name: cluster-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: cluster-claimed-policy, uid: 476736c9-f869-44f9-b4b6-016bbd07750a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.crossplane.io, uid: b61d4b7c-f59d-4942-a6cf-72a3fe1ab6aa}
      uid: 63981bab-5dbc-4def-a284-328fb343b65c
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"dff9416b-59e5-4a8e-8c38-0b22a7cd5d48"}': {}, 'k:{"uid":"e69cb5b2-777d-4ba4-a7a8-479bb5e5dea3"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
      name: cluster-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: cluster-claimed-account, uid: e69cb5b2-777d-4ba4-a7a8-479bb5e5dea3}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.crossplane.io, uid: dff9416b-59e5-4a8e-8c38-0b22a7cd5d48}
      uid: 6dfe26b5-c194-48cf-9a39-5f76d0df1a02
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"75a00eaa-b729-4594-9195-226d8dbcd07e"}': {}, 'k:{"uid":"b889799d-b2f6-4e51-b4bd-fc39fef1455b"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:36Z"}
      name: cluster-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: cluster-lost-token, uid: 75a00eaa-b729-4594-9195-226d8dbcd07e}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.crossplane.io, uid: b889799d-b2f6-4e51-b4bd-fc39fef1455b}
      uid: 6da12a18-a0a3-46e4-9855-fcfcb09a02c9
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"95248ec7-9444-46a0-9de3-39cfad999186"}': {}, 'k:{"uid":"fcc9553d-001c-4303-a839-3ee9b8d4e87a"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:37Z"}
      name: cluster-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: cluster-lost-key, uid: fcc9553d-001c-4303-a839-3ee9b8d4e87a}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.crossplane.io, uid: 95248ec7-9444-46a0-9de3-39cfad999186}
      uid: bdf45774-46fe-4b7a-b181-e0d343c87968
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"958357f3-c285-4150-bb89-0b2ca1a66935"}': {}, 'k:{"uid":"e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:38Z"}
      name: namespaced-claimed-stack
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Stack, name: namespaced-claimed-stack, uid: 958357f3-c285-4150-bb89-0b2ca1a66935}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stacks.cloud.grafana.m.crossplane.io, uid: e2e7b0f5-10e9-49fe-a3a5-165b5bbdcf73}
      uid: 6e267d1c-e572-4921-9182-72da5dd68440
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"01129323-9536-4dd8-89c4-259cec52d3b1"}': {}, 'k:{"uid":"524b98c0-9798-4be7-9dd5-5fd8ace6e239"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:38Z"}
      name: namespaced-claimed-policy
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicy, name: namespaced-claimed-policy, uid: 524b98c0-9798-4be7-9dd5-5fd8ace6e239}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicies.cloud.grafana.m.crossplane.io, uid: 01129323-9536-4dd8-89c4-259cec52d3b1}
      uid: 6fa0adad-4b56-4fda-9362-d79d533b1204
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"5f63150c-5201-4598-907d-4fc51fa9d435"}': {}, 'k:{"uid":"e88e1fc0-79b5-4470-84f4-a64f7f9e8f77"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:39Z"}
      name: namespaced-claimed-account
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccount, name: namespaced-claimed-account, uid: e88e1fc0-79b5-4470-84f4-a64f7f9e8f77}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounts.cloud.grafana.m.crossplane.io, uid: 5f63150c-5201-4598-907d-4fc51fa9d435}
      uid: 1784a966-0b40-4154-8701-97401c8d1a8d
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"ca942a57-b741-45c6-badc-613b06c4440c"}': {}, 'k:{"uid":"d19ff155-83a4-4e44-9b71-a10b006743b2"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:40Z"}
      name: namespaced-lost-token
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: AccessPolicyToken, name: namespaced-lost-token, uid: ca942a57-b741-45c6-badc-613b06c4440c}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: accesspolicytokens.cloud.grafana.m.crossplane.io, uid: d19ff155-83a4-4e44-9b71-a10b006743b2}
      uid: eb9750d9-c230-47cb-9e90-2cca57b52d6b
    type: connection.crossplane.io/v1alpha1
  - apiVersion: v1
    kind: Secret
    metadata:
      managedFields:
        - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:ownerReferences': {.: {}, 'k:{"uid":"2a2ec3f1-ee4c-45dc-babc-527f9ef41451"}': {}, 'k:{"uid":"4abb01a6-dd78-4bb3-9cef-0839d64a30cf"}': {}}}, 'f:type': {}}, manager: provider, operation: Update, time: "2026-12-31T13:22:42Z"}
      name: namespaced-lost-key
      namespace: default
      ownerReferences:
        - {apiVersion: cloud.grafana.m.crossplane.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: StackServiceAccountToken, name: namespaced-lost-key, uid: 2a2ec3f1-ee4c-45dc-babc-527f9ef41451}
        - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, name: stackserviceaccounttokens.cloud.grafana.m.crossplane.io, uid: 4abb01a6-dd78-4bb3-9cef-0839d64a30cf}
      uid: d4ca6b22-10ed-451e-a941-a4f4dd309794
    type: connection.crossplane.io/v1alpha1
