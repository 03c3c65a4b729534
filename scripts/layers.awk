# Reads the table of layers, and then the sources. Prints each include that breaks it, and fails.

# The folder of the table that a path below src/ belongs to: "games/<name>/" for "games/nim/x.hpp".
function layer_of(path,    part, count) {
  count = split(path, part, "/")
  if (count > 2 && (part[1] "/" part[2] "/") in row) return part[1] "/" part[2] "/"
  if (count > 2 && (part[1] "/<name>/") in row) return part[1] "/<name>/"
  return part[1] "/"
}

function game_of(path,    part) {
  split(path, part, "/")
  if (path ~ /^site\/platform\/.*\//) return part[3]
  return layer_of(path) ~ /<name>/ ? part[2] : ""
}

function complain(fault) {
  printf "%s:%d: %s\n", FILENAME, FNR, fault
  status = 1
}

FNR == NR {
  if (/^## /) in_table = $2 == "Layers"
  if (!in_table || !/^\| `/) next
  split($0, cell, "|")
  for (i = split(cell[2], word, "`") - 1; i > 0; i -= 2) row[word[i]] = FNR
  next
}

FNR == 1 {
  file = substr(FILENAME, length("src/") + 1)
  from = layer_of(file)
  if (!(from in row)) complain(from " is not in the table of layers")
}

/^#include "/ {
  split($0, word, "\"")
  to = layer_of(word[2])
  if (!(from in row) || !(to in row)) next  # Generated headers are in no layer.
  if (to != from && row[to] <= row[from]) {
    complain(from " may not include " word[2] ", since " to " is not below it")
  } else if (game_of(word[2]) != "" && game_of(word[2]) != game_of(file)) {
    complain("only the folders of " game_of(word[2]) " may include " word[2])
  }
}

END { exit status }
