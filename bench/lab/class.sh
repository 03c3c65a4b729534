#!/usr/bin/env bash
# Grades a class of N different Ppm players, with 2,000 games each, on two threads and with an empty
# cache. It fails past 2 GB, or past 0.25 s a submission, which is 30 s for 120. Given a second
# size, it also fails if that class takes longer for each submission. Needs GNU time and procps.
#
#   bench/lab/class.sh GAMECHIP [N [LARGER]]      such as: build/gamechip 120 1200
set -euo pipefail

# shellcheck source=bench/timing.sh
source "$(dirname "$0")/../timing.sh"

gamechip=${1:?usage: bench/lab/class.sh GAMECHIP [N [LARGER]]}
status=0

# write_class N FOLDER names the files as Canvas does.
write_class() {
  mkdir "$2"
  for ((i = 0; i < $1; ++i)); do
    sed "s/CHAIN_BONUS = 0/CHAIN_BONUS = $((i % 40 + 1))/; s/CODE_BONUS  = 0/CODE_BONUS = $((i / 40))/" \
      "$(dirname "$0")/player.sv" >"$2/student${i}_$((1000 + i))_$((50000 + i))_player.sv"
  done
}

# peak_memory PID prints the most MiB that a process and all below it held at once while it ran.
peak_memory() {
  while kill -0 "$1" 2>/dev/null; do
    ps -e -o pid=,ppid=,rss= | awk -v root="$1" '
      { parent[$1] = $2; size[$1] = $3 }
      END {
        for (pid in size) {
          for (above = pid; above != root && above in parent; above = parent[above]) continue
          if (above == root) sum += size[pid]
        }
        print int(sum / 1024)
      }'
    sleep 0.5
  done | sort -n | tail -n 1
}

# grade_class N leaves its wall time in the series N.
grade_class() {
  local work=$scratch/class-$1 memory
  write_class "$1" "$work"
  XDG_CACHE_HOME=$work-cache command time -o "$scratch/$1" -f %e \
    "$gamechip" grade ppm "$work" --out "$work-out" --threads 2 >/dev/null &
  memory=$(peak_memory $!)
  wait $!

  # Each must have played all its games, and be like no other.
  awk -F , -v count="$1" '
    NR == 1 { for (i = 1; i <= NF; ++i) column[$i] = i }
    $3 == "ok" && $column["games"] == 2000 && $column["identical_to"] == "" { ++good }
    END { exit good != count }' "$work-out/grades.csv" || {
    echo "the $1 submissions were not all graded as different players" >&2
    exit 1
  }
  at_most "$1 submissions" "$(best "$1")" $(($1 / 4)) s || status=1
  at_most "$1 submissions" "$memory" 1907 MiB || status=1
}

size=${2:-120}
grade_class "$size"
if (($# > 2)); then
  grade_class "$3"
  at_most "$3 submissions against $size" "$(best "$3")" \
    "$(awk -v wall="$(best "$size")" -v a="$size" -v b="$3" 'BEGIN { print wall * b / a }')" s ||
    status=1
fi
exit $status
