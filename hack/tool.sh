#!/usr/bin/env bash
# Prints the path of a pinned contributor tool, and fetches it the first time:
# from conda-forge where it has the tool and micromamba exists, else with "go install".
set -euo pipefail

name=$1
on_conda_forge=true
case $name in
  actionlint) version=1.7.12 module=github.com/rhysd/actionlint/cmd/actionlint ;;
  crd-ref-docs) version=0.3.0 module=github.com/elastic/crd-ref-docs on_conda_forge=false ;;
  golangci-lint) version=2.12.2 module=github.com/golangci/golangci-lint/v2/cmd/golangci-lint ;;
  *) echo "unknown tool: $name" >&2; exit 2 ;;
esac

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/provider-grafana-cloud/$name-$version
if [[ ! -x $prefix/bin/$name ]]; then
  if $on_conda_forge && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$name=$version" >&2
  else
    GOBIN=$prefix/bin go install "$module@v$version" >&2
  fi
fi
echo "$prefix/bin/$name"
