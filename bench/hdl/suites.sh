#!/usr/bin/env bash
# The differential benchmark on two public suites, which are not part of this project:
#
#   bench/hdl/suites.sh VERILOG_EVAL SV_TESTS
#
# These are checkouts of NVlabs/verilog-eval and chipsalliance/sv-tests. First build the program:
#
#   cmake --preset test && ninja -C build bench_hdl_compare
set -euo pipefail
if (($# != 2)); then
  echo "usage: $0 VERILOG_EVAL SV_TESTS" >&2
  exit 2
fi
program=$(dirname "$0")/../../build/bench/bench_hdl_compare

# A test's header says if it must fail, cannot be synthesized, needs UVM or options, or is not meant
# to be elaborated.
left_out='^:(should_fail_because:|unsynthesizable: 1|tags:.*uvm|defines:|type:( preprocessing| parsing)+$)'
# Only Verilator runs these two, and version 5.006 is wrong: it fails the first one's own assertion,
# and prints the second one's struct of eight bits as one bit.
no_sound_reference='/(11.4.14.3--unpack_stream_pad-sim|structures/unpacked/basic)\.sv$'
mapfile -t synthesizable < <(grep -r -L -E "$left_out" --include='*.sv' "$2/tests" |
  grep -v -E "$no_sound_reference" | sort)

status=0
"$program" "$1"/dataset_spec-to-rtl/*_ref.sv || status=$?
echo
"$program" "${synthesizable[@]}" || status=$?
exit "$status"
