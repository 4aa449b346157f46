name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  make:
    name: ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        target: [lint, lint-workflows, verify, test, test-race, check-rules, check-alerts, plugin-archives]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: make ${{ matrix.target }}

  check-crds:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          # The CRDs are also compared with those of an earlier commit.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/released-crds
        id: released
      - run: make check-crds
        env:
          REFERENCE_DIR: ${{ steps.released.outputs.reference-dir }}
      - name: Compare with the whole release, and list the kinds that are not served
        run: |
          tar -xzf "$REFERENCE_DIR"/released-package-*.tar.gz -C "$RUNNER_TEMP" crds
          make check-crds BASE="$RUNNER_TEMP/crds"
        env:
          REFERENCE_DIR: ${{ steps.released.outputs.reference-dir }}
      # A push can bring several commits, and the break need not be in the last.
      - if: github.ref == 'refs/heads/main' && github.event_name == 'push' && !github.event.created
        run: make check-crds BASE="$BEFORE"
        env:
          BEFORE: ${{ github.event.before }}

  upstream-schema:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - name: Save the schema of the pinned version
        run: |
          version=$(sed -n 's/^const Version = "v\(.*\)"$/\1/p' third_party/terraform-provider-grafana/provider.go)
          cd "$RUNNER_TEMP"
          echo '{"terraform": {"required_providers": {"grafana": {"source": "grafana/grafana", "version": "'"$version"'"}}}}' > main.tf.json
          terraform init -backend=false
          terraform providers schema -json > schema.json
      - run: make upstream-diff SCHEMA="$RUNNER_TEMP/schema.json"

  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/released-crds
        id: released
      - name: Allow the user namespaces that unshare needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: make e2e
        env:
          REFERENCE_DIR: ${{ steps.released.outputs.reference-dir }}
