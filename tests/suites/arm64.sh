#!/usr/bin/env bash
# Cross-builds for arm64, and runs the tests of the core and the C ABI under qemu.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_packages g++-aarch64-linux-gnu qemu-user libboost-test-dev

# The libraries are unpacked into a folder, so that this machine needs no second architecture.
sysroot=$HMMSEG_CACHE/arm64
if [[ ! -d $sysroot ]]; then
  download=$(mktemp -d -p "$HMMSEG_CACHE")
  mkdir -p "$download/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o "Dir::State::Lists=$download/lists" -o Dir::State::status=/dev/null
    -o "Dir::Cache=$download" -o APT::Sandbox::User=root)
  "${apt[@]}" update
  (cd "$download" && "${apt[@]}" download libicu-dev libicu72 \
    libboost1.74-dev libboost-test1.74-dev libboost-test1.74.0)
  for package in "$download"/*.deb; do
    dpkg-deb --extract "$package" "$download/root"
  done
  mv "$download/root" "$sysroot"
  rm -r "$download"
fi

build=$HMMSEG_BUILD/arm64
quietly cmake -B "$build" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  "-DCMAKE_PREFIX_PATH=$sysroot/usr" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" \
  -DHMMSEG_BUILD_TESTS=ON -DHMMSEG_BUILD_CLI=OFF -DHMMSEG_BUILD_SQLITE=OFF
quietly cmake --build "$build" --target hmmseg hmmseg_static hmmseg_tests

# Emulation is slow, so the tests try less random text, and two processes share them.
export HMMSEG_TEST_EMULATED=1
printf '%s\n' '--run_test=properties,user_words' '--run_test=!properties,user_words' |
  xargs -n 1 -P 2 qemu-aarch64 -L /usr/aarch64-linux-gnu \
    -E "LD_LIBRARY_PATH=$sysroot/usr/lib/aarch64-linux-gnu" \
    "$build/bin/hmmseg_tests" --report_level=short
