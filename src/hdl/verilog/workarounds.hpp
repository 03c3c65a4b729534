// Valid Verilog that read_slang would get wrong without a message, written as what it gets right.
#pragma once

#include <string_view>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/slang.hpp"

namespace gamechip::hdl::verilog {

/// What cannot be written another way gets one of these undefined macros before it. slang then
/// names the place, unless an `ifdef leaves it out.
inline constexpr std::string_view kSideEffectMacro = "`gamechip_side_effect";
inline constexpr std::string_view kHiddenCaseMacro = "`gamechip_hidden_case";

/// It may also change the options. Throws DesignError if the text grows too long.
Translation apply_workarounds(Translation source, SlangOptions& options);

}  // namespace gamechip::hdl::verilog
