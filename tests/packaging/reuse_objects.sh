#!/usr/bin/env bash
# A compiler launcher that copies the library's objects from $HMMSEG_BUILD, and compiles the rest.
# The Python suite builds the library from a git URL in full, so the other ways in need not.
set -euo pipefail

if [[ $* =~ \ -o\ ([^\ ]*(CMakeFiles/hmmseg_(core|capi)\.dir/[^\ ]+)) ]]; then
  exec cp "$HMMSEG_BUILD/${BASH_REMATCH[3]}/${BASH_REMATCH[2]}" "${BASH_REMATCH[1]}"
fi
exec "$@"
