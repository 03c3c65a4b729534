#include "fpga/proofs/formal_dialect.hpp"

#include <array>
#include <regex>
#include <utility>

namespace gamechip::fpga::proofs {

// `$rose` and `$fell` look at the lowest bit alone, as the standard says. A module that is named
// `$initstate` is taken by Yosys for its own cell of that name.
const std::string_view kFormalPrelude = R"(
`define formal_stable(value) ((value) == $past(value))
`define formal_changed(value) ((value) != $past(value))
`define formal_rose(value) (1'({value}) && !$past(1'({value})))
`define formal_fell(value) (!1'({value}) && $past(1'({value})))
`define formal_onehot(value) ($countones(value) == 1)
`define formal_onehot0(value) ($countones(value) <= 1)
`define formal_endmodule wire formal$first; \$initstate formal$start (formal$first); endmodule
(* blackbox *) module \$initstate (output wire Y); endmodule
)";

std::string rewrite_formal_dialect(const std::string& source) {
  static const std::array<std::pair<std::regex, const char*>, 4> rules{{
      {std::regex(R"(\$(stable|changed|rose|fell|onehot0?)\b)"), "`formal_$1"},
      {std::regex(R"(\binitial(?=\s{1,99}(\w{1,999}\s{0,99}:\s{0,99})?(assert|assume|cover)\b))"),
       "always_comb if ($$initstate)"},
      {std::regex(R"(\$initstate\b)"), "formal$$first"},
      {std::regex(R"(\bendmodule\b)"), "`formal_endmodule"},
  }};
  std::string text = source;
  for (const auto& [pattern, replacement] : rules) {
    text = std::regex_replace(text, pattern, replacement);
  }
  return text;
}

}  // namespace gamechip::fpga::proofs
