#!/usr/bin/env bash
# A full disk, a closed pipe, Ctrl-C and a kill, for the commands that write files or run tools.
#
#   tests/faults/faults.sh PROGRAM

# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

gamechip=$(realpath "$1")
enter_scratch_folder

# on_full_disk FILE ARGUMENT...: the command is to replace disk/FILE, on a disk that this fills.
on_full_disk() {
  local said
  mkdir -p disk
  # shellcheck disable=SC2016
  said=$(bwrap --dev-bind / / --size 4096 --tmpfs "$PWD/disk" sh -c '
    file=disk/$1 && shift && echo earlier >"$file"
    "$@" "$file" 2>&1 >/dev/null
    echo "status $?, $(ls -A disk | wc -l) file: $(cat "$file")"' sh "$1" "$gamechip" "${@:2}")
  [[ $said == *"cannot write disk/$1"*$'\n'"status 3, 1 file: earlier" ]] || fail "${*:2}: $said"
}

ppm=$root/examples/ppm
on_full_disk games.jsonl match nim best random --save
on_full_disk games.pdn match checkers random random --save
on_full_disk table.csv match nim best random --csv
on_full_disk report.html match nim best random --html
on_full_disk waves.vcd run ppm "$ppm/figure4.script" --trace
on_full_disk waves.fst run ppm "$ppm/figure4.script" --trace
on_full_disk board.png run ppm "$ppm/figure4.script" --screenshot
on_full_disk marked.pdn analyze "$root/examples/checkers/games.pdn" --player best,depth=2 --mark
on_full_disk tree.jsonl solve mastermind --tree
on_full_disk table.sv solve mastermind --rom

status=0
"$gamechip" players >/dev/full 2>/dev/null || status=$?
((status == 3)) || fail "results that cannot be written gave status $status"

# The reader of this pipe has gone before the match starts.
exec 3> >(true)
wait $!
echo earlier >games.jsonl
"$gamechip" match nim best random --games 10 --save games.jsonl >&3 2>/dev/null || true
[[ $("$gamechip" replay games.jsonl --json | wc -l) == 10 ]] || fail "a closed pipe lost the games"

echo earlier >games.jsonl
"$gamechip" match nim best random --games 2 --save /dev/stdout >>games.jsonl
[[ $(<games.jsonl) == earlier*moves* ]] || fail "saving to /dev/stdout replaced the shell's file"

# cut_short SIGNAL: ends an endless match once its journal holds some games.
cut_short() {
  rm -f journal && echo earlier >games.jsonl
  env --default-signal "$gamechip" match ppm greedy course --games 100000000 --threads 1 \
    --resume journal --save games.jsonl >/dev/null 2>&1 &
  until [[ -e journal ]] && (($(wc -l <journal) > 20)); do
    kill -0 $! || fail "the match ended by itself"
    sleep 0.02
  done
  kill "-$1" $!
  wait $! 2>/dev/null || true
  [[ $("$gamechip" match ppm greedy course --games 20 --resume journal --json 2>/dev/null) == "$whole" ]] ||
    fail "the journal did not resume after SIG$1"
}

whole=$("$gamechip" match ppm greedy course --games 20 --json)
cut_short KILL
[[ $(<games.jsonl) == earlier ]] || fail "a kill damaged the earlier file"
cut_short INT
"$gamechip" replay games.jsonl >/dev/null 2>&1 || fail "Ctrl-C lost the finished games"

# Ctrl-C ends the marking of endless games, once the first is reported.
yes '1. 11-15 *' | env --default-signal "$gamechip" analyze - --player best,depth=2 \
  --mark marked.pdn >reports 2>/dev/null &
until [[ -s reports ]]; do
  kill -0 $! || fail "the marking ended by itself"
  sleep 0.02
done
kill -INT $!
wait $! || true
"$gamechip" replay marked.pdn >/dev/null 2>&1 || fail "Ctrl-C lost the marked games"

# A class of two, of which the first is graded before each fault comes.
mkdir class
"$gamechip" new tictactoe class/ann.v >/dev/null 2>&1
grade=("$gamechip" grade tictactoe class --threads 1 --json --out)
XDG_CACHE_HOME=$PWD/first-cache "${grade[@]}" first >/dev/null 2>&1
"$gamechip" new tictactoe class/bob.vhd >/dev/null 2>&1
right=$(XDG_CACHE_HOME=$PWD/first-cache "${grade[@]}" right 2>/dev/null)
export XDG_CACHE_HOME=$PWD/cache

start_over() { rm -rf out cache && cp -r first out; }

# expect_no_mark CAUSE: the run that left $status and the file `said` must have blamed the computer.
expect_no_mark() {
  [[ $status == 3 && $(<said) == *"$1"* ]] || fail "not \"$1\" but status $status: $(<said)"
  diff -r first out || fail "a fault was saved: $(<said)"
  [[ $("${grade[@]}" out 2>/dev/null) == "$right" ]] || fail "the grades are wrong after: $(<said)"
}

for bytes in 8192 65536 1048576; do
  start_over && status=0
  TMPDIR=$PWD/disk bwrap --dev-bind / / --size $bytes --tmpfs "$PWD/disk" "${grade[@]}" out 2>said || status=$?
  expect_no_mark "$([[ $bytes == 8192 ]] && echo "No space left" || echo "set TMPDIR")"
done

start_over && status=0
bwrap --dev-bind / / --size 4096 --tmpfs "$PWD/disk" "${grade[@]}" disk 2>said || status=$?
expect_no_mark "No space left"

start_over
[[ $(bwrap --dev-bind / / --size 4096 --tmpfs "$PWD/cache" "${grade[@]}" out 2>/dev/null) == "$right" ]] ||
  fail "a full cache changed the grades"

# A tool that tells its version, and fails on every design as if the design were at fault.
for real in "$(command -v ghdl)" "$(command -v g++)" "$GAMECHIP_TOOLS"/yosys-*/bin/yosys; do
  rm -rf broken && mkdir -p broken/bin
  printf '#!/bin/sh\ncase $* in -V | --version) exec "%s" "$@" ;; esac\n%s\n' "$real" \
    'echo "out of memory: No space left on device" >&2; exit 1' >"broken/bin/${real##*/}"
  chmod +x broken/bin/*
  tools=$GAMECHIP_TOOLS && [[ $real == */yosys ]] && tools=$PWD/broken
  start_over && status=0
  GAMECHIP_TOOLS=$tools PATH=$PWD/broken/bin:$PATH "${grade[@]}" out 2>said || status=$?
  expect_no_mark "${real##*/} fails even on a design that is known to be good"
