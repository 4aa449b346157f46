#!/usr/bin/env bash
# Regenerates the types, controllers and CRDs in the current folder.
# Arguments go to cmd/generator.
set -euo pipefail

# Upjet runs goimports from PATH.
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
ln -s "$(go tool -n goimports)" "$tools/goimports"
export PATH=$tools:$PATH

# Built first, so that code that does not compile deletes nothing.
go build -o "$tools/generator" ./cmd/generator

find apis internal/controller -name 'zz_*' -delete
find apis internal/controller -mindepth 1 -type d -empty -delete
rm -rf package/crds

"$tools/generator" "$@"
go tool controller-gen object:headerFile=hack/boilerplate.go.txt crd:allowDangerousTypes=true,crdVersions=v1 \
  paths=./apis/... output:artifacts:config=package/crds
go tool angryjet generate-methodsets --header-file=hack/boilerplate.go.txt ./apis/...
