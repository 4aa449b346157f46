#!/usr/bin/env bash
# Stands in for hack/package.sh in the tests of the make targets.
set -euo pipefail
folder=${2:-dist}
mkdir -p "$folder"
for name in provider-grafana-cloud provider-grafana-cloud-side-by-side function-grafana-plugins; do
  for platform in $PLATFORMS; do
    [[ $platform != "linux/${UNCOMPILABLE:-}" ]]
    "$XPKG" build --binary Makefile --architecture "${platform#*/}" --package-version "$VERSION" \
      --output "$folder/$name-${platform/\//-}.xpkg" package/crossplane.yaml package/crds/grafana.* package/crds/*_{orgmembers,accesspolicies}.yaml
  done
  [[ ${1:-} != --drop-in ]] || exit 0
done
