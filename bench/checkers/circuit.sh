#!/usr/bin/env bash
# The search in a circuit: its clocks for each position, chip:best's score against classic, and
# whether the whole machine meets its clock in an iCE40 HX8K.
#
#   bench/checkers/circuit.sh GAMECHIP [GAMES]
set -euo pipefail

# shellcheck source=bench/timing.sh
source "$(dirname "$0")/../timing.sh"

gamechip=${1:?usage: bench/checkers/circuit.sh GAMECHIP [GAMES]}
status=0

# Some positions of 40 games, from the opening to the ending.
"$gamechip" match checkers best,level=3 classic --games 40 --save "$scratch/games.jsonl" >/dev/null
jq -c '. as $game | range(4; .moves | length; 25) as $plies | {version, game, moves: $game.moves[:$plies]}' \
  "$scratch/games.jsonl" >"$scratch/positions.jsonl"
for player in chip:classic chip:best; do
  at_most "$player, for a position" "$("$gamechip" analyze "$scratch/positions.jsonl" --player $player --json |
    jq -s '(map(.clocks) | add) / (map(.nodes) | add) * 100 | round / 100')" 8 clocks || status=1
done

"$gamechip" match checkers chip:best classic --games "${2:-200}" --json | tee "$scratch/match"
at_most "classic's score" "$(jq '100 - 100 * .score' "$scratch/match")" 15 % || status=1

"$gamechip" synth checkers --player chip:best --set CAMERA=1 --set CLK_HZ=27000000 --out "$scratch/hx8k" --json |
  jq -c '{luts, block_rams, clocks: [.clocks[] | {name, mhz, fmax_mhz}]}' || status=1
exit $status
