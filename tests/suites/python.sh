#!/usr/bin/env bash
# The Python package, as pip builds it from a git URL, and its examples.
# shellcheck source=tests/support/bindings.sh
source tests/support/bindings.sh
python_env apsw

make_git_url
pip install --quiet --disable-pip-version-check --target "$scratch/site" "git+$git_url"
export PYTHONPATH=$scratch/site

if readelf --dynamic "$scratch"/site/hmmseg/*.so | grep -E 'NEEDED.*(hmmseg|icu|fmt|hwy|sqlite)'; then
  echo "FAILED: the wheel is not self-contained"
  exit 1
fi
pytest --quiet -p no:cacheprovider bindings/python/tests
prints "我 / 喜欢 / 音乐 / 。" python examples/python/segment.py
prints "周末有一场[音乐]会" python examples/python/fts5.py
