#!/usr/bin/env bash
# A full disk, a closed pipe, Ctrl-C and a kill, for the commands that write files.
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
  [[ $said == *"cannot write disk/$1"*$'\n'"status 2, 1 file: earlier" ]] || fail "${*:2}: $said"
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
((status == 2)) || fail "results that cannot be written gave status $status"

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

echo "No fault damaged a file."
