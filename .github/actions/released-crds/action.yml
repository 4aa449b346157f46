name: Fetch the released CRDs
description: Lays out the CRDs of the released provider as REFERENCE_DIR expects them.
outputs:
  reference-dir:
    description: The value for REFERENCE_DIR.
    value: ${{ runner.temp }}/reference
runs:
  using: composite
  steps:
    - uses: actions/checkout@v5
      with:
        repository: grafana/crossplane-provider-grafana
        ref: v2.13.0
        path: .released
        sparse-checkout: package/crds
        persist-credentials: false
    - shell: bash
      run: |
        crds=(.released/package/crds/cloud.grafana.* .released/package/crds/grafana.*)
        if [[ ${#crds[@]} -ne 27 ]]; then
          echo "Expected 27 released CRDs, found ${#crds[@]}." >&2
          exit 1
        fi
        mkdir -p "$RUNNER_TEMP/reference/crds"
        cp "${crds[@]}" "$RUNNER_TEMP/reference/crds"
        rm -rf .released
