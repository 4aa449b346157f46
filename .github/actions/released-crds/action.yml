name: Fetch the released CRDs
description: Lays out the CRDs and the metadata of the released provider as REFERENCE_DIR expects them.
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
        sparse-checkout: package
        persist-credentials: false
    - shell: bash
      run: |
        .github/actions/released-crds/lay-out.sh .released/package v2.13.0 "$RUNNER_TEMP/reference"
        rm -rf .released
