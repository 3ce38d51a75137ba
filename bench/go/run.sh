#!/usr/bin/env bash
# Times the Go package beside gojieba on the texts of a data folder. Build the library first.
data=$(realpath "${1:?usage: $0 DATA}")
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

# gojieba finds its dictionaries by the path of its source.
go -C bench/go build -trimpath=false -o "$scratch/bench"
python3 bench/python/workloads.py "$data" | "$scratch/bench"
