#!/usr/bin/env bash
# The Java binding, the analyzers on Lucene 9 and 10, and what the server plugins share.
source tests/support/suite.sh
source tests/support/servers.sh

maven package -Dopensearch.version=2.19.1
echo "Passed on Lucene 9"

# The same classes, not compiled again, since one jar serves both.
need_jdk 21
maven "${with_jdk[@]}" test -Dmaven.main.skip -Dlucene.version=10.3.2
echo "Passed on Lucene 10"
