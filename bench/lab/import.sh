#!/usr/bin/env bash
# From a circuit's source to its first games, and to 20,000 of them, on one thread. The time is the
# wall's, since the work is spread over several processes.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=bench/timing.sh
source bench/timing.sh
program=${1:-build/gamechip}

play() { measure "$1" %R Score "$program" match ppm "$2" course --games "$3" --threads 1; }

status=0
for name in greedy course lookahead; do
  for round in 1 2 3; do
    export XDG_CACHE_HOME=$scratch/cache-$name-$round
    play "$name-new" "rtl/ppm,top=ppm_$name" 2
    play "$name-cached" "rtl/ppm,top=ppm_$name" 2
  done
  play "$name-games" "rtl/ppm,top=ppm_$name" 20000
  play "$name-built-in" "chip:$name" 20000
  echo "$name: from the cache $(best "$name-cached") s; 20,000 games $(best "$name-games") s," \
    "and as built in $(best "$name-built-in") s"
  at_most "$name, from source to play" "$(best "$name-new")" 3 s || status=1
  at_most "$name, 20,000 games" "$(best "$name-games")" \
    "$(awk -v built_in="$(best "$name-built-in")" 'BEGIN { print 2 * built_in }')" s || status=1
done
exit $status
