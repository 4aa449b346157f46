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
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/third_party
              desc: the SDK provider is passed in
        cloudapi:
          list-mode: strict
          files: ["**/internal/grafana/cloudapi/**", "!$test"]
          allow: [$gostd, golang.org/x, k8s.io/utils/lru, github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule]
        cloudsim:
          list-mode: strict
          files: ["**/test/cloudsim/*.go", "!$test"]
          allow: [$gostd]
        resources:
          list-mode: strict
          files: ["**/internal/grafana/resources/**", "!$test"]
          allow:
            - $gostd
            - github.com/hashicorp/terraform-plugin-sdk
            - github.com/providergrafanacloud/provider-grafana-cloud/third_party
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases
        releases:
          list-mode: strict
          files: ["**/internal/core/releases/**", "!$test"]
          allow: [$gostd, github.com/Masterminds/semver, github.com/robfig/cron, github.com/xhit/go-str2duration]
        ownership:
          list-mode: strict
          files: ["**/internal/core/ownership/**", "!$test"]
          allow: [$gostd]
        minting:
          list-mode: strict
          files: ["**/internal/core/minting/**", "!$test"]
          allow: [$gostd, github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership]
        schedule:
          list-mode: strict
          files: ["**/internal/schedule/**", "!$test"]
          allow: [$gostd, golang.org/x/time/rate, golang.org/x/sync/semaphore, github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked]
        # No package that can reach a client, Kubernetes or a kind.
        decide:
          list-mode: strict
          files: ["**/internal/core/decide/**", "!$test"]
          allow:
            - cmp
            - fmt
            - slices
            - strings
            - time
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership
            - github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule
        shipped:
          list-mode: lax
          files: ["**/cmd/provider/**", "**/internal/app/**", "**/internal/grafana/clients/**", "**/internal/controller/**", "!$test"]
          deny:
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/test/stock
              desc: the stock wiring is never shipped
            - pkg: github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim
              desc: the simulator is never shipped
        black-box:
          list-mode: lax
          files: ["**/test/e2e/**", "**/cluster/local/**", "**/test/crossplane/**"]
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

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/providergrafanacloud/provider-grafana-cloud]
