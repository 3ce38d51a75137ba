#!/usr/bin/env bash
source tests/support/suite.sh
need_packages clang-format clang-tidy

git ls-files -z '*.c' '*.h' '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
