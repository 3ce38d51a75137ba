#!/usr/bin/env bash
# The C ABI beside jieba-rs and ICU. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh

quietly cmake -B "$HMMSEG_BUILD" -DHMMSEG_BUILD_BENCH=ON
quietly cmake --build "$HMMSEG_BUILD" --target bench_core
"$HMMSEG_BUILD/bin/bench_core" "$1/user.dict" "$1"/*.txt
