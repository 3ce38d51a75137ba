#!/usr/bin/env bash
# Makes core/pinyin/readings.tar.xz on Debian 12, which has Unihan 15.0 and SCOWL 2020.12.07.
# Users' indexes may hold the characters' initials: see docs/pinyin.md before changing those.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/setup.sh
need_packages cmake python3-venv unicode-data wamerican

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
/usr/bin/python3 -m venv venv
venv/bin/pip install --quiet pypinyin==0.55.0 jieba==0.42.1
venv/bin/python "$root/tools/pinyin/make_tables.py" \
  /usr/share/unicode /usr/share/dict/american-english .
cmake -E tar cJf "$root/core/pinyin/readings.tar.xz" --mtime=2000-01-01 pinyin_*.txt
