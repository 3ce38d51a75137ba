#!/usr/bin/env bash
# Ruff reads all Python, and mypy all but the tests.
# shellcheck source=tests/support/suite.sh
source tests/support/suite.sh
python_env ruff mypy numpy

ruff check --no-cache
ruff format --no-cache --check

# Scripts in different folders may share a name, so each folder is checked alone.
export MYPYPATH=bindings/python MYPY_CACHE_DIR=$HMMSEG_BUILD/mypy
git ls-files '*.py' | grep -Ev '(^|/)tests?/' | xargs dirname | sort -u | while read -r folder; do
  mypy --strict --ignore-missing-imports --no-warn-unused-ignores --no-error-summary "$folder"/*.py
done
