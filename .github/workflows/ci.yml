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
      - if: startsWith(matrix.target, 'test')
        uses: ./.github/actions/reference-files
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
      - uses: ./.github/actions/reference-files
      - run: make check-crds
      - name: Compare with the whole release, and list the kinds that are not served
        run: |
          tar -xzf "$REFERENCE_DIR"/released-package-*.tar.gz -C "$RUNNER_TEMP" crds
          make check-crds BASE="$RUNNER_TEMP/crds"
      # A push can bring several commits, and the break need not be in the last.
      - if: github.ref == 'refs/heads/main' && github.event_name == 'push' && !github.event.created
        run: make check-crds BASE="$BEFORE"
        env:
          BEFORE: ${{ github.event.before }}

  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/reference-files
      - name: Allow the user namespaces that unshare needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: make e2e
