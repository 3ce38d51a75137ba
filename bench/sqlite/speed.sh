#!/usr/bin/env bash
# The SQLite extension beside FTS5's own tokenizers. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
python_env

quietly cmake --build "$HMMSEG_BUILD" --target hmmseg_sqlite
python bench/sqlite/speed.py "$1"/*.txt
