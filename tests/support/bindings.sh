# shellcheck shell=bash
# What the suites of the bindings and the packages share. Source it from the repository's root.

# shellcheck source=tests/support/suite.sh
source tests/support/suite.sh
need_build_packages
need_packages git pkg-config

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export PKG_CONFIG_PATH=$HMMSEG_BUILD/lib/pkgconfig
export CARGO_TARGET_DIR=$HMMSEG_BUILD/cargo
# Go's cache remembers what pkg-config said, so it belongs to one build folder.
export GOCACHE=$HMMSEG_BUILD/go-cache
export GOFLAGS="${GOFLAGS:-} -trimpath"

need_rust() {
  [[ $(cargo --version 2>/dev/null) =~ ^cargo\ 1\.([0-9]+) && ${BASH_REMATCH[1]} -ge 89 ]] ||
    skip "Tantivy and rusqlite need Rust 1.89 or later: install it with rustup"
}

need_go() {
  [[ $(go env GOVERSION 2>/dev/null) =~ ^go1\.([0-9]+) && ${BASH_REMATCH[1]} -ge 25 ]] ||
    skip "Bleve needs Go 1.25 or later"
}

# Runs a command, and fails unless it succeeds and its output holds the text.
prints() {
  local text=$1 output
  output=$("${@:2}")
  if [[ $output != *"$text"* ]]; then
    printf 'FAILED: %s\nshould print: %s\nbut printed: %s\n' "${*:2}" "$text" "$output" >&2
    return 1
  fi
  echo "ok: ${*:2}"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$scratch/output" 2>&1 || {
    cat "$scratch/output" >&2
    return 1
  }
}

# Checks the three examples that each language has, given the command that runs one by name.
check_examples() {
  prints "我 / 喜欢 / 音乐 / 。" "$@" segment
  prints "周末有一场[音乐]会" "$@" fts5 "$HMMSEG_BUILD/lib/hmmseg_sqlite.so"
  prints ">音乐</" "$@" search
}

# Prints the first block of code in a language from a page of the manual: first_block rust FILE
first_block() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`\$/q;/^\`\`\`/!p}" "$2"
}

# Commits the working tree to a new repository, and sets `git_url` to it.
make_git_url() {
  export git_url=file://$scratch/hmmseg
  git init --quiet --initial-branch=main "$scratch/hmmseg"
  git ls-files -z --cached --others --exclude-standard |
    tar --create --null --ignore-failed-read --files-from=- | tar --extract -C "$scratch/hmmseg"
  git -C "$scratch/hmmseg" add --all
  git -C "$scratch/hmmseg" -c user.name=test -c user.email=test@example.com \
    commit --quiet --no-gpg-sign --message=Snapshot
}

# Makes later builds of these same sources take their objects from the build folder.
reuse_objects() {
  export CMAKE_CXX_COMPILER_LAUNCHER=$PWD/tests/packaging/reuse_objects.sh
}
