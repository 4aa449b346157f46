name: Fetch the reference files
description: Lays out the other projects' files that the checks read, and sets REFERENCE_DIR for the later steps.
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
    - name: Lay out the released CRDs and metadata
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/lay-out.sh" .released/package v2.13.0 "$RUNNER_TEMP/reference"
        rm -rf .released
        echo "REFERENCE_DIR=$RUNNER_TEMP/reference" >> "$GITHUB_ENV"
    - uses: hashicorp/setup-terraform@v3
      with:
        terraform_wrapper: false
    - name: Save the Terraform schema of the pinned version
      shell: bash
      run: |
        version=$(sed -n 's/^const Version = "v\(.*\)"$/\1/p' third_party/terraform-provider-grafana/provider.go)
        cd "$(mktemp -d)"
        echo '{"terraform": {"required_providers": {"grafana": {"source": "grafana/grafana", "version": "'"$version"'"}}}}' > main.tf.json
        terraform init -backend=false
        terraform providers schema -json > "$REFERENCE_DIR/terraform-schema-v$version.json"
    # The checkout action takes no abbreviated commit.
    - name: Save the OpenAPI document that test/cloudsim/conformance names
      shell: bash
      run: |
        git clone --quiet --bare --filter=blob:none https://github.com/grafana/grafana-com-public-clients "$RUNNER_TEMP/clients"
        git -C "$RUNNER_TEMP/clients" show a8ec92b:openapi.json > "$REFERENCE_DIR/cloud-openapi.json"
