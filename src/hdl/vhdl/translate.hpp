// VHDL as Verilog that behaves as GHDL's simulator does; docs/vhdl.md has the limits.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "hdl/tools/job_runner.hpp"
#include "hdl/tools/source_file.hpp"
#include "hdl/tools/translation.hpp"

namespace gamechip::hdl::vhdl {

/// The entities and packages of a file. It takes any text, and runs no tool.
std::vector<Unit> outline(const SourceFile& file);

/// The entity `top` with all that it needs, from files in any order. Where two offer the same unit,
/// the earlier counts, and a file that is not needed is not compiled. Throws DesignError.
Translation translate(std::span<const SourceFile> files, const std::string& top,
                      const JobRunner& runner);

}  // namespace gamechip::hdl::vhdl
