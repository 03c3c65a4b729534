#!/usr/bin/env bash
# Tests the installer of the pinned tools, and when scripts/run calls it. Nothing is downloaded:
# conda is a stand-in, and so is micromamba's release page, which this script serves on loopback.
#
#   tests/install/pinned_tools.sh PROGRAM

# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

gamechip=$(realpath "$1")
enter_scratch_folder
unset MAMBA_EXE CONDA_EXE GAMECHIP_DOWNLOAD_MICROMAMBA GAMECHIP_TOOLS
export CALLS=$scratch/calls no_proxy=127.0.0.1

# The stand-in notes each call. It makes half an environment, waits while the file $PAUSE exists,
# and then makes the rest unless $FAIL is set.
mkdir -p conda page/1-0 system
cat >conda/conda <<'END'
#!/bin/bash
echo "$*" >>"$CALLS"
while [[ $1 != --prefix ]]; do shift; done
((${#2} <= 255)) && mkdir -p "$2/bin" || exit 1
printf '#!/bin/sh\necho Yosys %s\n' "${*: -1}" >"$2/bin/yosys"
chmod +x "$2/bin/yosys"
cp "$2/bin/yosys" "$2/bin/yosys-abc"
while [[ -e ${PAUSE:-} ]]; do sleep 0.05; done
[[ -z ${FAIL:-} ]] && cp "$2/bin/yosys" "$2/bin/openssl"
END
chmod +x conda/conda
platform=linux-$(uname -m)
platform=${platform/x86_64/64}
cp conda/conda "page/1-0/micromamba-$platform"

exec 3< <(exec node -e '
  const server = require("http").createServer((request, response) =>
    require("fs").readFile("page" + request.url, (error, bytes) =>
      response.writeHead(error ? 404 : 200).end(bytes)));
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));
  process.stdin.on("end", () => process.exit()).resume();' < <(exec tail --pid=$$ -f /dev/null))
read -r port <&3
export GAMECHIP_MICROMAMBA_URL=http://127.0.0.1:$port

# A PATH with no real conda and no Yosys.
for program in awk bash cat chmod cp curl dirname flock getconf ln mkdir mktemp mv realpath rm rmdir \
  sed sha256sum sleep sync uname; do
  ln -s "$(type -P "$program")" system/
done
bare=$scratch/system
with_conda=$scratch/conda:$bare

# expect STATUS WORDS COMMAND...
expect() {
  local said status=0
  said=$("${@:3}" 2>&1 </dev/null) || status=$?
  [[ $status == "$1" && $said == *"$2"* ]] || fail "line ${BASH_LINENO[0]}: status $status: $said"
}

# Checks how often conda was called since the last check.
expect_calls() {
  touch "$CALLS"
  (($(wc -l <"$CALLS") == $1)) || fail "line ${BASH_LINENO[0]}: conda's calls: $(<"$CALLS")"
  rm "$CALLS"
}

wait_for() {
  for _ in {1..1200}; do
    "$@" 2>/dev/null && return
    sleep 0.05
  done
  fail "this never held: $*"
}

in_folder() { GAMECHIP_TOOLS=$1 PATH=$with_conda "$gamechip" "${@:2}"; }
found='"name":"yosys","found":true'
not_found='"name":"yosys","found":false'

# Into the data folder, from conda-forge alone, once, and with only the pinned programs linked.
expect 0 "$found" env PATH="$with_conda" "$gamechip" doctor --install --json
expect 0 "--override-channels --channel conda-forge yosys==" cat "$CALLS"
expect 0 "$found" env PATH="$with_conda" "$gamechip" doctor --install --json
expect_calls 1
[[ $(cd data/gamechip/tools/yosys-*/bin && echo *) == "yosys yosys-abc" ]] || fail "other links"

for folder in "my tools; it's (here)" "$(printf 'long%.0s' {1..40})/$(printf 'path%.0s' {1..40})"; do
  expect 0 "$found" in_folder "$scratch/$folder" doctor --install --json
done
expect_calls 2
expect 3 "cannot run from" in_folder "$scratch/\$5" doctor --install
expect 3 "cannot write in" in_folder /dev/null/tools doctor --install

# An installation that fails or is killed does not count, and the next one starts again.
FAIL=1 expect 3 "conda could not install yosys" in_folder failed doctor --install
expect 0 "$not_found" in_folder failed doctor --json
expect 0 "$found" in_folder failed doctor --install --json

touch pause
PAUSE=$scratch/pause GAMECHIP_TOOLS=killed setsid env PATH="$with_conda" "$gamechip" doctor \
  --install 2>/dev/null &
victim=$!
disown
wait_for compgen -G 'killed/yosys-*/env/bin/yosys-abc' >/dev/null
kill -KILL -- "-$victim"
expect 0 "$not_found" in_folder killed doctor --json
expect 0 "$found" in_folder killed doctor --install --json
expect_calls 4

# Of two at once, the second waits for the first.
PAUSE=$scratch/pause in_folder both doctor --install >/dev/null 2>&1 &
first=$!
wait_for test -s "$CALLS"
in_folder both doctor --install --json >second.out 2>second.err &
second=$!
wait_for grep -q "Waiting for another installation" second.err
rm pause
wait "$first" || fail "the first of two installations failed"
wait "$second" || fail "the second of two installations failed"
expect 0 "$found" cat second.out
expect_calls 1

# The rest needs other pins, so it calls the script itself.
with_pins() { "$root/scripts/install_pinned.sh" "$scratch/$1" "$2" tools; }
PATH=$with_conda expect 0 "both/yosys-9.9/bin" with_pins both "tools yosys 9.9 yosys"
PATH=$with_conda expect 3 "lacks one of" with_pins both "tools yosys 9.9 yosys absent"
expect_calls 2

checksum=$(sha256sum <conda/conda)
download() {
  PATH=$bare with_pins downloaded "tools yosys 1 yosys"$'\n'"download $platform $1 ${2%% *}"
}
expect 3 "set GAMECHIP_DOWNLOAD_MICROMAMBA=yes" download 1-0 "$checksum"
export GAMECHIP_DOWNLOAD_MICROMAMBA=yes
expect 3 "cannot download" download 2-0 "$checksum"
expect 3 "checksum" download 1-0 "$(sha256sum <<<other)"
expect_calls 0
[[ -z $(find downloaded -name 'micromamba*' -type f) ]] || fail "a refused download was kept"
expect 0 "downloaded/yosys-1/bin" download 1-0 "$checksum"
expect_calls 1
unset GAMECHIP_DOWNLOAD_MICROMAMBA

# A checkout whose build is done, on a system with no apt.
mkdir -p checkout/build "lab 6"
cp -r "$root/scripts" checkout/
touch checkout/build/build.ninja
ln -s "$(type -P true)" checkout/build/gamechip
ln -s "$(type -P true)" system/cmake
expect_run_calls() {
  rm -rf fresh
  expect 0 "" env GAMECHIP_TOOLS=fresh PATH="$with_conda" checkout/scripts/run "${@:2}"
  expect_calls "$1"
}
expect_run_calls 0
expect_run_calls 0 play nim --player chip:best
expect_run_calls 0 match checkers best,depth=3 classic --save games.pdn --sprt 0.5,5
expect_run_calls 0 new ppm mine.v
expect_run_calls 0 check --help
expect_run_calls 0 verify --export my-rtl
expect_run_calls 0 doctor
expect_run_calls 1 doctor --install
expect_run_calls 1 check mine.v
expect_run_calls 1 verify nim
expect_run_calls 1 nim --player=MINE.VHD
expect_run_calls 1 play ppm --player mine.sv,top=a
expect_run_calls 1 tournament ppm "lab 6" course
expect_run_calls 1 play "lab 6"
expect_run_calls 1 run Pong.XPR test.script

# The program in that checkout then finds those tools from any home.
rm checkout/build/gamechip
cp "$gamechip" checkout/build/
expect 0 "$found" env -i HOME="$scratch/elsewhere" checkout/build/gamechip doctor --json

echo "The pinned tools install as they should."
