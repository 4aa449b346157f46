#!/usr/bin/env bash
# Writes docs/reference from the API types: a page for each group, and an index.
set -euo pipefail

tool=$(hack/tool.sh crd-ref-docs)
pages=$(mktemp -d)
trap 'rm -rf "$pages"' EXIT

render() {
  "$tool" --config hack/docs/config.yaml --source-path apis --renderer markdown \
    --templates-dir hack/docs/templates --max-depth 30 --log-level ERROR "$@"
}
render --output-mode group --output-path "$pages"
render --output-mode single --output-path "$pages/README.md" --template-value page=index

# Replaced last, so that a failure deletes nothing. Two pages there have other generators.
mkdir -p docs/reference
find docs/reference -type f ! -name convergence.md ! -name patches.md -delete
cp "$pages"/*.md docs/reference
