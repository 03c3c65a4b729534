#!/usr/bin/env bash
# Uses each part of an installed gamechip once, in a new folder below the present one.
#
#   newcomer.sh PREFIX
#
# The pinned tools are installed in the new home, unless GAMECHIP_TOOLS names a folder that has them.

set -Eeuo pipefail
trap 'echo "newcomer.sh: line $LINENO failed: $BASH_COMMAND" >&2' ERR

prefix=$1
examples=$prefix/share/doc/gamechip/examples
mkdir "my work" && cd "my work"
export PATH=$prefix/bin:$PATH HOME=$PWD
unset "${!XDG_@}"

says() { grep -F -- "$1" >/dev/null || ! echo "it did not say $1" >&2; }

gamechip --version | says "gamechip "
gamechip replay "$examples/ppm/figure4.jsonl" --chip --json | says '"ok":true'

gamechip doctor --install --json | says '"name":"yosys","found":true'
gamechip new nim player.vhd >/dev/null
gamechip check player.vhd --games 10 --json | says '"ok":true'
mkdir class && cp player.vhd class/student-a.vhd
gamechip grade nim class --out graded >/dev/null
says student-a <graded/grades.csv
gamechip synth nim --board hx8k --out board >/dev/null
[[ -s board/nim.bin ]]
gamechip verify nim --proof game --json | says '"ok":true'

# The page, by a plain request from the shell.
exec 4< <(exec gamechip play nim --no-open --port 0 2>&1)
server=$!
trap 'kill "$server"' EXIT
port=$(grep -m 1 -o -E '127\.0\.0\.1:[0-9]+' <&4 | cut -d : -f 2)
exec 3<>"/dev/tcp/127.0.0.1/$port"
printf 'GET / HTTP/1.0\r\nHost: 127.0.0.1:%s\r\n\r\n' "$port" >&3
says '<title>' <&3

warnings=$(groff -man -ww -z "$prefix/share/man/man1/gamechip.1" 2>&1)
[[ -z $warnings ]]

# shellcheck source=packaging/gamechip.bash
source "$prefix/share/bash-completion/completions/gamechip"
compopt() { :; } # Bash allows it only while a person is typing.
COMP_LINE="gamechip match ppm chip:co" COMP_POINT=26 _gamechip gamechip co
[[ ${COMPREPLY[*]} == course ]]
XDG_DATA_DIRS=$prefix/share fish -c 'complete --do-complete "gamechip tour"' | says tournament

cmake -S "$examples/library" -B library -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" >/dev/null
cmake --build library >/dev/null
library/my_nim | says "winner: first"
