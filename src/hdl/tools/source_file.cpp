#include "hdl/tools/source_file.hpp"

#include "support/text/text.hpp"

namespace gamechip::hdl {

Language language_of(std::string_view file_name) {
  const std::string name = to_lower(file_name);
  if (name.ends_with(".v")) return Language::kVerilog;
  if (name.ends_with(".sv")) return Language::kSystemVerilog;
  // ISE makes a .vhf of each schematic.
  if (name.ends_with(".vhd") || name.ends_with(".vhdl") || name.ends_with(".vhf"))
    return Language::kVhdl;
  return Language::kOther;
}

}  // namespace gamechip::hdl
