#!/usr/bin/env bash
# The Lucene analyzers beside smartcn and IK, under JMH: speed.sh WORKLOADS [JMH ARGUMENT...]
# Without JMH arguments, as bench/run.sh runs it, it makes a few passes in one JVM.
source tests/support/suite.sh
source tests/support/servers.sh

files=("$1"/*.txt)
shift
(($# > 0)) || set -- -f 0 -wi 1 -i 2

maven package -Pbench -Dmaven.test.skip >&2
# With -Xbatch, the warm-up does not depend on how much CPU the compiler's threads get.
java -Xms1g -Xmx1g -XX:+UseSerialGC -Xbatch \
  -cp "bench/lucene/target/classes:$(<bench/lucene/target/classpath)" org.hmmseg.bench.Rows \
  -foe true -p "file=$(IFS=, && echo "${files[*]}")" "$@"
