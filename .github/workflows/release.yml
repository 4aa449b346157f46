# Needs the repository variable REGISTRY_HOST, and the secrets REGISTRY_USERNAME
# and REGISTRY_PASSWORD. Packages go under the variable REGISTRY_PATH, or under
# the repository's owner if that is not set.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

env:
  REGISTRY_HOST: ${{ vars.REGISTRY_HOST }}
  REGISTRY_PATH: ${{ vars.REGISTRY_PATH || github.repository_owner }}

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  publish:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      # Keyless signing proves the workflow's identity with this token.
      id-token: write
    steps:
      - name: Check that a registry is configured
        run: ': "${REGISTRY_HOST:?set this repository variable}"'
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          # What gets signed is built from source, not from another run's cache.
          cache: false
      - uses: sigstore/cosign-installer@v3
      - uses: docker/login-action@v3
        with:
          registry: ${{ env.REGISTRY_HOST }}
          username: ${{ secrets.REGISTRY_USERNAME }}
          password: ${{ secrets.REGISTRY_PASSWORD }}
      - name: Push the packages
        # A registry path must be lower case, and an owner's name need not be.
        run: make push VERSION="$GITHUB_REF_NAME" REGISTRY="$REGISTRY_HOST/${REGISTRY_PATH,,}" PLATFORMS="linux/amd64 linux/arm64"
      - name: Sign the packages by digest
        run: |
          test -s dist/pushed.txt
          xargs --max-args 1 cosign sign --yes < dist/pushed.txt

  plugin:
    # The plugin rebuilds with the drop-in package of its own release, which must exist.
    needs: publish
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      # The archives are attached to the release.
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - name: Build the kubectl plugin's archives
        run: |
          make plugin-archives VERSION="$GITHUB_REF_NAME" REGISTRY="$REGISTRY_HOST/${REGISTRY_PATH,,}" \
            DOWNLOAD_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        # The release exists already if the tag was made with GitHub's release form.
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/plugin/*
