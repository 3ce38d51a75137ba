#!/usr/bin/env bash
# Scores the built-in model beside jieba, smartcn, ICU and any NAME=COMMAND, on DATA/gold.
data=$(realpath "${1:?usage: $0 DATA [NAME=COMMAND...]}")
cd "$(dirname "$0")/../.." || exit
source tests/support/suite.sh
need_packages default-jdk-headless maven
python_env jieba==0.42.1

jars=$HMMSEG_CACHE/accuracy
for artifact in org.apache.lucene:lucene-{core,analysis-common,analysis-smartcn}:9.12.3 \
  com.ibm.icu:icu4j:77.1; do
  [[ -f $jars/$(tr : - <<<"${artifact#*:}").jar ]] ||
    mvn --batch-mode --quiet --non-recursive dependency:copy -Dartifact="$artifact" \
      -DoutputDirectory="$jars" >&2
done
javac -Xlint -cp "$jars/*" -d "$jars" bench/accuracy/Peers.java

CLASSPATH="$jars:$jars/*" python bench/accuracy/score.py "$data" "$HMMSEG_BUILD/bin/hmmseg" \
  "jieba=python -m jieba --quiet --delimiter ' '" "smartcn=java Peers smartcn" \
  "ICU=java Peers icu" "${@:2}"
