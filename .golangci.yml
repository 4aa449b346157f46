version: "2"

run:
  timeout: 15m
  build-tags: [crossplane]

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gosec
    - misspell
    - nolintlint
    - revive
    - unconvert
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    misspell:
      ignore-rules: [cancelled]
    # The import rules of docs/architecture.md.
    depguard:
      rules:
        third-party:
          list-mode: strict
          files: ["**/third_party/**", "!$test"]
          allow: [$gostd, github.com/hashicorp/terraform-plugin-sdk]
        patch:
          list-mode: strict
          files: ["**/config/patch/**", "!$test"]
          allow:
            - $gostd
            - github.com/hashicorp/terraform-plugin-sdk
            - github.com/crossplane/upjet
            - github.com/Masterminds/semver
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases
            - github.com/providergrafanacloud/provider-grafana-cloud/third_party
        config-and-apis:
          list-mode: lax
          files: ["**/config/*.go", "**/apis/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal
              desc: configuration and types do not depend on behaviour
        # The rules can reach no client, no Kubernetes and no kind.
        core:
          list-mode: strict
          files: ["**/internal/core/**", "!$test"]
          allow:
            - bytes
            - cmp
            - crypto/sha256
            - encoding/json
            - errors
            - fmt
            - maps
            - regexp
            - slices
            - strconv
            - strings
            - time
            - unicode
            - github.com/Masterminds/semver
            - github.com/robfig/cron
            - github.com/xhit/go-str2duration
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core
        grafana:
          list-mode: lax
          files: ["**/internal/grafana/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal/controller
              desc: the controller calls the API, and not the other way round
        # The API client knows nothing of scheduling.
        cloudapi:
          list-mode: strict
          files: ["**/internal/grafana/cloudapi/**", "!$test"]
          allow:
            - $gostd
            - k8s.io/utils/lru
        limits:
          list-mode: strict
          files: ["**/internal/grafana/limits/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/time/rate
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi
        resources:
          list-mode: strict
          files: ["**/internal/grafana/resources/**", "!$test"]
          allow:
            - $gostd
            - github.com/hashicorp/terraform-plugin-sdk
            - github.com/providergrafanacloud/provider-grafana-cloud/third_party
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi
        read:
          list-mode: lax
          files: ["**/internal/controller/read/**", "**/internal/controller/report/**", "**/internal/controller/queue/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act
              desc: only package lifecycle joins the steps
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist
              desc: these steps write nothing
        provider:
          list-mode: lax
          files: ["**/internal/app/**", "**/internal/controller/**", "**/internal/grafana/**", "**/internal/rebuild/**", "**/cmd/provider/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal/cli
              desc: the kubectl plugin builds on the provider, and not the other way round
        shipped:
          list-mode: lax
          files: ["**/internal/**", "**/cmd/provider/**", "**/cmd/function/**", "**/cmd/kubectl-grafana_cloud/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/test
              desc: test rig is never shipped
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/cluster
              desc: the local control plane is never shipped
        cloudsim:
          list-mode: strict
          files: ["**/test/cloudsim/*.go", "!$test"]
          allow:
            - $gostd
        black-box:
          list-mode: lax
          files: ["**/test/e2e/**", "**/test/crossplane/**", "**/test/upgrade/**", "**/test/harness/*.go", "**/cluster/local/**"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/apis
              desc: end-to-end tests see the provider from outside
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/internal/controller
              desc: end-to-end tests see the provider from outside
  exclusions:
    generated: strict
    rules:
      # A patch's prose, and the names of the token resources, read as credentials to gosec.
      - path: ^(config/patch|third_party)/
        linters: [gosec]
        text: G101
      # Deprecated, and without a substitute: crossplane-runtime takes only that recorder and still sets Requeue,
      # cluster-scoped kinds are part of the released API, and nothing else seeds the jitter's source.
      # These are not nolint comments, which a partly filled lint cache can report as unused.
      - linters: [staticcheck]
        text: 'SA1019: \S*(GetEventRecorderFor|Requeue|LegacyManaged|NewLegacyManagementPoliciesResolver|rand\.Seed) '
      # Tests and contributor tools run programs and read files that their caller names.
      - path: (_test\.go|^cluster/|^hack/|^test/|^internal/rebuild/xpkg/)
        linters: [gosec]
        text: "G(101|204|301|302|304|306|404|702|703|704|705)"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/providergrafanacloud/provider-grafana-cloud]
