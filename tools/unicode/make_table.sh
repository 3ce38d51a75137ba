#!/usr/bin/env bash
# Makes core/text/unicode.tar.xz on Debian 12, which has ICU 72 and OpenCC 1.1.6.
# A different table changes the terms in users' indexes: see docs/architecture.md first.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/setup.sh
need_packages g++ cmake libicu-dev opencc python3

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
for name in TSCharacters TWVariants HKVariants; do
  opencc_dict -i "/usr/share/opencc/$name.ocd2" -o "$name.txt" -f ocd2 -t text
done
g++ -std=c++20 -I"$root/core" "$root/tools/unicode/make_table.cpp" -licuuc -o make_table
python3 "$root/tools/unicode/traditional.py" . | ./make_table >unicode.bin
cmake -E tar cJf "$root/core/text/unicode.tar.xz" --mtime=2000-01-01 unicode.bin
