#!/usr/bin/env bash
# Input without end, or built to be costly, must meet a stated limit before it meets a cap on memory
# or time. No case needs a third of the memory, or a tenth of the time.
#
#   tests/faults/limits.sh PROGRAM

# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
set +o pipefail # What feeds a reader dies when that has had enough.

gamechip=$(realpath "$1")
enter_scratch_folder

capped=(timeout 600 prlimit --as=$((1 << 30)) --cpu=60 --core=0 "$gamechip")

# answers WORDS ARGUMENT...: under the caps, the command ends by itself, and says these words.
answers() {
  local status=0
  "${capped[@]}" "${@:2}" >said 2>&1 || status=$?
  ((status <= 2)) && grep -qF -- "$1" said && return
  fail "${*:2} gave status $status without \"$1\": $(tail -c 300 said)"
}

# repeat TEXT COUNT writes it that often, on one line.
repeat() { yes -- "$1" | head -n "$2" | tr -d '\n'; }
endless_line() { yes | tr -d '\n'; }
# after FIRST LINE writes a line, and then another without end.
after() { echo "$1" && yes -- "$2"; }

mkdir -p class/student-a
openings=(match checkers random random --games 2 --threads 1 --openings -)
rubric=(grade nim class --threads 1 --rubric -)
roster=(grade nim class --threads 1 --roster -)
board=(synth nim --out built --board -)
tree=(solve mastermind --threads 1 --check -)

for command in "replay -" "run ppm -" "${openings[*]}" "${rubric[*]}" "${roster[*]}" "${board[*]}" \
  "${tree[*]}"; do
  read -r -a words <<<"$command"
  endless_line | answers "limit of 1 MiB" "${words[@]}"
  answers "binary data" "${words[@]}" </dev/zero
done

answers "limit of 256 MiB" grade nim - </dev/zero

# Records
nim='{"game":"nim","moves":'
after '{' '"game":"nim",' | answers "record is longer than the limit" replay -
{ echo -n "$nim" && repeat '[' 500000; } | answers "limit of 16 levels" replay -
{ echo -n "${nim}[]" && repeat ',"a":1' 100000; } | answers "limit of 1000 fields" replay -
{ echo -n "${nim}[" && repeat '"1-1",' 170000 && echo '1]}'; } | answers "stack 1 is empty" replay -
echo "$nim"'[],"setup":{"stacks":[99999999999999999999]}}' | answers "setup: " replay -
answers "no square" perft 1 --fen B:W32:B1-99999999999

# PDN
kings='[FEN "B:WK32:BK1"]'
after "$kings" '1-5 32-28 5-1 28-32' | answers "game is longer than the limit" replay -
after '1. 11-15 {' 'and so on' | answers "game is longer than the limit" replay -
{ echo "$kings" && repeat '1-5 32-28 5-1 28-32 ' 50000; } | answers "200000 moves" replay -
seq -f '[Tag%g "a"]' 50000 | answers "more tags than the limit" replay -
{ echo 1. 11-15 && repeat '(' 500000; } | answers "deeper than the limit" replay -
repeat '[Event "a]' 100000 | answers "100000 games" replay -
repeat '1. 11-15 * ' 90000 | answers "90000 games" replay -
{ echo '1. 11-15 *' && repeat ':{}' 300000; } | answers "after 1 move" replay -

# Openings, journals and strategies
yes "{\"game\":\"checkers\",\"moves\":[\"11-15$(repeat ' ' 100000)\"]}" |
  answers "limit of 64 MiB" "${openings[@]}"
yes 9-13 | answers "limit of 1000000 openings" "${openings[@]}"
repeat a 2000000 >journal
answers "limit of 1 MiB" match nim random random --threads 1 --resume journal
after '{"version":1,"pegs":4,"colors":6}' "{\"hints\":[$(repeat '[0,0],' 10000)0]}" |
  answers "fewer than 64" "${tree[@]}"

# Scripts
yes 'wait 1ns' | answers "limit of 500000 steps" run ppm -
yes 'wait 1min' | answers "limit of 24 hours" run ppm -
yes 'setup code 11' | answers "more than 100 setup" run ppm -
yes "expect DISPLAY $(repeat 0 100000)" | answers "limit of 256 bytes" run ppm -
echo 'press BTN0 99999999999 times' | answers "up to 1000" run ppm -

