#!/usr/bin/env bash
# Writes the three packages to dist/, for each of PLATFORMS. Run it through "make package".
# With the arguments --drop-in FOLDER, it writes only the drop-in package, to that folder.
set -euo pipefail
# Globs must sort alike everywhere.
export LC_ALL=C

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=${2:-dist}
mkdir -p "$folder"
output=$(cd "$folder" && pwd)
go build -o "$work/xpkg" ./hack/xpkg

# package NAME COMMAND ARGUMENT... packages cmd/COMMAND of the current folder.
package() {
  local name=$1 command=$2 platform architecture
  shift 2
  for platform in $PLATFORMS; do
    [[ $platform == linux/* ]] || { echo "PLATFORMS has $platform, which is not linux/<architecture>" >&2; exit 2; }
    architecture=${platform#linux/}
    GOOS=linux GOARCH=$architecture go build -ldflags "$LDFLAGS" -o "$work/$command" "./cmd/$command"
    "$work/xpkg" build --binary "$work/$command" --architecture "$architecture" --package-version "$VERSION" \
      --output "$output/$name-linux-$architecture.xpkg" "$@"
    echo "$folder/$name-linux-$architecture.xpkg"
  done
}

package_provider() {
  local examples=(examples/cluster/*.yaml examples/namespaced/*.yaml)
  package "$1" provider "${examples[@]/#/--example=}" package/crossplane.yaml package/crds/*.yaml
}

package_provider provider-grafana-cloud
[[ ${1:-} != --drop-in ]] || exit 0

examples=(examples/composition/*.yaml)
package function-grafana-plugins function "${examples[@]/#/--example=}" cmd/function/package/crossplane.yaml

# The side-by-side package is the same source, generated under other API groups.
mkdir "$work/source"
cp -R go.mod go.sum apis cmd config examples hack internal package third_party "$work/source"
cd "$work/source"
hack/generate.sh --family grafanacloud >/dev/null
sed -E -i.orig 's/grafana(\.m)?\.crossplane\.io/grafanacloud\1.crossplane.io/' examples/cluster/*.yaml examples/namespaced/*.yaml
sed -i.orig 's/name: provider-grafana-cloud$/&-side-by-side/' package/crossplane.yaml
package_provider provider-grafana-cloud-side-by-side
