#!/usr/bin/env bash
# Fails on any stale, missing or untracked generated file, and names it.
# It regenerates in a copy of the working tree, so the checkout is only read.
set -euo pipefail
export LC_ALL=C

# Patterns for "find -path", in which * also matches a slash.
generated=('apis/*zz_*' 'internal/controller/*zz_*' 'package/crds/*' 'docs/reference/*')

list_generated() (
  cd "$1"
  for pattern in "${generated[@]}"; do
    folder=${pattern%%/\**}
    if [[ -e $folder ]]; then find "$folder" -type f -path "$pattern"; fi
  done
)

copy_working_tree() {
  git ls-files -z --cached --others --exclude-standard |
    while IFS= read -r -d '' file; do
      if [[ -e $file ]]; then printf '%s\0' "$file"; fi
    done | tar --null --files-from - -cf - | tar -xf - -C "$1"
}

failed=false
report() {
  echo "$1" >&2
  failed=true
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
fresh=$scratch/tree
mkdir "$fresh"
copy_working_tree "$fresh"

# Two calls, because the docs are read from the types even under "make -j".
if ! { make -C "$fresh" generate && make -C "$fresh" docs; } >"$scratch/log" 2>&1; then
  cat "$scratch/log" >&2
  echo 'Cannot regenerate, so nothing was compared.' >&2
  exit 1
fi

{ list_generated .; list_generated "$fresh"; } | sort -u >"$scratch/files"
while IFS= read -r file; do
  if [[ ! -e $file ]]; then
    report "missing: $file (run make generate docs)"
  elif [[ ! -e $fresh/$file ]]; then
    report "stale: $file is no longer generated (run make generate docs)"
  elif ! cmp -s "$file" "$fresh/$file"; then
    report "stale: $file (run make generate docs)"
  elif ! git ls-files --error-unmatch -- "$file" >/dev/null 2>&1; then
    report "untracked: $file (run git add)"
  fi
done <"$scratch/files"

if ! go -C "$fresh" mod tidy -diff >"$scratch/tidy"; then
  cat "$scratch/tidy" >&2
  if [[ -s $scratch/tidy ]]; then
    report 'stale: go.mod or go.sum, as shown above (run go mod tidy)'
  else
    report 'cannot check go.mod and go.sum: go mod tidy failed'
  fi
fi

if $failed; then exit 1; fi
echo 'The generated files are up to date.'
