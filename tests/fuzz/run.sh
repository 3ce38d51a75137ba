#!/usr/bin/env bash
# tests/fuzz/run.sh BUILD [LIBFUZZER_FLAG...] [NAME...] runs the fuzzers named, or all, in turn.
# BUILD was configured with -DHMMSEG_SANITIZE=address. What they learn and find stays in BUILD/fuzz.
set -euo pipefail
here=$(dirname "$0") build=$1
shift

flags=() names=()
for argument; do
  if [[ $argument == -* ]]; then flags+=("$argument"); else names+=("$argument"); fi
done
((${#names[@]} > 0)) || mapfile -t names < <(basename -s _fuzzer.cpp "$here"/*_fuzzer.cpp)

for name in "${names[@]}"; do
  work=$build/fuzz/$name
  mkdir -p "$work"
  seeds=()
  [[ ! -d $here/seeds/$name ]] || seeds=("$here/seeds/$name")
  if ! "$build/bin/${name}_fuzzer" -max_len=2048 -timeout=60 -artifact_prefix="$work-" \
    "${flags[@]}" "$work" "${seeds[@]}" >"$work.log" 2>&1; then
    tail -n 60 "$work.log"
    echo "FAILED: the $name fuzzer"
    exit 1
  fi
  echo "$name: $(tail -n 1 "$work.log")"
done
