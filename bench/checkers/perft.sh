#!/usr/bin/env bash
# Times perft(12) beside another move generator, on one thread, and then perft(13) on one thread and
# on two. It fails unless gamechip is twice as fast as the peer, and two threads 1.7 times one.
#
#   bench/checkers/perft.sh GAMECHIP PEER
#
# `PEER DEPTH` must print the number of paths from the start, with bulk counting and no hashing.
set -euo pipefail
export LC_ALL=C

gamechip=${1:?usage: bench/checkers/perft.sh GAMECHIP PEER}
peer=${2:?usage: bench/checkers/perft.sh GAMECHIP PEER}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure NAME TIMEFORMAT PATHS COMMAND... adds a time to the file NAME, and checks the count.
measure() {
  local name=$1 TIMEFORMAT=$2 paths=$3
  shift 3
  { time "$@" >"$scratch/out" 2>/dev/null; } 2>>"$scratch/$name"
  grep -qw "$paths" "$scratch/out" || {
    echo "$* did not count $paths paths" >&2
    exit 1
  }
}

# compare TITLE SLOWER FASTER TARGET takes the best time of each.
compare() {
  local slower faster
  slower=$(sort -n "$scratch/$2" | head -n 1)
  faster=$(sort -n "$scratch/$3" | head -n 1)
  awk -v title="$1" -v a="$2" -v b="$3" -v slower="$slower" -v faster="$faster" -v target="$4" '
    BEGIN {
      printf "%s: %s %.2f s, %s %.2f s; ratio %.2f, target %s\n",
             title, a, slower, b, faster, slower / faster, target
      exit slower / faster < target
    }'
}

for _ in 1 2 3 4 5; do
  measure peer %U 388623673 "$peer" 12
  measure gamechip %U 388623673 "$gamechip" perft 12 --threads 1
done
for _ in 1 2 3; do
  measure one-thread %R 1766623630 "$gamechip" perft 13 --threads 1
  measure two-threads %R 1766623630 "$gamechip" perft 13 --threads 2
done

status=0
compare "perft(12), CPU time" peer gamechip 2 || status=1
compare "perft(13), wall time" one-thread two-threads 1.7 || status=1
exit $status
