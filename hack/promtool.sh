#!/usr/bin/env bash
# Runs promtool: the one on PATH, or else Debian's or Ubuntu's, unpacked but not installed.
# It cannot be built with "go install", and conda-forge's Prometheus lacks it.
set -euo pipefail

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/provider-grafana-cloud/promtool
PATH=$PATH:$prefix/usr/bin
if ! command -v promtool >/dev/null; then
  command -v apt-get >/dev/null || { echo 'Put promtool, from a Prometheus release, on PATH.' >&2; exit 1; }
  mkdir -p "$prefix"
  # Newer releases have it in a package of its own.
  package=$(apt-cache show promtool >/dev/null 2>&1 && echo promtool || echo prometheus)
  (cd "$prefix" && apt-get download -qq "$package" && dpkg --extract ./*.deb . && rm ./*.deb) >&2
fi
exec promtool "$@"
