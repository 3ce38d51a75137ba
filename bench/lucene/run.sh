#!/usr/bin/env bash
# Times long and 20-character fields, each case in a JVM of its own: run.sh DATA [JMH ARGUMENT...]
data=$(realpath -e "${1:?usage: $0 DATA [JMH ARGUMENT...]}") || exit
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

python3 bench/workloads.py "$data" "$scratch/texts"
rm "$scratch"/texts/short-*
bash bench/lucene/speed.sh "$scratch/texts" -f 1 -p length=5000,20 "${@:2}" |
  python3 bench/report.py
