# Prometheus rules. With the Prometheus Operator, "groups" is the spec of a PrometheusRule.
groups:
  - name: provider-grafana-cloud
    rules:
      - alert: GrafanaCloudObjectsNotSynced
        expr: sum by (kind) (grafana_cloud_ready_not_synced{reason!="ReconcilePaused"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} {{ $labels.kind }} objects are Ready but do not follow their spec. Read their Synced condition."
      - alert: GrafanaCloudRotationOverdue
        expr: sum by (kind) (grafana_cloud_rotations_due) > 0
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} {{ $labels.kind }} objects are due and do not rotate. Read their Synced condition."
      - alert: GrafanaCloudTokenExpiresSoon
        expr: min by (kind) (grafana_cloud_token_expiry_seconds{kind!~".*RotatingToken"} > 0) < 7 * 86400
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A token of kind {{ $labels.kind }} expires within a week, and does not rotate."
      - alert: GrafanaCloudTokenExpired
        expr: min by (kind) (grafana_cloud_token_expiry_seconds) <= 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "A token of kind {{ $labels.kind }} has expired."
      - alert: GrafanaCloudBlockedReleaseRuns
        expr: sum(grafana_cloud_blocked_installations) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} installations still run a blocked release. Read their BlockedRelease condition."
      - alert: GrafanaCloudRolloutMisconfigured
        expr: sum by (held_by) (grafana_cloud_held_upgrades{held_by=~"MalformedBlocks|CanarySelection"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} installations take no release because of {{ $labels.held_by }}. Read their upgradeNote."
      - alert: GrafanaCloudThrottled
        expr: sum by (limit) (increase(grafana_cloud_api_throttled_total[1h])) > 10
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Grafana Cloud throttles the provider's calls for {{ $labels.limit }}."
      - alert: GrafanaCloudPollsStretched
        expr: max by (kind) (grafana_cloud_poll_stretch_ratio) > 1.5
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "Polls of {{ $labels.kind }} objects come {{ $value | humanize }} times as far apart as --poll asks. The fleet has outgrown its budget."
      - alert: GrafanaCloudAPIFailing
        expr: |
          sum(rate(grafana_cloud_api_requests_total{code=~"5..|401|403|none"}[30m]))
            / sum(rate(grafana_cloud_api_requests_total[30m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "More than a fifth of the calls to Grafana Cloud fail."
      - alert: GrafanaCloudProviderAbsent
        expr: absent(grafana_cloud_ready_not_synced)
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: "No provider is reconciling, so no token rotates."
