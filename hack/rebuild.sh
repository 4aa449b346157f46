#!/usr/bin/env bash
# Writes the rebuilt package to dist/, for all of PLATFORMS or for none. Run it through "make rebuild".
set -euo pipefail

refuse() {
  echo "$1" >&2
  exit 2
}

[[ -n $BASE ]] || refuse "Set BASE to Grafana's package: an .xpkg file, or a reference such as registry.example.org/grafana/provider-grafana:v2.13.0"
read -ra platforms <<<"$PLATFORMS"
((${#platforms[@]} > 0)) || refuse 'Set PLATFORMS to a list such as "linux/amd64 linux/arm64"'

# An earlier result must not pass for this run's. The base itself is never removed.
for platform in "${platforms[@]}"; do
  earlier=dist/$NAME-${platform//\//-}.xpkg
  [[ $earlier -ef ${BASE/#\~/"${HOME:-}"} ]] || rm -f "$earlier"
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/kubectl-grafana_cloud" ./cmd/kubectl-grafana_cloud
hack/package.sh --drop-in "$work" >/dev/null
controllers=("$work"/*.xpkg)

# The plugin adds the platform to a file's name only if there are several.
output=dist/$NAME.xpkg
((${#controllers[@]} > 1)) || output=dist/$NAME-${platforms[0]//\//-}.xpkg
mkdir -p dist
"$work/kubectl-grafana_cloud" rebuild --kinds="$KINDS" --platforms="$PLATFORMS" "${controllers[@]/#/--controllers=}" --output="$output" -- "$BASE"
