#!/usr/bin/env bash
# Installs what is missing, builds hmmseg, cuts some text into words and searches a folder.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${HMMSEG_BUILD:-$root/build}
folder=${1-$root/examples/samples}
query=${2-和服}

if (($# == 1)) || [[ ! -d $folder ]]; then
  (($# == 1)) || echo "$folder: not a folder" >&2
  echo "usage: $0 [FOLDER QUERY [--encoding NAME]]" >&2
  exit 2
fi

# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
need_build_packages
need_packages python3 sqlite3

echo "== Building in $build; the first time takes a few minutes"
cmake -S "$root" -B "$build" >/dev/null
if ! log=$(cmake --build "$build" -j "$(getconf _NPROCESSORS_ONLN)" \
  --target hmmseg_cli hmmseg_sqlite 2>&1); then
  echo "$log" >&2
  exit 1
fi

echo
echo "== Words"
"$build/bin/hmmseg" segment "$root/examples/samples/company.txt"

echo
echo "== Searching $folder"
# The system's Python, since some other builds cannot load SQLite extensions.
/usr/bin/python3 "$root/examples/sqlite/search_folder.py" --extension "$build/lib/hmmseg_sqlite" \
  "${@:3}" -- "$folder" "$query"
