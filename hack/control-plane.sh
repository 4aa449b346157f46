#!/bin/sh
# Prints a folder that holds etcd, kube-apiserver and kubectl, and fetches them
# on first use. Progress goes to stderr, so that stdout is the folder alone.
set -eu

kubernetes=1.34.3
setup_envtest=sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.3
cache=${XDG_CACHE_HOME:-$HOME/.cache}/provider-grafana-cloud

complete() {
	[ -x "$1/etcd" ] && [ -x "$1/kube-apiserver" ] && [ -x "$1/kubectl" ]
}

if [ -n "${KUBEBUILDER_ASSETS:-}" ]; then
	assets=$KUBEBUILDER_ASSETS
elif command -v micromamba >/dev/null 2>&1; then
	prefix=$cache/conda-$kubernetes
	assets=$prefix/bin
	# The marker is written last, so an interrupted install is started afresh.
	if [ ! -e "$prefix/.installed" ] || ! complete "$assets"; then
		echo "Fetching etcd, kube-apiserver and kubectl from conda-forge into $prefix" >&2
		rm -rf "$prefix"
		mkdir -p "$cache"
		micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge \
			"kubernetes-server=$kubernetes" kubernetes-client etcd >&2
		touch "$prefix/.installed"
	fi
else
	# envtest publishes only some patch releases, so ask for the minor version.
	assets=$(go run "$setup_envtest" use "${kubernetes%.*}.x" --bin-dir "$cache/envtest" --print path)
fi

if ! complete "$assets"; then
	echo "$assets lacks etcd, kube-apiserver or kubectl. Point KUBEBUILDER_ASSETS at a folder with all three, or unset it to have them fetched." >&2
	exit 1
fi
cd "$assets" && pwd
