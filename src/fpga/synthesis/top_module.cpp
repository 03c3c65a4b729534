#include "fpga/synthesis/top_module.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "boards/pin_writer.hpp"
#include "support/files/atomic_file.hpp"

namespace gamechip::fpga {
namespace {

std::string port_declaration(const TopPort& port) {
  const Kind kind = port.connection != nullptr ? port.connection->signal.kind : port.pin.kind;
  std::string_view direction = is_input(kind) ? "input" : "output";
  if (kind == Kind::kBidirectional) direction = "inout";
  return fmt::format("    {:<6} wire {}", direction, port.pin.port());
}

/// A wire for each port of the chip and of its adapter, which `.*` then connects.
std::string wire_declarations(const Layout& layout) {
  std::map<std::string, Signal> ports;
  for (const std::vector<Signal>* signals : {&layout.signals, &layout.absorbed, &layout.unused}) {
    for (const Signal& signal : *signals) {
      Signal& whole = ports.try_emplace(signal.port, signal).first->second;
      whole.high = std::max(whole.high, signal.high);
      whole.low = std::min(whole.low, signal.low);
    }
  }

  std::string text;
  for (const auto& [name, port] : ports) {
    const std::string range = port.is_bus ? fmt::format("[{}:{}] ", port.high, port.low) : "";
    text += port.kind == Kind::kBidirectional
                ? fmt::format("  wire {0}{1}_in, {1}_out;\n  wire {2};\n", range, name, port.drive)
                : fmt::format("  wire {}{};\n", range, name);
  }
  for (const Signal& signal : layout.unused) {
    const bool is_two_way = signal.kind == Kind::kBidirectional;
    if (is_two_way || is_input(signal.kind))
      text +=
          fmt::format("  assign {}{} = '0;  // not in use\n", signal.port, is_two_way ? "_in" : "");
  }
  return text;
}

std::string instance(std::string_view module, const Numbers& parameters, std::string_view name,
                     std::string_view ports) {
  std::vector<std::string> settings;
  for (const auto& [parameter, value] : parameters)
    settings.push_back(fmt::format("      .{}({})", parameter, value));
  return fmt::format("\n  {} #(\n{}\n  ) {} (\n      {}\n  );\n", module,
                     fmt::join(settings, ",\n"), name, ports);
}

std::string clock_source(const Board& board, const Clock& clock) {
  const std::string oscillator = board.oscillators.front().pin.port();
  const std::string wire = fmt::format("\n  wire {};  // {} MHz\n", clock.name, in_mhz(clock.hz));
  if (!clock.pll) return wire + fmt::format("  assign {} = {};\n", clock.name, oscillator);

  Numbers parameters{{"OSCILLATOR_HZ", board.oscillators.front().hz},
                     {"DIVIDE", clock.pll->divide},
                     {"MULTIPLY", clock.pll->multiply},
                     {"DIVIDE_AFTER", clock.pll->divide_after}};
  if (board.oscillators.front().on_pll_pad && board.family == Family::kIce40)
    parameters["ON_PLL_PAD"] = 1;
  return wire + instance(pll_module(board.family), parameters, clock.name + "_pll",
                         fmt::format(".oscillator({}),\n      .clk({})", oscillator, clock.name));
}

std::string assignment(const Connection& connection) {
  const Signal& signal = connection.signal;
  const std::string pin = connection.pin.port();
  if (signal.kind == Kind::kBidirectional) {
    return fmt::format("  assign {0} = {1} ? {2}_out{3} : 1'bz;\n  assign {2}_in{3} = {0};\n", pin,
                       signal.drive, signal.port, signal.subscript(connection.nth));
  }
  const std::string_view sense = connection.inverted() ? "!" : "";
  return is_input(signal.kind) ? fmt::format("  assign {} = {}{};\n", connection.net(), sense, pin)
                               : fmt::format("  assign {} = {}{};\n", pin, sense, connection.net());
}

}  // namespace

std::vector<TopPort> top_ports(const Project& project) {
  std::vector<TopPort> ports{{project.board.oscillators.front().pin}};
  for (const Connection& connection : project.pinout.connections)
    ports.push_back({connection.pin, &connection});
  for (const Pin& pin : project.board.pins) {
    const auto is_this = [&](const TopPort& port) { return port.pin.label == pin.label; };
    if (is_output(pin.kind) && std::ranges::none_of(ports, is_this)) ports.push_back({pin});
  }
  return ports;
}

void write_pin_file(const Project& project, const std::filesystem::path& folder,
                    std::string_view more) {
  std::vector<boards::PlacedBit> bits;
  for (const TopPort& port : top_ports(project))
    bits.push_back({.port = port.pin.port(), .pin = port.pin, .pulled_up = port.pulled_up()});
  const Board& board = project.board;
  write_atomically(folder / project.named(boards::pin_file_extension(board)),
                   fmt::format("{} Written by gamechip synth.\n{}{}",
                               board.family == Family::kGowin ? "//" : "#",
                               boards::write_pins(board, bits), more));
}

std::string create_clock_command(const Board& board) {
  const boards::Oscillator& oscillator = board.oscillators.front();
  return fmt::format("create_clock -name oscillator -period {:.3f} [get_ports {}]\n",
                     period_ns(oscillator.hz), oscillator.pin.port());
}

std::string pll_module(Family family) {
  switch (family) {
    case Family::kIce40: return "ice40_pll";
    case Family::kIntel: return "intel_pll";
    case Family::kSpartan: return "spartan_pll";
    case Family::kGowin: return "gowin_pll";
    default: return "xilinx7_pll";
  }
}

std::string top_module(const Project& project) {
  const Layout& layout = project.pinout.layout;
  std::string body = wire_declarations(layout);
  for (const Clock& clock : project.clocks) body += clock_source(project.board, clock);

  const Numbers clock_hz{{"CLK_HZ", project.clocks.front().hz}};
  Numbers parameters = clock_hz;
  parameters.insert(project.parameters.begin(), project.parameters.end());
  body += instance(project.named("_chip"), parameters, "chip", ".*");
  if (!layout.adapter.empty()) body += instance(layout.adapter, clock_hz, "adapter", ".*");
  if (layout.has_static_digits)
    body += fmt::format("\n  localparam int CLK_HZ = {};", project.clocks.front().hz);
  if (!layout.glue.empty()) body += '\n' + layout.glue;
  body += '\n';

  std::vector<std::string> declarations;
  for (const TopPort& port : top_ports(project)) {
    declarations.push_back(port_declaration(port));
    if (port.connection != nullptr) {
      body += assignment(*port.connection);
    } else if (is_output(port.pin.kind)) {
      body +=
          fmt::format("  assign {} = 1'b{:d};  // at rest\n", port.pin.port(), port.pin.rests_high);
    }
  }

  return fmt::format(
      "// Written by gamechip synth. The ports are named as the board's pins are labelled.\n"
      "`default_nettype none\n\nmodule {} (\n{}\n);\n{}endmodule\n\n`default_nettype wire\n",
      project.named("_top"), fmt::join(declarations, ",\n"), body);
}

}  // namespace gamechip::fpga
