name: Set up the toolchain
description: Installs Go, and micromamba, with which the make targets fetch their tools.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        micromamba-binary-path: ${{ runner.temp }}/micromamba-bin/micromamba
    - run: echo "$RUNNER_TEMP/micromamba-bin" >> "$GITHUB_PATH"
      shell: bash
