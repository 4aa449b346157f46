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
go build -o "$work/xpkg" ./hack/xpkg

# Compiling the provider takes minutes, so every refusal comes before it.
for platform in "${platforms[@]}"; do
  [[ $platform == linux/?* ]] || refuse "PLATFORMS has $platform, which is not linux/<architecture>"
  "$work/xpkg" check-base --base="$BASE" --kinds="$KINDS" --architecture="${platform#linux/}"
done

for platform in "${platforms[@]}"; do
  architecture=${platform#linux/}
  GOOS=linux GOARCH=$architecture go build -ldflags "$LDFLAGS" -o "$work/provider" ./cmd/provider
  "$work/xpkg" rebuild --base="$BASE" --kinds="$KINDS" --architecture="$architecture" \
    --binary="$work/provider" --package-version="$VERSION" --output="$work/$NAME-linux-$architecture.xpkg"
done

mkdir -p dist
for package in "$work"/*.xpkg; do
  mv "$package" dist/
  echo "dist/${package##*/}"
done
