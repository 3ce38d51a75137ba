#!/usr/bin/env bash
# The SQLite extension, on the system's SQLite.
source tests/support/suite.sh

python_env pytest
pytest -q -p no:cacheprovider tests/sqlite