# TOML
yes '# and so on' | answers "limit of 256 KiB" "${rubric[@]}"
repeat a. 100000 | answers "200 dots" "${rubric[@]}"
{ echo -n 'a = ' && repeat '[' 100000; } | answers "depth" "${rubric[@]}"
sed 's/D1\.\.D4/D1..D999999999/' "$root/tests/fixtures/board-v1.toml" | answers "D999" "${board[@]}"

# Rosters
after student "$(repeat a 1000)" | answers "limit of 16 MiB" "${roster[@]}"
after student,id a,1,,,,,,,, | head -n 1000000 | answers "limit of 1000000 cells" "${roster[@]}"
{ echo student && seq 100000; } | answers "limit of 20000 students" "${roster[@]}"
{ repeat ' ' 500000 && echo -n a && repeat '"' 500000; } | answers "no row of head" "${roster[@]}"

# Archives: a file that swells a thousandfold, 64 GiB of holes, and archives within archives
mkdir bombs
truncate --size 32M zeros.v && cmake -E tar cf bombs/a.zip --format=zip zeros.v
truncate --size 64G holes.v && tar --sparse -czf bombs/b.tar.gz holes.v
cp bombs/a.zip 0.zip
for depth in 1 2 3 4; do cmake -E tar cf $depth.zip --format=zip $((depth - 1)).zip; done
mv 4.zip bombs/c.zip
for note in "limit of 1 MiB" "limit of 256 MiB" "nested 3 deep"; do
  answers "$note" grade nim bombs --out graded --threads 1 --json
done

# A constant whose slices overlap, which as a ROM would have a thousand million bits
cat >slices.vhd <<'END'
library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
entity p is port (mine, theirs : in unsigned(8 downto 0); moves : in unsigned(3 downto 0);
  choice : out bit_vector(3 downto 0); played : out bit); end;
architecture rtl of p is
  constant c : bit_vector(2 ** 18 - 1 downto 0) := (5 => '0', others => '1');
  signal s : bit_vector(4000 downto 0);
  signal i : natural range 0 to 250000;
begin
  i <= to_integer(mine & theirs);
  s <= c(i + 4000 downto i);
  choice <= "0001";
  played <= s(to_integer(moves));
end;
END
answers "yosys needed more than" match tictactoe slices.vhd random --threads 1

# Networks
answers "limit of 5 MiB" match checkers best,network=/dev/zero random --threads 1

# Endgame tables
"$gamechip" solve checkers --pieces 2 --out tables >/dev/null
ending=(analyze - --player "best,depth=2,tables=tables")
truncate --size 64G tables/0m1k-0m1k.table
echo "$kings *" | answers "goes on past its last block" "${ending[@]}"
ln -sf /dev/zero tables/0m1k-0m1k.table
echo "$kings *" | answers "is not a file" "${ending[@]}"

# The link, on a pseudo-terminal: a frame of 2 MB, and then a sound one of version 2, which ends it.
# The terminal drops what comes before the program has set it up, and `script` drops what a slow
# program has not read when its own input ends.
await() { timeout 60 sh -c "until grep -qsF '$1' said; do sleep 0.05; done"; }
send_frames() {
  await "Waiting for the chip"
  echo -n '~' && repeat a 2000000 && printf '\x7e\x02\x01\x01\xab\x0c\xd9\x92\x7e'
  await "version 2"
}
rm -f said
send_frames |
  SHELL=$BASH script --quiet --command "${capped[*]@Q} link --device /dev/tty" /dev/null >said || true
grep -qF "version 2" said || fail "link: $(tail -c 300 said)"

# The panel, which must go on serving after each
coproc panel { exec "${capped[@]}" play nim --port 0 --no-open 2>&1; }
read -r greeting <&"${panel[0]}"
[[ $greeting =~ 127.0.0.1:([0-9]+) ]]
port=${BASH_REMATCH[1]}

# serves WORDS: its reply to the request on standard input has these words.
serves() {
  exec 3<>"/dev/tcp/127.0.0.1/$port"
  cat >&3
  timeout 60 grep -qF -- "$1" <&3 || fail "the panel did not say \"$1\""
}
# post ROUTE LENGTH writes the head of a request.
post() { printf 'POST /api/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %s\r\n\r\n' "$@"; }

post game $((1 << 40)) | serves "limit of 32 MiB"
post act $((1 << 40)) | serves "limit of 1 MiB"
{ post act 500000 && repeat '[' 500000; } | serves "limit of 16 levels"
{ post game 1000000 && repeat '(' 1000000; } | serves "400 Bad Request"
{ post pause 11 && echo -n '{"on":true}'; } | serves "200 OK"

echo "Every reader kept to its limits."
