#!/usr/bin/env bash
# Plays each project at random, and then gives Verilator the same inputs.
#
#   bench/speed/projects.sh FOLDER [LIST.tsv]
#
# FOLDER and LIST are as for bench/projects/survey.sh. Build the target bench_speed_project first.
# MILLISECONDS of the design's time are run, 500 by default. PEERS is what Verilator gets: our
# `netlist`, the project's `source`, `both` (the default) or `none`.
#
# A line gives the project; whether it has video; our speed with 20 pictures a second, and with every
# frame drawn; and for each peer, its speed and whether every change of a pin was the same. On the
# netlist every register is compared too, 16 times. A speed is simulated time over processor time, so
# 1 is real time. The source can differ where it has a race. Fails if the netlist differs, or if a
# target is missed.
set -euo pipefail

folder=${1:?name a folder of projects}
program=${SPEED:-$(dirname "$0")/../../build/bench/bench_speed_project}

projects() {
  if [[ -n $1 ]]; then
    awk -F '\t' -v OFS='\t' 'NR > 1 { sub("/", "+", $1); print $1, $3, $6, $7 }' "$1"
  else
    find "$folder" -mindepth 1 -maxdepth 1 -type d -printf '%f\t.\n' | sort
  fi
}

try() { "$program" "${MILLISECONDS:-500}" "${PEERS:-both}" "$@" 2>&1 </dev/null; }

while IFS=$'\t' read -r name subfolder top pins; do
  path=$folder/$name/$subfolder
  said=$(try "$path") || [[ -z $top ]] || said=$(try "$path" "$top" "$path/$pins") || true
  printf '%s\t%s\n' "$name" "$said"
done < <(projects "${2:-}") | awk -F '\t' '
  { print; fflush() }
  $2 == "video" { ++video; real_video += $3 >= 1 }
  $2 == "no video" { ++plain; real_plain += $3 >= 5 }
  $5 > 0 { ++compared; same += $6 == "same" }
  $5 > 0 || $7 > 0 {
    ratio = $4 / ($5 > $7 ? $5 : $7)
    logarithms += log(ratio)
    if (++raced == 1 || ratio < least) least = ratio
  }
  END {
    printf "No video, real time on a fifth of a core: %d of %d, target 90%%\n", real_plain, plain
    printf "Video, real time on a core: %d of %d, target 80%%\n", real_video, video
    missed = real_plain < 0.9 * plain || real_video < 0.8 * video
    if (raced == 0) exit missed
    mean = exp(logarithms / raced)
    printf "Against Verilator: %.1f times as a geometric mean, target 4; least %.2f, target 1\n", mean, least
    printf "The same as Verilator on the netlist: %d of %d\n", same, compared
    exit missed || mean < 4 || least < 1 || same < compared
  }'
