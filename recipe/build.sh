#!/usr/bin/env bash
# Rebuilds the default model from pinned packages and the text in DATA_DIR.
set -euo pipefail

recipe=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ $# -lt 1 || $# -gt 2 || $1 == -* ]]; then
  echo "usage: $0 DATA_DIR [WORK_DIR]" >&2
  exit 2
fi
if ! (cd "$1" && sha256sum --check --quiet "$recipe/data.sha256"); then
  echo "$0: $1 must hold the files that $recipe/data.sha256 lists" >&2
  exit 1
fi
data=$(cd "$1" && pwd)
mkdir -p "${2:-$recipe/../build/recipe}"
work=$(cd "${2:-$recipe/../build/recipe}" && pwd)
python=$work/venv/bin/python
hmmseg=${HMMSEG:-$recipe/../build/bin/hmmseg}
if ! command -v "$hmmseg" >/dev/null; then
  echo "$0: $hmmseg is missing; build the project first, or set HMMSEG to the command" >&2
  exit 1
fi

set_up_python() {
  [[ -x $python ]] || python3 -m venv "$work/venv"
  "$python" -m pip install --quiet --disable-pip-version-check -r "$recipe/requirements.txt"
}

check_inputs() {
  (cd "$work/inputs" && sha256sum --check --quiet "$recipe/inputs.sha256")
}

# The packages are read as archives and never installed, so any one wheel of pkuseg will do.
fetch_inputs() {
  local download=("$python" -m pip download --quiet --disable-pip-version-check --no-deps)
  mkdir -p "$work/inputs"
  if check_inputs &>/dev/null; then
    return
  fi
  "${download[@]}" --dest "$work/inputs" --no-build-isolation \
    jieba==0.42.1 LAC==2.1.2 snownlp==0.12.3
  "${download[@]}" --dest "$work/inputs" --only-binary :all: --python-version 3.6 \
    --platform manylinux1_x86_64 pkuseg==0.0.25
  for artifact in com.hankcs:hanlp:portable-1.8.6 org.ansj:ansj_seg:5.1.6; do
    (cd "$work" && mvn --batch-mode --quiet dependency:copy -Dartifact="$artifact" \
      -DoutputDirectory=inputs)
  done
  check_inputs
}

# Kept cuts hold only while the segmenter and its inputs are the same.
drop_stale_cuts() {
  local stamp
  stamp=$(cat "$recipe"/teacher/{crf,language,names,network,segmenter,sources,text}.py \
    "$recipe"/words/*.txt "$recipe/inputs.sha256" "$data"/wordlists/*.txt | sha256sum)
  if [[ ! -f $work/cut/stamp || $(<"$work/cut/stamp") != "$stamp" ]]; then
    rm -rf "$work/cut"
    mkdir "$work/cut"
    echo "$stamp" >"$work/cut/stamp"
  fi
}

set_up_python
fetch_inputs
drop_stale_cuts
rm -rf "$work/corpus"
OPENBLAS_NUM_THREADS=1 PYTHONPATH=$recipe "$python" -B -m teacher build "$data" "$work"

export LC_ALL=C # The order of the corpus files is part of the result.
"$hmmseg" train --no-builtin-lexicon --no-corpus-lexicon --dict "$work/lexicon.txt" \
  --epochs 6 --max-pairs 20000 --output "$work/default.hmmseg" "$work"/corpus/*.txt
(cd "$work" && cmake -E tar cJf default.tar.xz --mtime="2000-01-01 UTC" default.hmmseg)
echo "Copy $work/default.tar.xz to core/model/ and build again."
