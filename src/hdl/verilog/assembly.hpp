// Gathers one design out of a heap of Verilog files.
#pragma once

#include <span>

#include "hdl/tools/source_file.hpp"
#include "hdl/tools/translation.hpp"

namespace gamechip::hdl::verilog {

/// The modules `roots`, with the top one first, and all that they need, as one text with the
/// included files in it. Other modules are left out, and so is what only a simulator heeds, such as
/// $display. A file is looked for among `files` alone. Its problems may include errors. Throws
/// DesignError if the text grows too long.
Translation assemble(std::span<const SourceFile> files, std::span<const Unit> roots,
                     const Limits& limits);

}  // namespace gamechip::hdl::verilog
