#!/usr/bin/env bash
# Opens each project in a folder, and prints whether it opens, what it shows and which control it
# answers, or else the cause. Saves its pictures, before and after that control, in OUT.
#
#   bench/projects/survey.sh FOLDER OUT [LIST.tsv]
#
# FOLDER holds a folder for each project. LIST has a heading, and then a line for each project:
# OWNER/REPO (for FOLDER/OWNER+REPO), commit, subfolder, board, languages, top module, pin file. A
# project is opened at its subfolder, and gets --top and --pins only if it fails without them. If
# that is not the top of its folder, a last column says whether the top opens too.
# Build the target bench_projects_survey first. Each project has SURVEY_SECONDS, 300 by default.
set -euo pipefail

folder=${1:?name a folder of projects}
out=${2:?name a folder for the pictures}
program=${SURVEY:-$(dirname "$0")/../../build/bench/bench_projects_survey}
mkdir -p "$out"

projects() {
  if [[ -n $1 ]]; then
    awk -F '\t' -v OFS='\t' 'NR > 1 { sub("/", "+", $1); print $1, $3, $6, $7 }' "$1"
  else
    find "$folder" -mindepth 1 -maxdepth 1 -type d -printf '%f\t.\n' | sort
  fi
}

# Succeeds if the project opened, even if the time ran out while its controls were tried.
try() {
  local status=0
  said=$(timeout "${SURVEY_SECONDS:-300}" "$program" "$@" 2>&1 </dev/null) || status=$?
  ((status != 124)) || said+="out of time"
  ((status == 0)) || [[ $status == 124 && $said != "out of time" ]]
}

total=0 plain=0 helped=0 answering=0 from_top=0
while IFS=$'\t' read -r name subfolder top pins; do
  path=$folder/$name/$subfolder
  total=$((total + 1))
  if try "$out/$name" "$path"; then
    verdict=opens plain=$((plain + 1))
  elif [[ -n $top ]] && try "$out/$name" "$path" "$top" "$path/$pins"; then
    verdict="opens with options" helped=$((helped + 1))
  else
    verdict=fails
  fi
  [[ $said != *answers* || $said == *"answers no control"* ]] || answering=$((answering + 1))
  printf '%s\t%s\t%s' "$name" "$verdict" "${said//"$folder/$name/"/}"
  if [[ $subfolder == . ]]; then
    [[ $verdict != opens ]] || from_top=$((from_top + 1))
  else
    if try - "$folder/$name"; then from_top=$((from_top + 1)); fi
    printf '\tfrom the top: %s' "${said//"$folder/$name/"/}"
  fi
  echo
done < <(projects "${3:-}")
echo "Of $total, $plain open with no option and $helped with options; $answering answer a control."
echo "$from_top open with no option from the top of their folder."
