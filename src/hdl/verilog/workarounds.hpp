// Valid Verilog that read_slang would get wrong without a message or take very long over, written
// as what it gets right.
#pragma once

#include <string_view>

#include "hdl/tools/translation.hpp"

namespace gamechip::hdl::verilog {

/// What cannot be written another way gets one of these undefined macros before it. slang then
/// names the place, unless an `ifdef leaves it out.
inline constexpr std::string_view kSideEffectMacro = "`gamechip_side_effect";
inline constexpr std::string_view kHiddenCaseMacro = "`gamechip_hidden_case";

/// Throws DesignError if the text grows too long.
Translation apply_workarounds(Translation source);

}  // namespace gamechip::hdl::verilog
