# shellcheck shell=bash
# What the scripts share. Each sources this first.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "${0##*/}: $*"
  exit 1
}

# Prints the packages of the named lists in scripts/packages/ that are not installed.
missing_packages() {
  local list package command
  for list in "$@"; do
    while read -r package command; do
      [[ -z $package || $package == '#'* ]] && continue
      [[ -n $command ]] && command -v "$command" >/dev/null && continue
      [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
        echo "$package"
    done <"$root/scripts/packages/$list.txt"
  done
}

# Installs them, asking first unless this is root or CI. Exits with status 3 if it may not.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian, so install the likes of scripts/packages/build.txt yourself."
    return
  fi

  local missing answer sudo=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  say "These packages are missing: ${missing[*]}"

  if ((EUID != 0)); then
    sudo=(sudo)
    answer=y
    if ! command -v sudo >/dev/null; then
      answer=n
    elif [[ -z ${CI:-} ]]; then
      answer=n
      [[ -t 0 ]] && read -r -p "Install them with sudo apt-get? [y/N] " answer
    fi
    if [[ $answer != [yY]* ]]; then
      say "As root, run: apt-get update && apt-get install ${missing[*]}"
      exit 3
    fi
  fi
  "${sudo[@]}" apt-get update </dev/null >&2 || say "Going on with the package lists as they are."
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 || exit 3
}

# Exports GAMECHIP_TOOLS, so that the pinned tools are still found after HOME has changed. It names
# the user's own folder, unless only the one that this checkout was set up with exists.
export_tools_folder() {
  local data=${XDG_DATA_HOME:-} link=$root/build/pinned-tools
  [[ $data == /* ]] || data=${HOME:-$root/build}/.local/share
  if [[ -z ${GAMECHIP_TOOLS:-} ]]; then
    GAMECHIP_TOOLS=$data/gamechip/tools
    [[ -d $GAMECHIP_TOOLS || ! -d $link ]] || GAMECHIP_TOOLS=$link
  fi
  GAMECHIP_TOOLS=$(realpath --canonicalize-missing "$GAMECHIP_TOOLS")
  export GAMECHIP_TOOLS
}

# Installs the named groups of scripts/packages/pinned.txt, or else the group "tools", and puts
# their programs on the PATH. Returns status 3 if it cannot.
install_pinned_tools() {
  local folders link=$root/build/pinned-tools
  export_tools_folder
  folders=$("$root/scripts/install_pinned.sh" "$GAMECHIP_TOOLS" \
    "$(<"$root/scripts/packages/pinned.txt")" "${@:-tools}") || return 3
  export PATH=${folders//$'\n'/:}:$PATH
  # build/gamechip follows this link, whoever runs it.
  [[ $link -ef $GAMECHIP_TOOLS ]] || { mkdir -p "$root/build" && ln -sfT "$GAMECHIP_TOOLS" "$link"; }
}

# Moves to a new folder, $scratch, which also takes the program's cache and data until the exit.
# Jobs that are still in the background then are ended.
enter_scratch_folder() {
  export_tools_folder
  scratch=$(mktemp -d)
  trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$scratch"' EXIT
  cd "$scratch"
  export XDG_CACHE_HOME=$scratch/cache XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state
}

# The cores, or fewer if each would have under 1 GB for its compiler.
job_count() {
  local cores gigabytes
  cores=$(getconf _NPROCESSORS_ONLN)
  gigabytes=$(awk '/^MemTotal/ { print int($2 / 1000000) }' /proc/meminfo 2>/dev/null || true)
  echo $((${gigabytes:-0} > 0 && ${gigabytes:-0} < cores ? gigabytes : cores))
}

# Configures a CMake preset, and shows what CMake said only if it fails.
configure() {
  local output
  output=$(cd "$root" && cmake --preset "$1" 2>&1) || {
    say "$output"
    return 1
  }
}
