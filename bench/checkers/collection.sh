#!/usr/bin/env bash
# Replays a PDN collection of 1 MB and one of 100 MB. It fails if the larger takes 1 MiB more
# memory. Needs GNU time.
#
#   bench/checkers/collection.sh GAMECHIP [SAMPLE.pdn]
#
# A collection is the sample over and over. Without one, a match supplies it.
set -euo pipefail

gamechip=${1:?usage: bench/checkers/collection.sh GAMECHIP [SAMPLE.pdn]}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

sample=${2:-$scratch/sample.pdn}
if (($# < 2)); then
  "$gamechip" match checkers random random --games 300 --save "$sample" >/dev/null
fi
sample_bytes=$(wc -c <"$sample")

peaks=()
for megabytes in 1 100; do
  for ((bytes = 0; bytes < megabytes * 1000000; bytes += sample_bytes)); do
    cat "$sample"
  done >"$scratch/games.pdn"

  # Status 1 is a sample with an illegal game in it.
  games=$(command time -q -o "$scratch/usage" -f '%U %M' "$gamechip" replay "$scratch/games.pdn" \
    --json | wc -l) || (($? == 1))
  read -r seconds kibibytes <"$scratch/usage"
  echo "$((bytes / 1000000)) MB: $games games in $seconds s of CPU time, at most $kibibytes KiB"
  peaks+=("$kibibytes")
done
((peaks[1] - peaks[0] < 1024))
