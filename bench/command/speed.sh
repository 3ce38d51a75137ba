#!/usr/bin/env bash
# The command beside jieba-rs; its start-up and its memory. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

peer=$HMMSEG_BUILD/bench/core
cargo build --quiet --release --manifest-path bench/core/jieba/Cargo.toml --target-dir "$peer"
python3 bench/command/speed.py "$HMMSEG_BUILD/bin/hmmseg" "$peer/release/libjieba_peer.so" "$1"
