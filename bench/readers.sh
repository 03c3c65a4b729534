#!/usr/bin/env bash
# Checks that the processor time of each reader grows no faster than its input: ten times as much
# may cost 15 times as long.
#
#   bench/readers.sh PROGRAM

set -eu
gamechip=$(realpath "$1")
# shellcheck source=bench/timing.sh
source "$(dirname "$0")/timing.sh"
cd "$scratch"
export GAMECHIP_TABLES=none XDG_CACHE_HOME=$scratch/cache

lines() { yes -- "$1" | head -n "$2"; }
one_line() { lines "$@" | tr -d '\n'; }

# Each of these writes the file `input`, with about N of its parts.
records() { lines '{"game":"nim","moves":["1-2","2-1","3-7","1-5","2-6"]}' "$1" >input; }
pdn_games() { lines $'[Event "a"]\n1. 11-15 23-19 {a remark} 2. 8-11 (9-13) 22-17 *' "$1" >input; }
pdn_games_on_a_line() { one_line '1. 11-15 * ' "$1" >input; }
pdn_moves() { { echo '[FEN "B:WK32:BK1"]' && lines '1-5 32-28 5-1 28-32' "$1"; } >input; }
pdn_broken_tags() { one_line '[Event "a]' "$1" >input; }
openings() { lines '11-15 23-19 8-11' "$1" >input; }
journal() { rm -f input && "$gamechip" match nim random random --games "$1" --resume input &>out; }
script() { { lines 'expect DISPLAY 0050 within 1s' "$1" && echo stop; } >input; }
roster() { { echo student,id && seq "$1" | sed 's/.*/student &,&/'; } >input; }
download() {
  rm -rf files && mkdir files && seq -f 'files/student_%g_2_report.pdf' "$1" | xargs touch
  tar -cf input files
}

status=0
# grows INPUT N WORD ARGUMENT... times the command, which must print the word, on N and on 10 N.
grows() {
  local input=$1 size=$2 word=$3 n
  shift 3
  for n in "$size" $((10 * size)); do
    "$input" "$n"
    for _ in 1 2 3; do
      measure "$input-$n" %U "$word" sh -c '"$@" 2>&1 || true' sh "$gamechip" "${@/COUNT/$n}"
    done
  done
  local small large
  small=$(best "$input-$size")
  large=$(best "$input-$((10 * size))")
  at_most "$input, $small s for $size and $large s for ten times that" \
    "$(awk "BEGIN { printf \"%.1f\", $large / $small }")" 15 times || status=1
}

mkdir -p class/a class/b
grows records 5000 "0 with errors" replay input
grows pdn_games 2000 "0 with errors" replay input
grows pdn_games_on_a_line 5000 "0 with errors" replay input
grows pdn_moves 5000 drawn replay input
grows pdn_broken_tags 5000 "0 with errors" replay input
grows openings 5000 games match checkers random random --games 2 --threads 1 --openings input
grows journal 2000 Resuming match nim random random --games COUNT --threads 1 --resume input
# These end in a refusal that comes after the reading, so that nothing else is timed.
grows script 40000 stop run ppm input
grows roster 2000 submissions grade nim class --roster input
grows download 2000 submissions grade nim input
((status == 0))
