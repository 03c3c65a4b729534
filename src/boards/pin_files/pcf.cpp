// PCF has a command on each line:
//
//   set_io -nowarn -pullup yes btn[0] 10

#include <fmt/core.h>

#include <algorithm>

#include "boards/pin_files/readers.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

/// nextpnr wants the options before the port and the pin, and iCEcube2 after them.
void read_set_io(std::span<const std::string_view> words, Constraints& constraints) {
  std::vector<std::string_view> operands;
  bool is_pulled_up = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!word.starts_with('-')) {
      operands.push_back(word);
    } else if (word != "-nowarn" && word != "--warn-no-port" && ++i < words.size()) {
      is_pulled_up |=
          word == "-pullup" && (equal_ignoring_case(words[i], "yes") || words[i] == "1");
    }
  }
  if (operands.size() < 2) constraints.refuse("set_io takes a port and a pin");
  constraints.locate(operands[0], operands[1]);
  if (is_pulled_up) constraints.pull(operands[0], Pull::kUp);
}

}  // namespace

void read_pcf(std::string_view text, Constraints& constraints) {
  // ISE writes a report with the same extension, which is no pin file.
  if (text.find("SCHEMATIC START") != std::string_view::npos) return;

  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    constraints.at_line(++number);
    std::string command(line.substr(0, line.find('#')));
    std::ranges::replace(command, '\t', ' ');
    const std::vector<std::string_view> words = words_of(command);
    if (words.empty()) continue;
    if (words.front() == "set_io") {
      read_set_io(words, constraints);
    } else if (words.front() == "set_frequency" && words.size() == 3) {
      constraints.set_clock(words[1], fmt::format("{} MHz", words[2]));
    } else if (!words.front().starts_with("set_")) {
      constraints.warn(fmt::format("the command {} was passed over", quote(words.front())));
    }
  }
}

}  // namespace gamechip::boards
