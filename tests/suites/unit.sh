#!/usr/bin/env bash
# The Boost.Test suites of core/ and capi/, and the C and C++ examples.
source tests/support/suite.sh

need_packages unicode-data bzip2
ctest --test-dir "$HMMSEG_BUILD" --output-on-failure --parallel "$(nproc)"
