#!/usr/bin/env bash
# The SQLite extension, on a current SQLite.
source tests/support/suite.sh

python_env pytest
conda_env sqlite 'libsqlite>=3.50'
export HMMSEG_OTHER_SQLITE=$conda_prefix/lib/libsqlite3.so.0
pytest -q -p no:cacheprovider tests/sqlite/two_copies.py

export LD_PRELOAD=$HMMSEG_OTHER_SQLITE
python -c 'import sqlite3; assert sqlite3.sqlite_version_info >= (3, 50)'
pytest -q -p no:cacheprovider tests/sqlite --ignore tests/sqlite/test_quickstart.py
