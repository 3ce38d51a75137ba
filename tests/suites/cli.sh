#!/usr/bin/env bash
# The hmmseg command, with hmmlearn and jieba as references.
source tests/support/suite.sh
need_packages sqlite3
python_env hmmlearn jieba

OPENBLAS_NUM_THREADS=1 pytest --quiet -p no:cacheprovider --disable-warnings tests/cli
