#!/usr/bin/env bash
# Usage: lay-out.sh PACKAGE VERSION REFERENCE_DIR
#
# PACKAGE is the released provider's package folder. REFERENCE_DIR gets an
# archive of it.
set -euo pipefail
package=$1 version=$2 reference=$3

mkdir -p "$reference"
tar -czf "$reference/released-package-$version.tar.gz" -C "$package" crds crossplane.yaml
