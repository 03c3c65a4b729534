#!/usr/bin/env bash
# Installs groups of pinned tools from conda-forge, without root, and prints the folders that hold
# their programs. Exits with status 3 if it cannot.
#
#   install_pinned.sh FOLDER PINS GROUP...
#
# PINS is the text of packages/pinned.txt. `gamechip doctor --install` runs a copy of this script
# from inside the program, so the script uses no other file of the checkout.
#
# Each package gets FOLDER/PACKAGE-VERSION/, with its conda environment in env/ and links to its
# programs in bin/. The links are made last, so an environment with links is a whole one.

set -euo pipefail

folder=$1
pins=$2
groups=("${@:3}")

# The paths that conda can install in. A package has room for 255 bytes of its own path in each
# binary file, and conda's shell scripts trip over quotes and brackets.
plain_path='^[-+_./ [:alnum:]]{1,250}$'
releases=${GAMECHIP_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/download}

give_up() {
  printf 'gamechip: %s\n' "$*" >&2
  exit 3
}

# Prints the lines of the pins that start with this word, without the word.
pins_of() { sed -n "s/^$1  *//p" <<<"$pins"; }

# is_installed HOME PROGRAM...
is_installed() {
  local program
  for program in "${@:2}"; do [[ -x $1/bin/$program ]] || return 1; done
}

may_download() {
  local answer=${GAMECHIP_DOWNLOAD_MICROMAMBA:-}
  if [[ -z $answer && -t 0 ]]; then
    read -r -p "There is no micromamba, mamba or conda. Download $1? [y/N] " answer || true
  fi
  [[ $answer == [yY]* ]]
}

# download URL SHA256 FILE
download() {
  local draft=$3.part
  mkdir -p "${3%/*}"
  if command -v curl >/dev/null; then
    curl --fail --location --silent --show-error --output "$draft" "$1"
  elif command -v wget >/dev/null; then
    wget --no-verbose --output-document "$draft" "$1"
  else
    give_up "downloading micromamba needs curl; run: sudo apt-get install curl ca-certificates"
  fi || {
    rm -f "$draft"
    give_up "cannot download $1"
  }
  if [[ $(sha256sum <"$draft") != "$2 "* ]]; then
    rm "$draft"
    give_up "$1 does not have the checksum that is pinned, so it was deleted without being run"
  fi
  chmod +x "$draft"
  mv "$draft" "$3"
}

# Sets $installer to the user's micromamba, mamba or conda, or else to a downloaded micromamba.
find_installer() {
  local name platform release checksum url
  # `conda init` and its like define a shell function, and name the program in a variable.
  for name in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    installer=$(type -P "$name") && return
  done

  platform=linux-$(uname -m)
  platform=${platform/x86_64/64}
  read -r release checksum < <(pins_of "download  *$platform") ||
    give_up "install micromamba, mamba or conda first: no download is pinned for $platform"
  url=$releases/$release/micromamba-$platform
  installer=$folder/micromamba-$release/micromamba
  export MAMBA_ROOT_PREFIX=${installer%/*}
  [[ -x $installer ]] && return
  may_download "$url" ||
    give_up "the tools come from conda-forge: install micromamba, mamba or conda, or set" \
      "GAMECHIP_DOWNLOAD_MICROMAMBA=yes to download $url"
  download "$url" "$checksum" "$installer"
}

# install_package HOME PACKAGE VERSION PROGRAM...
install_package() {
  local home=$1 package=$2 version=$3 prefix=$1/env program names
  find_installer
  echo "Installing $package $version from conda-forge into $home" >&2
  rm -rf "${home:?}/bin"
  rm -rf "$home"
  mkdir "$home"

  # The tools find their files relative to themselves, so they can be moved to any other path.
  if ! (LC_ALL=C && [[ $prefix =~ $plain_path ]]); then
    staging=$(mktemp -d /tmp/gamechip-tools.XXXXXXXX)
    prefix=$staging/env
  fi
  IFS=+ read -r -a names <<<"$package"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "${names[@]/%/==$version}" </dev/null >&2 ||
    give_up "${installer##*/} could not install $package $version"
  [[ $prefix == "$home/env" ]] || { mv "$prefix" "$home/env" && rmdir "$staging"; }

  is_installed "$home/env" "${@:4}" || give_up "$package $version lacks one of: ${*:4}"
  "$home/env/bin/$4" --version >/dev/null || give_up "$4 $version does not run on this computer"
  sync --file-system "$home"
  mkdir "$home/bin"
  for program in "${@:4}"; do ln -s "../env/bin/$program" "$home/bin/"; done
}

# Waits for any other installation in the folder, and keeps others out until this script ends.
lock_folder() {
  [[ -z ${lock:-} ]] || return 0
  { mkdir -p "$folder" && exec {lock}>"$folder/.lock"; } ||
    give_up "cannot write in $folder; set GAMECHIP_TOOLS to another folder"
  flock --nonblock "$lock" && return
  echo "Waiting for another installation in $folder" >&2
  flock "$lock"
}

# Yosys starts ABC through a shell, with its path in double quotes, and a colon would split the PATH.
[[ $folder != *[\$\"\`\\:$'\n']* ]] ||
  give_up "the tools cannot run from $folder, whose path has one of \$ \" \` \\ : or a line break;" \
    "set GAMECHIP_TOOLS to another folder"

staging=
trap 'status=$?; rm -rf "$staging"; exit $((status == 0 ? 0 : 3))' EXIT

for group in "${groups[@]}"; do
  mapfile -t lines < <(pins_of "$group")
  ((${#lines[@]} > 0)) || give_up "no tool is pinned in the group $group"
  for line in "${lines[@]}"; do
    read -r -a pin <<<"$line"
    home=$folder/${pin[0]}-${pin[1]}
    is_installed "$home" "${pin[@]:2}" || lock_folder
    is_installed "$home" "${pin[@]:2}" || install_package "$home" "${pin[@]}"
    printf '%s\n' "$home/bin"
  done
done
