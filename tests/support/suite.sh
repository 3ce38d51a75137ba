# shellcheck shell=bash
# What every suite and check starts from. Source it from the repository's root.
set -euo pipefail

export HMMSEG_BUILD=${HMMSEG_BUILD:-$PWD/build}
export HMMSEG_CACHE=${HMMSEG_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hmmseg}
mkdir -p "$HMMSEG_CACHE"

# shellcheck source=tools/setup.sh
source tools/setup.sh

# Ends the suite as skipped, which tests/run.sh reports, and counts as a failure in CI.
skip() {
  echo "SKIPPED: $*"
  exit 77
}

# Puts a virtual environment with pytest and the given packages on PATH. It is made from the
# system's Python, whose sqlite3 module can load extensions.
python_env() {
  need_packages python3-venv python3-dev
  local venv=$HMMSEG_CACHE/venv
  (
    flock 9
    [[ -x $venv/bin/pip ]] || /usr/bin/python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check pytest "$@"
  ) 9>"$venv.lock"
  export PATH=$venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1
}

# conda_env NAME PACKAGE... installs conda-forge packages once, and sets `conda_prefix` to their
# folder. Debian has no package of micromamba, so without it the suite is skipped.
conda_env() {
  command -v micromamba >/dev/null ||
    skip "this needs micromamba on PATH, to install from conda-forge: ${*:2}"
  conda_prefix=$HMMSEG_CACHE/conda/$1
  (
    flock 9
    if [[ $(cat "$conda_prefix.packages" 2>/dev/null) != "${*:2}" ]]; then
      rm -rf "$conda_prefix" "$conda_prefix.packages"
      micromamba create --quiet --yes --root-prefix "$HMMSEG_CACHE/mamba" \
        --prefix "$conda_prefix" --override-channels --channel conda-forge "${@:2}" >&2
      echo "${*:2}" >"$conda_prefix.packages"
    fi
  ) 9>"$HMMSEG_CACHE/conda.lock"
}
