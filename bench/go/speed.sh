#!/usr/bin/env bash
# The Go package beside gojieba and the bare C ABI. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

# gojieba finds its dictionaries by the path of its source.
go -C bench/go build -trimpath=false -o "$scratch/bench"
"$scratch/bench" "$1"/*.txt
