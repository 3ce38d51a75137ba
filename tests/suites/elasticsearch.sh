#!/usr/bin/env bash
# The plugin on real Elasticsearch 8 and 9. Set HMMSEG_ELASTICSEARCH to a version, or to a
# server's folder, to test a copy of that one instead.
source tests/support/suite.sh
source tests/support/servers.sh
python_env pytest

if [[ -z ${HMMSEG_ELASTICSEARCH:-} ]]; then
  use_elasticsearch 8.19.21
  test_server tests/servers --ignore tests/servers/test_two_nodes.py
fi
use_elasticsearch "${HMMSEG_ELASTICSEARCH:-9.5.3}"
test_server tests/servers --ignore tests/servers/test_two_nodes.py
