#!/usr/bin/env bash
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_go

unformatted=$(git ls-files -z '*.go' | xargs -0 gofmt -d)
if [[ -n $unformatted ]]; then
  echo "$unformatted"
  exit 1
fi
for module in bindings/go plugins/bleve examples/go bench/go; do
  go -C "$module" vet -tags libsqlite3 ./...
done
