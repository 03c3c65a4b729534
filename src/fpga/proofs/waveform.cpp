#include "fpga/proofs/waveform.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::fpga::proofs {
namespace {

constexpr std::size_t kClockNanoseconds = 10;

bool is_clock(std::string_view path) { return path == "clk" || path.ends_with(".clk"); }

/// A net's short name within the file is its number. All clocks share the name "c".
std::string declarations(const Waveform& waveform, std::string_view top) {
  std::string text = fmt::format("$scope module {} $end\n", top);
  std::vector<std::string_view> open;
  const auto close_down_to = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back()) text += "$upscope $end\n";
  };

  std::size_t number = 0;
  for (const auto& [path, values] : waveform.nets) {
    std::vector<std::string_view> scopes = split(path, '.');
    std::string name(scopes.back());
    scopes.pop_back();
    // A viewer would take the index of a memory's word for that of a bit.
    std::ranges::replace(name, '[', '_');
    std::erase(name, ']');

    close_down_to(std::ranges::mismatch(open, scopes).in1 - open.begin());
    while (open.size() < scopes.size()) {
      open.push_back(scopes[open.size()]);
      text += fmt::format("$scope module {} $end\n", open.back());
    }
    text += fmt::format("$var wire {} {} {} $end\n", values.front().size(),
                        is_clock(path) ? "c" : std::to_string(number), name);
    ++number;
  }
  close_down_to(0);
  return text + "$upscope $end\n";
}

std::string changes(const Waveform& waveform, std::size_t clock) {
  std::string text;
  std::size_t number = 0;
  for (const auto& [path, values] : waveform.nets) {
    if (!is_clock(path) && (clock == 0 || values.at(clock) != values.at(clock - 1))) {
      text += fmt::format("b{} {}\n", values.at(clock), number);
    }
    ++number;
  }
  return text;
}

}  // namespace

Waveform read_waveform(std::string_view log) {
  Waveform waveform;
  for (const std::string_view line : split(log, '\n')) {
    if (line.starts_with("Time Signal Name")) waveform.nets.clear();

    // A row is a clock's number, a net, and its value in decimal, hex and binary.
    const std::size_t net = line.find(" \\");
    if (net == std::string_view::npos || !parse_unsigned(line.substr(0, net))) continue;
    const std::string_view rest = line.substr(net + 2);
    waveform.nets[std::string(rest.substr(0, rest.find(' ')))].emplace_back(
        rest.substr(rest.rfind(' ') + 1));
  }
  return waveform;
}

std::string to_vcd(const Waveform& waveform, std::string_view top) {
  std::string text =
      fmt::format("$version gamechip $end\n$timescale 1ns $end\n{}$enddefinitions $end\n",
                  declarations(waveform, top));
  const bool ticks =
      std::ranges::any_of(waveform.nets, [](const auto& net) { return is_clock(net.first); });

  for (std::size_t clock = 0; clock < waveform.clocks(); ++clock) {
    const std::size_t time = clock * kClockNanoseconds;
    text += fmt::format("#{}\n{}", time, changes(waveform, clock));
    if (ticks) text += fmt::format("b1 c\n#{}\nb0 c\n", time + kClockNanoseconds / 2);
  }
  return text + fmt::format("#{}\n", waveform.clocks() * kClockNanoseconds);
}

}  // namespace gamechip::fpga::proofs
