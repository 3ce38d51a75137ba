#!/usr/bin/env bash
# The Rust crate, the Tantivy tokenizer and their examples; then cargo from a git URL.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_rust

cargo test --quiet --workspace

example() {
  cargo run --quiet --bin "$@"
}
check_examples example

make_git_url
reuse_objects
cargo new --quiet --vcs none "$scratch/app"
echo "fn main() -> hmmseg::Result<()> { $(first_block rust docs/rust.md) Ok(()) }" \
  >"$scratch/app/src/main.rs"
cd "$scratch/app"
cargo add --quiet --git "$git_url" hmmseg
HMMSEG_FROM_SOURCE=1 prints "云杉智库 0..12" cargo run --quiet
