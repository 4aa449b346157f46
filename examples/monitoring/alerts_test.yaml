# Run by "make check-alerts".
rule_files: [alerts.yaml]
tests:
  - name: a stuck object alerts, and a paused one does not
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_ready_not_synced{kind="Stack",reason="ImmutableField"}', values: 2+0x60}
      - {series: 'grafana_cloud_ready_not_synced{kind="OrgMember",reason="ReconcilePaused"}', values: 1+0x60}
    alert_rule_test:
      - {alertname: GrafanaCloudObjectsNotSynced, eval_time: 20m, exp_alerts: []}
      - alertname: GrafanaCloudObjectsNotSynced
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, kind: Stack}
            exp_annotations: {summary: "2 Stack objects are Ready but do not follow their spec. Read their Synced condition."}
  - name: a rotation alerts only if it stays due
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_rotations_due{kind="AccessPolicyRotatingToken"}', values: 1 0+0x18 1+0x40}
    alert_rule_test:
      - {alertname: GrafanaCloudRotationOverdue, eval_time: 18m, exp_alerts: []}
      - alertname: GrafanaCloudRotationOverdue
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: critical, kind: AccessPolicyRotatingToken}
            exp_annotations: {summary: "1 AccessPolicyRotatingToken objects are due and do not rotate. Read their Synced condition."}
  - name: a token that rotates may be short-lived
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_token_expiry_seconds{kind="AccessPolicyToken"}', values: 606000-60x60}
      - {series: 'grafana_cloud_token_expiry_seconds{kind="AccessPolicyRotatingToken"}', values: 30+0x60}
    alert_rule_test:
      - {alertname: GrafanaCloudTokenExpiresSoon, eval_time: 19m, exp_alerts: []}
      - alertname: GrafanaCloudTokenExpiresSoon
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, kind: AccessPolicyToken}
            exp_annotations: {summary: "A token of kind AccessPolicyToken expires within a week, and does not rotate."}
  - name: any expired token alerts
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_token_expiry_seconds{kind="AccessPolicyRotatingToken"}', values: 600-60x20}
    alert_rule_test:
      - {alertname: GrafanaCloudTokenExpired, eval_time: 9m, exp_alerts: []}
      - alertname: GrafanaCloudTokenExpired
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, kind: AccessPolicyRotatingToken}
            exp_annotations: {summary: "A token of kind AccessPolicyRotatingToken has expired."}
  - name: polls that stay stretched alert, and the sweep after a restart does not
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_poll_stretch_ratio{kind="Stack"}', values: 2+0x15 1+0x70}
      - {series: 'grafana_cloud_poll_stretch_ratio{kind="PluginInstallation"}', values: 2.5+0x85}
    alert_rule_test:
      - {alertname: GrafanaCloudPollsStretched, eval_time: 14m, exp_alerts: []}
      - alertname: GrafanaCloudPollsStretched
        eval_time: 70m
        exp_alerts:
          - exp_labels: {severity: warning, kind: PluginInstallation}
            exp_annotations: {summary: "Polls of PluginInstallation objects come 2.5 times as far apart as --poll asks. The fleet has outgrown its budget."}
  - name: a blocked release alerts only if it stays, and a soak never does
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_blocked_installations{kind="PluginInstallation"}', values: 300 150 2+0x30}
      - {series: 'grafana_cloud_held_upgrades{held_by="Soak"}', values: 290+0x30}
      - {series: 'grafana_cloud_held_upgrades{held_by="CanarySelection"}', values: 3+0x30}
    alert_rule_test:
      - {alertname: GrafanaCloudBlockedReleaseRuns, eval_time: 10m, exp_alerts: []}
      - alertname: GrafanaCloudBlockedReleaseRuns
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "2 installations still run a blocked release. Read their BlockedRelease condition."}
      - alertname: GrafanaCloudRolloutMisconfigured
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, held_by: CanarySelection}
            exp_annotations: {summary: "3 installations take no release because of CanarySelection. Read their upgradeNote."}
  - name: lasting throttling alerts
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_api_throttled_total{limit="policies",outcome="held_back"}', values: 1+0x30 2+2x60}
    alert_rule_test:
      - {alertname: GrafanaCloudThrottled, eval_time: 30m, exp_alerts: []}
      - alertname: GrafanaCloudThrottled
        eval_time: 70m
        exp_alerts:
          - exp_labels: {severity: warning, limit: policies}
            exp_annotations: {summary: "Grafana Cloud throttles the provider's calls for policies."}
  - name: a 404 is no failure
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_api_requests_total{code="404"}', values: 0+5x120}
      - {series: 'grafana_cloud_api_requests_total{code="503"}', values: 0+0x60 5+5x60}
    alert_rule_test:
      - {alertname: GrafanaCloudAPIFailing, eval_time: 60m, exp_alerts: []}
      - alertname: GrafanaCloudAPIFailing
        eval_time: 110m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "More than a fifth of the calls to Grafana Cloud fail."}
  - name: a provider that is gone alerts
    interval: 1m
    input_series:
      - {series: 'grafana_cloud_ready_not_synced{kind="Stack",reason="ReconcileError"}', values: 0+0x20}
    alert_rule_test:
      - {alertname: GrafanaCloudProviderAbsent, eval_time: 20m, exp_alerts: []}
      - alertname: GrafanaCloudProviderAbsent
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No provider is reconciling, so no token rotates."}
