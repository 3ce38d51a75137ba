#!/usr/bin/env bash
# All Java is laid out by clang-format, and compiles with every warning as an error.
source tests/support/suite.sh
source tests/support/servers.sh
need_packages clang-format

git ls-files -z '*.java' | xargs -0 clang-format --dry-run --Werror
# Without the old classes, so that every file is compiled.
rm -rf {bindings/java,bench/lucene,plugins/{lucene,server,opensearch,elasticsearch}}/target
maven package -Pbench -DskipTests -Dmaven.compiler.failOnWarning \
  -Dopensearch.version=2.19.1 -Delasticsearch.version=8.19.21
