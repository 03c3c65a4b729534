// Every Tiny Tapeout project has the same ports, so its info.yaml assigns no pins. It names the top
// module, the sources and the clock, and says what each pin is for.

#include <fmt/core.h>

#include <cstdlib>

#include "boards/pin_files/readers.hpp"
#include "support/files/files.hpp"
#include "support/markup/markup.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::size_t kMaxYamlBytes = 256 << 10;
constexpr double kMaxClockHz = 500e6;

void read_clock(const Markup& node, Constraints& constraints) {
  if (!node) return;
  constraints.at_line(node.line);
  std::string digits = node.text;
  std::erase(digits, '_');
  char* end = nullptr;
  const double hz = std::strtod(digits.c_str(), &end);
  if (digits.empty() || *end != '\0' || !(hz >= 0 && hz <= kMaxClockHz))
    constraints.refuse(fmt::format("clock_hz takes a number from 0 to {:.0f}", kMaxClockHz));
  constraints.file().clock_hz = static_cast<std::int64_t>(hz);
}

/// The pins are those of rtl/boards/tiny-tapeout.toml.
void assign_fixed_ports(const Markup& pinout, Constraints& constraints) {
  for (const char* port : {"clk", "rst_n", "ena"}) constraints.locate(port, port);
  for (const auto& [port, purpose] : {std::pair{"ui_in", "ui"},
                                      {"uo_out", "uo"},
                                      {"uio_in", "uio"},
                                      {"uio_out", "uio"},
                                      {"uio_oe", "uio"}}) {
    for (int bit = 0; bit < 8; ++bit) {
      constraints.locate(fmt::format("{}[{}]", port, bit), fmt::format("{}{}", port, bit),
                         pinout[fmt::format("{}[{}]", purpose, bit)].text);
    }
  }
}

}  // namespace

void read_info_yaml(std::string_view text, Constraints& constraints) try {
  if (text.find("top_module") == std::string_view::npos) return;  // Other tools have such files.
  if (text.size() > kMaxYamlBytes)
    constraints.refuse("an info.yaml has a limit of " + format_bytes(kMaxYamlBytes));
  const Markup root = parse_yaml(text);
  const Markup& project = root["project"];
  const Markup& top = project["top_module"];
  if (top.text.empty()) return;

  constraints.file().top = printable(trim(top.text));
  for (const Markup& source : project["source_files"].children) {
    constraints.at_line(source.line);
    constraints.set_global("VERILOG_FILE", "src/" + source.text);
  }
  read_clock(project["clock_hz"], constraints);
  constraints.at_line(top.line);
  assign_fixed_ports(root["pinout"], constraints);
} catch (const MarkupError& error) {
  constraints.at_line(error.line);
  constraints.refuse(printable(error.what()));
}

}  // namespace gamechip::boards
