#!/usr/bin/env bash
# Times perft(12) beside another move generator, on one thread, and then perft(13) on one thread and
# on two. It fails unless gamechip is twice as fast as the peer, and two threads 1.7 times one.
#
#   bench/checkers/perft.sh GAMECHIP PEER
#
# `PEER DEPTH` must print the number of paths from the start, with bulk counting and no hashing.
set -euo pipefail
# shellcheck source=bench/timing.sh
source "$(dirname "$0")/../timing.sh"

gamechip=${1:?usage: bench/checkers/perft.sh GAMECHIP PEER}
peer=${2:?usage: bench/checkers/perft.sh GAMECHIP PEER}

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
