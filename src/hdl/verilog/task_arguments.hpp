// The arguments that tasks and functions give back, where read_slang cannot do so.
#pragma once

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// Writes each `output n; integer n;` as one declaration.
void merge_argument_declarations(Editor& editor);

/// Makes each `inout` argument an input, and adds an output that gives its last value back.
void split_inout_arguments(Editor& editor);

/// Has each call give its outputs to variables of their own types, and assign from those.
void copy_output_arguments(Editor& editor);

}  // namespace gamechip::hdl::verilog
