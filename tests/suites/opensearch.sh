#!/usr/bin/env bash
# The plugin on real OpenSearch. Set HMMSEG_OPENSEARCH to a folder to test a copy of that server.
source tests/support/suite.sh
source tests/support/servers.sh
python_env pytest

if [[ -z ${HMMSEG_OPENSEARCH:-} ]]; then
  use_opensearch 2.19.1
  test_server tests/servers --ignore tests/servers/test_two_nodes.py
fi
use_opensearch "${HMMSEG_OPENSEARCH:-3.5.0}"
test_server tests/servers
