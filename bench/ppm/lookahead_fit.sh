#!/bin/sh
# Places and routes the whole Ppm chip, with `lookahead` as Player 2, on an iCE40 HX8K. It fails
# unless the chip fits and meets its clock of 25.175 MHz. Needs yosys and nextpnr-ice40.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$(dirname "$0")/../../rtl"

sources=$(find common ppm -name '*.sv' ! -name '*_pkg.sv' | sort | tr '\n' ' ')
yosys -q -o "$scratch/chip.json" -p "read_verilog -sv ppm/ppm_pkg.sv $sources;
  chparam -set LOOKAHEAD 1 ppm_chip; synth_ice40 -top ppm_chip"
nextpnr-ice40 --quiet --log "$scratch/log" --hx8k --package ct256 --freq 25.175 --seed 1 \
  --json "$scratch/chip.json"

grep 'ICESTORM_LC:' "$scratch/log" | head -n 1
grep 'Max frequency' "$scratch/log" | tail -n 1
