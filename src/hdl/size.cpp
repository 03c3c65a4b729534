#include "hdl/size.hpp"

#include <algorithm>
#include <sstream>

#include "support/error.hpp"

namespace gamechip::hdl {

Size size_in(std::string_view log) {
  const std::size_t start = log.rfind("Number of cells:");
  if (start == std::string_view::npos) throw Failure("Yosys printed no count of cells");
  std::istringstream table(std::string(log.substr(std::min(log.find('\n', start), log.size()))));

  constexpr int kMostOfAType = 1'000'000;
  Size size;
  int count = 0;
  for (std::string type; table >> type >> count && count >= 0 && count <= kMostOfAType;) {
    if (type.starts_with("SB_LUT") || type.starts_with("LUT")) size.luts += count;
    if (type.starts_with("SB_DFF") || type.starts_with("FD")) size.flip_flops += count;
    if (type.starts_with("SB_RAM") || type.starts_with("RAMB")) size.block_rams += count;
  }
  return size;
}

}  // namespace gamechip::hdl
