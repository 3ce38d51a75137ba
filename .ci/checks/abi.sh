#!/usr/bin/env bash
# Holds the library to its ABI. `.ci/checks/abi.sh --update` records the ABI as it is now.
# It reads a build that was configured with HMMSEG_BUILD_TESTS.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_packages abigail-tools

header=capi/hmmseg.h
baseline=packaging/libhmmseg.abi
library=$HMMSEG_BUILD/lib/libhmmseg.so

strict=(-fsyntax-only -pedantic-errors -Wall -Wextra -Werror)
cc -x c -std=c99 -Wstrict-prototypes "${strict[@]}" $header
c++ -x c++ -std=c++11 "${strict[@]}" $header
c++ -x c++ -std=c++20 "${strict[@]}" $header

# Each library exports the functions that the header declares, and nothing else.
cc -E -P $header | grep -oP '\bhmmseg_\w+(?=\()' | sort >"$scratch/declared"
exported() {
  nm --extern-only --defined-only --just-symbols --without-symbol-versions "$@" |
    grep -v '^HMMSEG_' | sort
}
exported --dynamic "$library" | diff -u "$scratch/declared" -
exported "$HMMSEG_BUILD/lib/libhmmseg.a" | diff -u "$scratch/declared" -

cp $header "$scratch"
abidw --headers-dir "$scratch" --drop-private-types --exported-interfaces-only \
  --type-id-style hash --no-architecture --no-corpus-path --no-comp-dir-path --no-show-locs \
  --no-elf-needed --short-locs --drop-undefined-syms --out-file "$scratch/now.abi" "$library"
if ! grep -q "<function-decl name='hmmseg_version'" "$scratch/now.abi"; then
  echo "$library has no debug information: configure with -DHMMSEG_BUILD_TESTS=ON"
  exit 1
fi
if [[ ${1:-} == --update ]]; then
  cp "$scratch/now.abi" $baseline
fi
# New functions break no program, so they may come before the baseline records them.
abidiff --no-added-syms $baseline "$scratch/now.abi"
