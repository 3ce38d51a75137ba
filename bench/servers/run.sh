#!/usr/bin/env bash
# Runs one of the scripts here on a real server, from the repository's root:
#   bench/servers/run.sh opensearch 3.5.0 ranking.py DATA
source tests/support/suite.sh
source tests/support/servers.sh

if (($# < 3)) || [[ $1 != opensearch && $1 != elasticsearch ]]; then
  echo "usage: $0 opensearch|elasticsearch VERSION|FOLDER SCRIPT [ARGUMENT...]" >&2
  exit 2
fi
"use_$1" "$2"
PYTHONPATH=tests/servers python3 -Bu "bench/servers/$3" "${@:4}"