done

# signal_below ID NAME SIGNAL: signals the descendants of a process whose names match the pattern.
signal_below() {
  local list child children name
  for list in /proc/"$1"/task/*/children; do
    children=()
    read -ra children <"$list" || true
    for child in "${children[@]}"; do
      # shellcheck disable=SC2053
      if read -r name <"/proc/$child/comm" && [[ $name == $2 ]]; then kill "-$3" "$child" || true; fi
      signal_below "$child" "$2" "$3"
    done
  done 2>/dev/null
}

# The circuit's process is named after a descriptor, or after its file in memory.
for victim in 'KILL ghdl*' 'KILL yosys' 'TERM yosys-abc' 'KILL cc1plus' 'TERM as' 'KILL bwrap' 'KILL @(5|memfd:*)'; do
  # A short-lived program may be missed, or be hit when its work is done.
  for _ in {1..10}; do
    start_over && status=0
    "${grade[@]}" out >grades 2>said &
    while kill -0 $! 2>/dev/null; do signal_below $! "${victim#* }" "${victim%% *}"; done
    wait $! || status=$?
    [[ $status == 0 && $(<grades) == "$right" ]] || break
  done
  expect_no_mark "by signal $(kill -l "${victim%% *}")"
done

echo "No fault damaged a file or a grade."
