#!/usr/bin/env bash
# Each way in for C, from an empty folder: the .deb, the tarball, pkg-config and CMake.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_packages dpkg-dev file man-db sqlite3

make_git_url
reuse_objects
cp -r tests/packaging/consumer "$scratch"
cd "$scratch"
quietly cpack --config "$HMMSEG_BUILD/CPackConfig.cmake" -B packages

terms="[喜欢][音乐][ok]"

check_prefix() {
  prints "喜欢 音乐" "$1/bin/hmmseg" segment <<<"喜欢音乐"
  prints "--dict" man --manpath="$1/share/man" hmmseg
  prints "周末[音乐]会" sqlite3 :memory: ".load '$1/lib/hmmseg_sqlite'" \
    "CREATE VIRTUAL TABLE t USING fts5(body, tokenize='hmmseg')" \
    "INSERT INTO t VALUES ('周末音乐会')" "SELECT highlight(t, 0, '[', ']') FROM t('音乐')"
}

check_pkg_config() {
  local flags
  # Without -r, so that the backslashes of pkg-config keep a path with spaces whole.
  # shellcheck disable=SC2162
  read -a flags <<<"$(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs "${@:3}")"
  cc consumer/main.c "${flags[@]}" "$2" -o program
  prints "$terms" ./program
}

check_cmake() {
  quietly cmake -S consumer -B "$@"
  quietly cmake --build "$1"
  prints "$terms" "$1/shared"
  prints "$terms" "$1/static"
}

# The package goes under a root of its own, so that one in use on this machine is left alone.
prints "Inst hmmseg" apt-get install --simulate --reinstall ./packages/hmmseg_*.deb
dpkg-deb --extract packages/hmmseg_*.deb root
check_prefix "$PWD/root/usr"
check_pkg_config "$PWD/root/usr" "-Wl,-rpath,$PWD/root/usr/lib" hmmseg

prefix="$PWD/moved here"
mkdir "$prefix"
tar --extract --strip-components=1 --file packages/hmmseg-*.tar.gz -C "$prefix"
check_prefix "$prefix"
check_pkg_config "$prefix" "-Wl,-rpath,$prefix/lib" hmmseg
check_pkg_config "$prefix" -static --static hmmseg
check_pkg_config "$prefix" -pie hmmseg-static
check_cmake found "-DCMAKE_PREFIX_PATH=$prefix"
prints '"喜欢" "音乐"' found/sqlite

check_cmake fetched "-DGIT_URL=$git_url"
