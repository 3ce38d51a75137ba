#!/usr/bin/env bash
# Times long and 20-character fields: run.sh DATA [JMH ARGUMENT...]
# Without JMH arguments, each case has a JVM of its own.
data=$(realpath -e "${1:?usage: $0 DATA [JMH ARGUMENT...]}") || exit
shift
(($# > 0)) || set -- -f 1
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

python3 bench/workloads.py "$data" "$scratch/texts"
rm "$scratch"/texts/short-*
bash bench/lucene/speed.sh "$scratch/texts" -p length=5000,20 "$@" | python3 bench/report.py
