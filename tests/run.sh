#!/usr/bin/env bash
# Installs what is missing, builds, and runs the suites named, or all of tests/suites.
cd "$(dirname "$0")/.." || exit
source tests/support/suite.sh
source tests/support/run_all.sh

need_build_packages
need_packages libboost-test-dev default-jdk-headless ccache
# Several suites build the core again, in their own way.
export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
cmake -B "$HMMSEG_BUILD" -DHMMSEG_BUILD_TESTS=ON -DHMMSEG_BUILD_JNI=ON >/dev/null
cmake --build "$HMMSEG_BUILD" --parallel "$(nproc)" | { grep -v '^\[' || true; }

run_all tests/suites "$@"
