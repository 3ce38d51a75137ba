#!/usr/bin/env bash
# The Go package, the Bleve analyzer and their examples; then go get from a git URL.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_go

# Go does not see that the library changed, so no result or program comes from its cache.
go -C bindings/go test -count=1 -race
go -C plugins/bleve test -count=1

# The system's SQLite has FTS5, and saves compiling the copy in go-sqlite3.
go -C examples/go build -tags libsqlite3 -o "$scratch/bin/" ./...
example() {
  "$scratch/bin/$1" "${@:2}"
}
check_examples example

make_git_url
module=$(go -C bindings/go list -m)
repository=${module%/bindings/go}
export GOPRIVATE=$repository GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0=url.$git_url.insteadOf GIT_CONFIG_VALUE_0=https://$repository
# A module cache of its own, filled from the usual one, keeps the snapshot out of that.
GOPROXY=file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY)
export GOPROXY GOMODCACHE=$scratch/modules GOFLAGS="$GOFLAGS -modcacherw"

quietly cmake --install "$HMMSEG_BUILD" --prefix "$scratch/prefix"
export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
mkdir -p "$scratch/app/manual"
cp -r examples/go/search "$scratch/app"
first_block go docs/go.md |
  sed -e '1s/.*/package main; &; import "fmt"; func main() {/' -e '$a}' \
    >"$scratch/app/manual/main.go"
cd "$scratch/app"
quietly go mod init app
quietly go get "$module@main" "$repository/plugins/bleve@main"
quietly go mod tidy
prints "[我 喜欢 音乐 。] 云杉智库 <nil>" go run ./manual
prints "<mark>音乐</mark>" go run ./search
