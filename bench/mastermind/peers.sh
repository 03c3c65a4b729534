#!/usr/bin/env bash
# Times the Mastermind solver beside two others, on one thread, and fails if it misses a target.
#
#   bench/mastermind/peers.sh GAMECHIP MMSTRAT KNUTH_PEER
#
# MMSTRAT is the program of widmaN/mastermind-strategy. KNUTH_PEER is that of mikemag/Mastermind,
# built to play Knuth's strategy with 5 pins and 8 colours, in the folder that holds its data files.
set -euo pipefail

# shellcheck source=bench/timing.sh
source "$(dirname "$0")/../timing.sh"

usage="usage: bench/mastermind/peers.sh GAMECHIP MMSTRAT KNUTH_PEER"
solve=("${1:?$usage}" solve mastermind --threads 1)
mmstrat=${2:?$usage}
knuth_peer=$(realpath "${3:?$usage}")

for _ in 1 2 3 4 5; do
  measure peer-4x6 %U 5625 "$mmstrat" -r p4c6r -s optimal -S -q
  measure gamechip-4x6 %U 5625 "${solve[@]}" --pegs 4 --colors 6
done
measure peer-4x7 %U 11228 "$mmstrat" -r p4c7r -s optimal -S -q
measure gamechip-4x7 %U 11228 "${solve[@]}" --pegs 4 --colors 7
for _ in 1 2 3; do
  measure peer-5x8 %U 5.6084 env -C "$(dirname "$knuth_peer")" "$knuth_peer"
  measure gamechip-5x8 %U 183775 "${solve[@]}" --pegs 5 --colors 8 --strategy knuth --opening 11223
done

status=0
compare "Optimal, CPU time" peer-4x6 gamechip-4x6 2 || status=1
compare "Optimal, CPU time" peer-4x7 gamechip-4x7 5 || status=1
compare "Knuth, CPU time" peer-5x8 gamechip-5x8 3 || status=1
exit $status
