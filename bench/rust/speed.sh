#!/usr/bin/env bash
# The Rust crate beside jieba-rs and the bare C ABI. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

cargo run --quiet --release --manifest-path bench/rust/Cargo.toml -- "$1"/*.txt
