#!/usr/bin/env bash
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_rust

cargo fmt --all --check
cargo fmt --manifest-path bench/rust/Cargo.toml --check
cargo clippy --quiet --workspace --all-targets -- --deny warnings
cargo clippy --quiet --manifest-path bench/rust/Cargo.toml -- --deny warnings
