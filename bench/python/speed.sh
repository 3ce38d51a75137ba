#!/usr/bin/env bash
# The Python package beside rjieba and jieba. bench/run.sh runs it.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
python_env jieba rjieba

reuse_objects
pip install --quiet --disable-pip-version-check --target "$scratch" .
PYTHONPATH=$scratch python bench/python/speed.py "$1"/*.txt
