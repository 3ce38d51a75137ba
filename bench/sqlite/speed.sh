#!/usr/bin/env bash
# The SQLite extension beside FTS5's own tokenizers. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
need_packages python3

quietly cmake --build "$HMMSEG_BUILD" --target hmmseg_sqlite
# The system's Python can load extensions into sqlite3.
/usr/bin/python3 -B bench/sqlite/speed.py "$1"/*.txt
