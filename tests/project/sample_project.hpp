// Small projects for tests, written into a scratch folder.
#pragma once

#include <fmt/format.h>

#include <string>

#include "project/project.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"
#include "testing/files.hpp"

namespace gamechip::test {

/// A switch that lights an LED, on a Basys 3.
inline constexpr std::string_view kLampSource =
    "module lamp(input sw, output led); assign led = sw; endmodule\n";

/// "sw=V17 led[0]=U16" as an XDC file.
inline std::string xdc(std::string_view pins) {
  std::string text;
  for (const std::string_view word : words_of(pins)) {
    const std::size_t equals = word.find('=');
    text += fmt::format("set_property PACKAGE_PIN {} [get_ports {{{}}}]\n", word.substr(equals + 1),
                        word.substr(0, equals));
  }
  return text;
}

inline std::string lamp_pins() { return xdc("sw=V17 led=U16"); }

class SampleProject : public ScratchFolder {
 public:
  SampleProject(std::initializer_list<std::pair<std::string_view, std::string_view>> files) {
    for (const auto& [name, text] : files) add(name, text);
  }

  void add(std::string_view name, std::string_view text) const {
    make_folder((path() / name).parent_path());
    write(name, text);
  }
};

/// "ok", or the line of the script that failed and why.
inline std::string play(const project::Project& project, std::string_view script) {
  LineReader lines = LineReader::from_text(script, "script");
  sim::read_script_head(lines);
  const auto board = project.power_on();
  try {
    sim::perform(*board, sim::read_script_body(lines, *board));
  } catch (const sim::ScriptFailure& failure) {
    return fmt::format("line {}: {}", failure.details().line, failure.what());
  }
  return "ok";
}

inline std::string describe(const hdl::Problems& problems) {
  std::string text;
  for (const hdl::Problem& problem : problems) text += problem.describe() + '\n';
  return text;
}

}  // namespace gamechip::test
