// Every Tiny Tapeout project has the same ports, so its info.yaml assigns no pins. It names the top
// module, the sources and the clock, and says what each pin is for.

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "boards/pin_files/readers.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::size_t kMaxYamlBytes = 256 << 10;
constexpr double kMaxClockHz = 500e6;

/// A null node, unless `map` is a map with that key.
YAML::Node child_of(const YAML::Node& map, const std::string& key) {
  return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

std::string text_of(const YAML::Node& node) { return node.IsScalar() ? node.Scalar() : ""; }

void go_to(const YAML::Mark& mark, Constraints& constraints) {
  if (!mark.is_null()) constraints.at_line(mark.line + 1);
}

void read_clock(const YAML::Node& node, Constraints& constraints) {
  if (node.IsNull()) return;
  go_to(node.Mark(), constraints);
  std::string digits = text_of(node);
  std::erase(digits, '_');
  const auto hz = YAML::Node(digits).as<double>(-1);
  if (!(hz >= 0 && hz <= kMaxClockHz))
    constraints.refuse(fmt::format("clock_hz takes a number from 0 to {:.0f}", kMaxClockHz));
  constraints.file().clock_hz = static_cast<std::int64_t>(hz);
}

/// The pins are those of rtl/boards/tiny-tapeout.toml.
void assign_fixed_ports(const YAML::Node& pinout, Constraints& constraints) {
  for (const char* port : {"clk", "rst_n", "ena"}) constraints.locate(port, port);
  for (const auto& [port, purpose] : {std::pair{"ui_in", "ui"},
                                      {"uo_out", "uo"},
                                      {"uio_in", "uio"},
                                      {"uio_out", "uio"},
                                      {"uio_oe", "uio"}}) {
    for (int bit = 0; bit < 8; ++bit) {
      constraints.locate(fmt::format("{}[{}]", port, bit), fmt::format("{}{}", port, bit),
                         text_of(child_of(pinout, fmt::format("{}[{}]", purpose, bit))));
    }
  }
}

}  // namespace

void read_info_yaml(std::string_view text, Constraints& constraints) try {
  if (text.find("top_module") == std::string_view::npos) return;  // Other tools have such files.
  if (text.size() > kMaxYamlBytes)
    constraints.refuse("an info.yaml has a limit of " + format_bytes(kMaxYamlBytes));
  const YAML::Node root = YAML::Load(std::string(text));
  const YAML::Node project = child_of(root, "project");
  const YAML::Node top = child_of(project, "top_module");
  if (text_of(top).empty()) return;

  constraints.file().top = printable(trim(text_of(top)));
  const YAML::Node sources = child_of(project, "source_files");
  for (std::size_t i = 0; sources.IsSequence() && i < sources.size(); ++i) {
    go_to(sources[i].Mark(), constraints);
    constraints.set_global("VERILOG_FILE", "src/" + text_of(sources[i]));
  }
  read_clock(child_of(project, "clock_hz"), constraints);
  go_to(top.Mark(), constraints);
  assign_fixed_ports(child_of(root, "pinout"), constraints);
} catch (const YAML::Exception& error) {
  go_to(error.mark, constraints);
  constraints.refuse(printable(error.msg));
}

}  // namespace gamechip::boards
