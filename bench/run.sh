#!/usr/bin/env bash
# Times each interface beside its peers, on the same workloads: bench/run.sh DATA [INTERFACE...]
#
# An interface is a folder here with a speed.sh. That script takes the folder that workloads.py
# wrote, and prints the rows that report.py reads.
data=$(realpath -e "${1:?usage: $0 DATA [INTERFACE...]}") || exit
shift
cd "$(dirname "$0")/.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

mapfile -t known < <(dirname bench/*/speed.sh | xargs basename -a)
for name; do
  if [[ ! -f bench/$name/speed.sh ]]; then
    echo "unknown interface '$name'; there are: ${known[*]}" >&2
    exit 2
  fi
done
(($# > 0)) || set -- "${known[@]}"

quietly cmake -B "$HMMSEG_BUILD"
quietly cmake --build "$HMMSEG_BUILD" --target hmmseg hmmseg_static hmmseg_cli
workloads=$HMMSEG_BUILD/workloads
python3 bench/workloads.py "$data" "$workloads"

echo "Each figure is hmmseg's speed over the peer's. MB/s is hmmseg's median on the long texts."
status=0
for name; do
  printf '\n## %s\n\n' "$name"
  if bash "bench/$name/speed.sh" "$workloads" </dev/null >"$scratch/rows"; then
    python3 bench/report.py <"$scratch/rows"
  else
    echo "FAILED: bench/$name/speed.sh"
    status=1
  fi
done
exit $status
