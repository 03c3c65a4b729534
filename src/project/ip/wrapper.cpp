#include "project/ip/wrapper.hpp"

#include <fmt/ranges.h>

namespace gamechip::project::ip {

void Wrapper::text_parameter(std::string_view name, std::string_view value) {
  parameter(name, fmt::format("\"{}\"", value));
}

void Wrapper::input(bool is_present, std::string_view name, std::size_t width) {
  if (!is_present) return;
  declare("input", name, width);
  connect(name, name);
}

void Wrapper::output(bool is_present, std::string_view name, std::size_t width) {
  if (!is_present) return;
  declare("output", name, width);
  connect(name, name);
}

void Wrapper::declare(std::string_view direction, std::string_view name, std::size_t width) {
  const std::string range = width == kScalar ? "" : fmt::format("[{}:0] ", width - 1);
  ports_.push_back(fmt::format("{} logic {}{}", direction, range, name));
}

void Wrapper::connect(std::string_view pin, std::string_view value) {
  connections_.push_back(fmt::format(".{}({})", pin, value));
}

std::string Wrapper::verilog(std::string_view name) const {
  const std::string instance =
      model_.empty() ? ""
                     : fmt::format("  {} #({})\n      gamechip_core ({});\n", model_,
                                   fmt::join(parameters_, ", "), fmt::join(connections_, ", "));
  return fmt::format("module {} (\n    {}\n);\n{}endmodule", name, fmt::join(ports_, ",\n    "),
                     instance);
}

}  // namespace gamechip::project::ip
