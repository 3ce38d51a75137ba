#!/usr/bin/env bash
# Builds the Python package, and times it beside rjieba and jieba on the texts of a data folder.
data=$(realpath "${1:?usage: $0 DATA}")
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
python_env jieba rjieba

pip install --quiet --disable-pip-version-check --target "$scratch" \
  --config-settings "build-dir=$HMMSEG_BUILD/wheel" .
python bench/python/workloads.py "$data" | PYTHONPATH=$scratch python bench/python/versus_jieba.py
