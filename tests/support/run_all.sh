# shellcheck shell=bash

# run_all FOLDER [NAME...] runs FOLDER/NAME.sh, or every script there, and sums up. A script that
# exits with 77 was skipped, which is a failure if CI is set.
run_all() {
  local folder=$1 names=() passed=0 failed=() skipped=() name status started
  shift
  (($# > 0)) || mapfile -t names < <(basename -s .sh "$folder"/*.sh)
  for name in "${names[@]}" "$@"; do
    echo "==== $name"
    started=$SECONDS status=0
    bash "$folder/$name.sh" </dev/null || status=$?
    echo "==== $name: exit status $status after $((SECONDS - started)) s"
    if ((status == 0)); then
      passed=$((passed + 1))
    elif ((status == 77)) && [[ -z ${CI:-} ]]; then
      skipped+=("$name")
    else
      failed+=("$name")
    fi
  done
  ((${#skipped[@]} == 0)) || echo "Skipped: ${skipped[*]}"
  ((${#failed[@]} == 0)) || echo "Failed: ${failed[*]}"
  echo "$passed passed, ${#failed[@]} failed, ${#skipped[@]} skipped"
  ((${#failed[@]} == 0))
}
