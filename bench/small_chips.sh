#!/usr/bin/env bash
# The iCE40 LUT4s and the top clock of tic-tac-toe and Nim, with and without our additions.
set -euo pipefail
shopt -s extglob nullglob
cd "$(dirname "$0")/../rtl"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# measure MACHINE [PARAMETER=VALUE...]
measure() {
  local machine=$1 top=$1_chip setting settings='' luts mhz
  local sources=("$machine"/*_pkg.sv common/*.sv "$machine"/!(*_pkg).sv "$machine"/players/*.sv)
  for setting in "${@:2}"; do settings+=" -set ${setting/=/ }"; done

  yosys -q -p "read_verilog -sv ${sources[*]}; chparam $settings $top;
               synth_ice40 -top $top -json $scratch/chip.json; tee -q -o $scratch/cells stat"
  luts=$(awk '$1 == "SB_LUT4" { print $2 }' "$scratch/cells")
  mhz=$(nextpnr-ice40 --hx8k --package ct256 --freq 60 --json "$scratch/chip.json" 2>&1 |
    awk '/Max frequency/ { mhz = $7 } END { print mhz }')
  printf '%4s LUT4 %7s MHz  %s\n' "$luts" "$mhz" "$*"
}

measure tictactoe CLK_HZ=1000 LCD=0 BLINK=0 MACHINE=0
measure tictactoe CLK_HZ=1000 LCD=0 BLINK=0
measure tictactoe CLK_HZ=12000000
measure nim CLK_HZ=490 SWITCHES=0 PACED=0
measure nim CLK_HZ=490 SWITCHES=0
measure nim CLK_HZ=12000000
