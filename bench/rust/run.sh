#!/usr/bin/env bash
# Times the Rust crate beside jieba-rs on the texts of a data folder. Build the library first.
data=$(realpath "${1:?usage: $0 DATA}")
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

python3 bench/python/workloads.py "$data" |
  cargo run --quiet --release --manifest-path bench/rust/Cargo.toml
