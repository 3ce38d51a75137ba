# shellcheck shell=bash
# Installs what is missing on Debian or Ubuntu. Source it.

# Runs a command as root, through sudo if need be.
as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so these are taken to be installed: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} > 0)); then
    echo "Installing ${missing[*]}" >&2
    local apt=(as_root env DEBIAN_FRONTEND=noninteractive flock /var/lock/hmmseg-apt apt-get -qq)
    "${apt[@]}" update
    "${apt[@]}" -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}" \
      >/dev/null
  fi
}

# All that `cmake -B build && cmake --build build` needs.
need_build_packages() {
  need_packages g++ cmake make libicu-dev libfmt-dev libhwy-dev libxxhash-dev libcli11-dev \
    nlohmann-json3-dev libsqlite3-dev
}
