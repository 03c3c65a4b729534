#include "hdl/size.hpp"

#include "support/error.hpp"
#include "support/formats/json.hpp"

namespace gamechip::hdl {
namespace {

bool is_gowin_ram(std::string_view type) {
  return type.starts_with("SP") || type.starts_with("SDP") || type.starts_with("DP");
}

}  // namespace

Size size_in(std::string_view statistics) try {
  const Json report = parse_json(statistics);
  const Json& counts = required_field(required_field(report, "design"), "num_cells_by_type");
  if (!counts.is_object()) throw InputError("they are not listed by type");

  constexpr std::uint64_t kMostOfAType = 1'000'000;
  Size size;
  for (const auto& [type, value] : counts.items()) {
    if (!value.is_number_unsigned() || value > kMostOfAType) {
      throw InputError("a count is not a number up to {}", kMostOfAType);
    }
    const int count = value;
    if (type.starts_with("SB_LUT") || type.starts_with("LUT") || type == "$lut") size.luts += count;
    if (type.find("DFF") != std::string::npos || type.starts_with("FD")) size.flip_flops += count;
    if (type.starts_with("SB_RAM") || type.starts_with("RAMB") || is_gowin_ram(type))
      size.block_rams += count;
  }
  return size;
} catch (const InputError& error) {
  throw Failure("cannot read Yosys's count of cells: {}", error.what());
}

}  // namespace gamechip::hdl
