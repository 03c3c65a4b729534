#!/usr/bin/env bash
# Installs a build, and unpacks its Debian package, and uses both with the checkout out of sight.
#
#   tests/install/installed.sh BUILD_FOLDER

# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

build=$(realpath "$1")
scratch=$(mktemp -d "${TMPDIR:-/tmp}/gamechip install XXXXXX")
trap 'rm -rf "$scratch"' EXIT

cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
(cd "$scratch" && cpack --config "$build/CPackConfig.cmake" >cpack.log 2>&1) || {
  cat "$scratch/cpack.log"
  exit 1
}
dpkg-deb --extract "$scratch"/gamechip_*.deb "$scratch/package"
dpkg-deb --field "$scratch"/gamechip_*.deb Depends | grep -q libfmt
diff <(cd "$scratch/prefix" && find . | sort) <(cd "$scratch/package/usr" && find . | sort)

export_tools_folder
cp "$root/tests/install/newcomer.sh" "$scratch"
cd "$scratch"
bwrap --dev-bind / / --tmpfs "$root" --tmpfs "$build" ./newcomer.sh "$scratch/package/usr"
echo "The installed program and library work."
