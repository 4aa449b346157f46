#!/usr/bin/env bash
# Stands in for hack/package.sh in the tests of the make targets.
set -euo pipefail
mkdir -p dist
for name in provider-grafana-cloud provider-grafana-cloud-side-by-side function-grafana-plugins; do
  for platform in $PLATFORMS; do
    "$XPKG" build --binary Makefile --architecture "${platform#linux/}" --package-version "$VERSION" \
      --output "dist/$name-${platform/\//-}.xpkg" package/crossplane.yaml
  done
done
