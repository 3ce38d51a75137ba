#!/usr/bin/env bash
# Cross-builds the library and the SQLite extension with MinGW, and runs them under Wine.
# Wine is a large download, so this is run on demand and is not one of the suites.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_packages g++-mingw-w64-x86-64-posix wine wine64
CONDA_SUBDIR=win-64 conda_env windows icu sqlite
libraries=$conda_prefix/Library

# The dependencies that are headers alone serve any platform, but the rest of /usr/include does not.
headers=$HMMSEG_BUILD/windows/include
mkdir -p "$headers"
ln -sf /usr/include/{fmt,hwy,nlohmann,xxhash.h} "$headers"

build=$HMMSEG_BUILD/windows
compiler=x86_64-w64-mingw32-gcc-posix
quietly cmake -B "$build" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
  -DCMAKE_C_COMPILER=$compiler -DCMAKE_CXX_COMPILER=${compiler/gcc/g++} \
  "-DCMAKE_PREFIX_PATH=$libraries" "-DCMAKE_INCLUDE_PATH=$headers" -DHMMSEG_BUILD_CLI=OFF
quietly cmake --build "$build"
quietly cmake --install "$build" --prefix "$scratch"
$compiler tests/packaging/consumer/main.c "-I$scratch/include" "-L$scratch/lib" -lhmmseg \
  -o "$scratch/bin/consumer.exe"

export WINEPREFIX=$HMMSEG_CACHE/wine WINEDEBUG=-all WINEPATH=$libraries/bin
export WINEDLLOVERRIDES="mscoree=;mshtml="
cd "$scratch"
prints "[喜欢][音乐][ok]" wine bin/consumer.exe
prints "周末[音乐]会" wine "$libraries/bin/sqlite3.exe" <<'SQL'
.load lib/hmmseg_sqlite
CREATE VIRTUAL TABLE t USING fts5(body, tokenize='hmmseg');
INSERT INTO t VALUES ('周末音乐会');
SELECT highlight(t, 0, '[', ']') FROM t(hmmseg_query('音乐'));
SQL
