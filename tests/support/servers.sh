# shellcheck shell=bash
# Set-up for the suites and benchmarks that need Java. Source it after suite.sh.

need_packages openjdk-17-jdk-headless maven unzip
need_build_packages

# Runs Maven at the root, with its downloads in the cache.
maven() {
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS:-}" \
    mvn --batch-mode --quiet -Dstyle.color=never -Dmaven.repo.local="$HMMSEG_CACHE/maven" \
    -Dhmmseg.build="$HMMSEG_BUILD" "$@"
}

# Sets $jdk to the home of a JDK of at least the given version, and $with_jdk to the arguments
# that make Maven compile and test with it. Debian 12 has only Java 17.
need_jdk() {
  if (($1 <= 17)); then
    jdk=$(dirname "$(dirname "$(realpath "$(command -v javac)")")")
  elif [[ -n ${HMMSEG_JDK:-} ]]; then
    jdk=$HMMSEG_JDK
  else
    conda_env jdk25 --no-deps openjdk=25
    # shellcheck disable=SC2154 # conda_env sets it
    jdk=$conda_prefix/lib/jvm
  fi
  with_jdk=(-Dmaven.compiler.fork -Dmaven.compiler.executable="$jdk/bin/javac"
    -Djvm="$jdk/bin/java")
}

# Builds the plugin for the server that is unpacked in a folder, and exports what cluster.py needs.
use_server() {
  local engine=$1 version
  export SERVER_HOME=$2
  version=$(basename "$SERVER_HOME/lib/$engine"-[0-9]*.jar .jar | cut -d- -f2)
  echo "$engine $version"
  case $engine-$version in
    opensearch-2.* | elasticsearch-8.*) need_jdk 17 ;;
    *) need_jdk 21 ;;
  esac
  maven "${with_jdk[@]}" package -Dmaven.test.skip "-D$engine.version=$version"
  export SERVER_JAVA=$jdk
  export SERVER_PLUGIN=$PWD/plugins/$engine/target/analysis-hmmseg-$engine-$version.zip
}

# Runs the tests on that server.
test_server() {
  pytest -q -p no:cacheprovider --tb=short --maxfail=5 "$@"
}

# These two take a version to download, or the folder of a server.
use_opensearch() {
  local home=$1
  if [[ ! -d $home ]]; then
    conda_env "opensearch-$1" --no-deps "opensearch=$1"
    home=$conda_prefix/libexec/opensearch
  fi
  use_server opensearch "$home"
}

use_elasticsearch() {
  local home=$1
  if [[ ! -d $home ]]; then
    home=$HMMSEG_CACHE/elasticsearch-$1
    maven --non-recursive org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      -Dartifact="org.elasticsearch.distribution.integ-test-zip:elasticsearch:$1:zip" \
      -DoutputDirectory="$HMMSEG_CACHE"
    unzip -qo "$home.zip" -d "$HMMSEG_CACHE"
  fi
  use_server elasticsearch "$home"
}
