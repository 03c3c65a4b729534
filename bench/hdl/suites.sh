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
mapfile -t synthesizable < <(grep -r -L -E "$left_out" --include='*.sv' "$2/tests" | sort)

status=0
"$program" "$1"/dataset_spec-to-rtl/*_ref.sv || status=$?
echo
"$program" "${synthesizable[@]}" || status=$?
exit "$status"
