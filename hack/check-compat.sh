#!/usr/bin/env bash
# Checks the working tree against each commit that is named. Run it through "make check-compat".
set -euo pipefail

(($# > 0)) || { echo 'Name at least one released commit.' >&2; exit 2; }
for commit; do
  git cat-file -e "$commit^{commit}" 2>/dev/null ||
    { echo "The released commit $commit is not in this clone. In a shallow clone, run: git fetch --unshallow" >&2; exit 1; }
done

# With -trimpath, a package that is the same in both trees is compiled only once.
build() {
  go -C "$1" build -ldflags "$LDFLAGS" -o bin/ ./cmd/provider ./cmd/kubectl-grafana_cloud ./cmd/function
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
build .
for commit; do
  echo "Comparing with the released commit $commit."
  released=$work/$commit
  git archive --prefix="$commit/" "$commit" | tar -xf - -C "$work"
  build "$released"
  go run ./hack/checkcompat "$released"
  RELEASED_TREE=$released go test -count 1 -timeout 15m -v ./cluster/upgrade
done
