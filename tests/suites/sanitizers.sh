#!/usr/bin/env bash
# The tests again under AddressSanitizer and UBSan, a short run of each fuzzer, and the tests of
# threads under ThreadSanitizer.
source tests/support/suite.sh
need_packages clang-14 libclang-rt-14-dev llvm-14 unicode-data bzip2
python_env hmmlearn jieba pytest-xdist

root=$HMMSEG_BUILD
export OPENBLAS_NUM_THREADS=1 UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1
# A report must not pass for the status 1 that a test expects.
export ASAN_OPTIONS=abort_on_error=1 TSAN_OPTIONS=abort_on_error=1:halt_on_error=1

build() {
  export HMMSEG_BUILD=$root/$1
  CC=clang-14 CXX=clang++-14 cmake -B "$HMMSEG_BUILD" -DHMMSEG_BUILD_TESTS=ON \
    -DHMMSEG_SANITIZE="$1" >/dev/null
  cmake --build "$HMMSEG_BUILD" --parallel "$(nproc)" --target "${@:2}" |
    { grep -v '^\[' || true; }
}

run_pytest() {
  pytest --quiet -p no:cacheprovider --disable-warnings --numprocesses "$(nproc)" "$@"
}

build address all
ctest --test-dir "$HMMSEG_BUILD" --output-on-failure --parallel "$(nproc)"
run_pytest tests/cli --ignore tests/cli/test_docs.py
# Python itself is not instrumented, and does not free all its memory. Left out are tests that
# build, that list the libraries in use, or that run the command, which has its own sanitizer.
LD_PRELOAD="$(clang-14 -print-file-name="libclang_rt.asan-$(uname -m).so") libstdc++.so.6" \
  ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 \
  run_pytest tests/sqlite --ignore=tests/sqlite/test_{docs,quickstart}.py \
  -k 'not runtimes' --deselect tests/sqlite/test_words.py::test_a_model
rm -rf "$HMMSEG_BUILD/fuzz"
tests/fuzz/run.sh "$HMMSEG_BUILD" -seed=1 -runs=1000

build thread hmmseg_host_tests hmmseg_cli
"$HMMSEG_BUILD/bin/hmmseg_host_tests" --run_test=threads
run_pytest tests/cli -k thread
