#!/usr/bin/env bash
# Usage: lay-out.sh PACKAGE VERSION REFERENCE_DIR
#
# PACKAGE is the released provider's package folder. REFERENCE_DIR gets an
# archive of all of it, and crds/ with the CRDs that this provider serves too.
set -euo pipefail
package=$1 version=$2 reference=$3

mkdir -p "$reference/crds"
tar -czf "$reference/released-package-$version.tar.gz" -C "$package" crds crossplane.yaml

# These are chosen by the release's own names, and not by our package/crds,
# or a kind that we dropped would drop out of the comparison too.
for crd in "$package"/crds/{cloud.,}grafana{,.m}.crossplane.io_*.yaml; do
  [[ ${crd##*/} == *o11yconfig* ]] || cp "$crd" "$reference/crds"
done
