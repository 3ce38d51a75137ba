#!/usr/bin/env bash
source tests/support/suite.sh

need_packages shellcheck
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
