#!/usr/bin/env bash
# clang-format and clang-tidy, on all C and C++. clang-tidy 22 skips system headers, which is
# where older ones spend their time.
source tests/support/suite.sh
need_build_packages
need_packages clang-format clang-tidy-22 libboost-test-dev default-jdk-headless python3-dev

git ls-files -z '*.c' '*.h' '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror

tidy=$HMMSEG_BUILD/tidy
rm -rf "$tidy"
cmake -B "$tidy" -DHMMSEG_BUILD_{TESTS,JNI,PYTHON,BENCH}=ON >/dev/null

# Files that the build compiles together are read together, and each other file alone.
mapfile -t units < <(find "$tidy" -name 'all_*.cpp')
{
  printf '%s\n' "${units[@]}"
  git ls-files '*.c' '*.cpp' | grep -vxFf <(cut -d'"' -f2 "${units[@]}")
} | xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-22 --quiet -p "$tidy" --config-file=.clang-tidy \
  "--extra-arg=-I$PWD/"{core,capi,tests,plugins/sqlite}
