#include "project/pinout.hpp"

#include <algorithm>
#include <set>

#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using boards::PinFormat;
using Direction = PortBit::Direction;

bool is_port(const hdl::Netlist::Wire& wire) {
  return wire.direction != sim::Net::Direction::kInternal || wire.is_inout;
}

/// For each bit, whether any logic or any output reads it.
std::vector<bool> read_bits(const hdl::Netlist& netlist) {
  std::vector<bool> is_read(netlist.bit_count);
  const auto mark = [&](const hdl::Bits& bits) {
    for (const hdl::Bit bit : bits) is_read[bit] = true;
  };
  for (const auto& cell : netlist.cells) mark(cell.inputs());
  for (const auto& each : netlist.flip_flops)
    mark({each.d, each.clock.bit, each.reset, each.reset_value});
  for (const auto& pll : netlist.plls) mark({pll.reference, pll.enable});
  for (const auto& memory : netlist.memories) {
    for (const auto& write : memory.writes) {
      for (const hdl::Bits& bits : {{write.clock.bit}, write.address, write.data, write.enable})
        mark(bits);
    }
  }
  for (const auto& wire : netlist.wires) {
    if (wire.direction == sim::Net::Direction::kOutput && !wire.is_inout) mark(wire.bits);
  }
  return is_read;
}

std::set<hdl::Bit> clock_bits(const hdl::Netlist& netlist) {
  std::set<hdl::Bit> clocks;
  for (const auto& each : netlist.flip_flops) clocks.insert(each.clock.bit);
  for (const auto& pll : netlist.plls) clocks.insert(pll.reference);
  return clocks;
}

Port port_of(const hdl::Netlist::Wire& wire, const std::vector<bool>& is_read,
             const std::set<hdl::Bit>& clocks) {
  Port port{wire.name};
  for (std::size_t position = wire.bits.size(); position-- > 0;) {
    const hdl::Bit net = wire.bits[position];
    const std::int64_t index = wire.index_at(position);
    const bool is_input = wire.direction == sim::Net::Direction::kInput && !wire.is_inout;
    PortBit bit{
        .pad = {wire.name, position},
        .index = index,
        .name = wire.bits.size() > 1 ? fmt::format("{}[{}]", wire.name, index) : wire.name,
        .direction = wire.is_inout ? Direction::kInout
                     : is_input    ? Direction::kInput
                                   : Direction::kOutput,
        .is_driven = !is_input && (wire.enable.empty() || wire.enable[position] != hdl::kZero),
        .is_clock = is_input && clocks.contains(net),
        .declared = wire.place};
    bit.is_live = !hdl::is_constant(net) && (bit.is_driven || is_read[net]);
    port.bits.push_back(std::move(bit));
  }
  return port;
}

/// "`led`" for a whole port, and otherwise "`led[2]` and `led[3]`".
std::string mention(const Port& port, const std::vector<const PortBit*>& bits) {
  if (bits.size() == port.bits.size()) return backquoted(port.name);
  std::vector<std::string> names;
  names.reserve(bits.size());
  for (const PortBit* bit : bits) names.push_back(backquoted(bit->name));
  return some_of(names, "and");
}

std::string describe(const boards::Pin& pin) {
  const char* kind = pin.kind == boards::Kind::kSwitch   ? "the switch "
                     : pin.kind == boards::Kind::kButton ? "the button "
                     : pin.kind == boards::Kind::kLed    ? "the LED "
                                                         : "";
  return fmt::format("{}{} (pin {})", kind, pin.label, pin.ball);
}

}  // namespace

bool PortBit::rests_high() const {
  if (pin != nullptr && pin->kind != boards::Kind::kHeader) return pin->rests_high;
  return pull == boards::Pull::kUp ||
         (pull == boards::Pull::kNone && pin != nullptr && pin->rests_high);
}

const PortBit* Port::at(std::int64_t index) const {
  const auto offset = static_cast<std::size_t>(std::abs(index - bits.front().index));
  return offset < bits.size() && bits[offset].index == index ? &bits[offset] : nullptr;
}

Pinout::Pinout(const hdl::Netlist& netlist, bool is_vhdl, std::span<const boards::PinFile> files,
               const boards::Board* board)
    : is_vhdl_(is_vhdl) {
  constexpr std::size_t kMostPortBits = 4096;
  const std::vector<bool> is_read = read_bits(netlist);
  const std::set<hdl::Bit> clocks = clock_bits(netlist);
  std::size_t count = 0;
  for (const hdl::Netlist::Wire& wire : netlist.wires) {
    if (!is_port(wire) || wire.bits.empty()) continue;
    if (count += wire.bits.size(); count > kMostPortBits) {
      throw hdl::DesignError(hdl::Problem{
          "limit", wire.place, fmt::format("a top module may have {} bits of ports", kMostPortBits),
          "name the real top module with --top"});
    }
    ports_.push_back(port_of(wire, is_read, clocks));
  }
  std::ranges::stable_sort(ports_, {}, [](const Port& port) { return port.bits.front().declared; });

  for (const boards::PinFile& file : files) place(file, board);
  if (files.empty()) return;
  for (const Port& port : ports_) check_port(port, files.front(), board);
}

void Pinout::pull_up(const hdl::Harness::Pad& pad) {
  std::vector<PortBit>& bits = std::ranges::find(ports_, pad.port, &Port::name)->bits;
  bits[bits.size() - 1 - pad.bit].pull = boards::Pull::kUp;
}

const Port* Pinout::find(std::string_view name) const {
  const auto port = std::ranges::find_if(ports_, [&](const Port& each) {
    return is_vhdl_ ? equal_ignoring_case(each.name, name) : each.name == name;
  });
  return port == ports_.end() ? nullptr : &*port;
}

const PortBit* Pinout::on(const boards::Pin& pin) const {
  const auto entry = by_ball_.find(pin.ball);
  return entry == by_ball_.end() ? nullptr : entry->second;
}

void Pinout::place(const boards::PinFile& file, const boards::Board* board) {
  for (const auto& [line, message] : file.warnings)
    problems_.push_back(as_warning({"pins", {file.name, static_cast<int>(line)}, message}));

  const bool heeds_case = file.format == PinFormat::kXdc || file.format == PinFormat::kPcf;
  std::vector<std::string> absent;
  hdl::Place first_absent;
  for (const boards::Assignment& assignment : file.assignments) {
    const hdl::Place line{file.name, static_cast<int>(assignment.line)};
    const Port* named = find(assignment.port);
    const auto port = std::ranges::find_if(ports_, [&](const Port& each) {
      return named != nullptr ? &each == named
                              : !heeds_case && equal_ignoring_case(each.name, assignment.port);
    });
    const PortBit* found = nullptr;
    if (port != ports_.end() && (assignment.index || port->bits.size() == 1))
      found = assignment.index ? port->at(*assignment.index) : &port->bits.front();
    if (found == nullptr) {
      if (absent.empty()) first_absent = line;
      absent.push_back(backquoted(assignment.name()));
      continue;
    }
    PortBit& bit = port->bits[found - port->bits.data()];
    bit.ball = assignment.ball;
    bit.placed = line;
    bit.pull = assignment.pull;
    bit.caption = assignment.caption;
    if (const auto clock = file.clocks.find(assignment.name()); clock != file.clocks.end())
      bit.clock_hz = clock->second;
    bit.pin = board == nullptr ? nullptr : board->at_ball(bit.ball);
  }
  // It is usual to give Quartus the maker's list of all the board's pins.
  if (absent.empty() || file.format == PinFormat::kQsf) return;
  problems_.push_back(
      as_warning({"no-port", first_absent, "the top module has no port " + some_of(absent, "or"),
                  "those pins stay unused; correct the names, or make those lines comments"}));
}

void Pinout::check_port(const Port& port, const boards::PinFile& file, const boards::Board* board) {
  std::vector<const PortBit*> unplaced;
  for (const PortBit& bit : port.bits) {
    if (bit.ball.empty()) {
      // The tools drop an input that nothing reads before they look for its pin.
      if (bit.is_live || bit.direction == Direction::kOutput) unplaced.push_back(&bit);
    } else if (const auto [other, is_new] = by_ball_.emplace(bit.ball, &bit); !is_new) {
      hdl::Problem clash{
          "shared-pin", bit.placed,
          fmt::format("{} and {} are both on pin {}", backquoted(other->second->name),
                      backquoted(bit.name), bit.ball),
          "give each port a pin of its own"};
      problems_.push_back(bit.is_live && other->second->is_live ? clash : as_warning(clash));
      if (!other->second->is_live) other->second = &bit;
    } else if (bit.pin != nullptr) {
      check_pin(bit);
    } else if (board != nullptr) {
      hdl::Problem lack{"no-such-pin", bit.placed,
                        fmt::format("{} is on pin {}, which the {} does not have",
                                    backquoted(bit.name), bit.ball, board->title),
                        "take the pin from the board's manual, or name another board with --board"};
      problems_.push_back(bit.is_live ? lack : as_warning(lack));
    }
  }

  const auto is_elsewhere = [](const PortBit& bit) {
    return bit.is_live && bit.pin != nullptr && bit.pin->kind == boards::Kind::kOther;
  };
  if (const auto bit = std::ranges::find_if(port.bits, is_elsewhere); bit != port.bits.end()) {
    problems_.push_back(as_warning({"not-simulated", bit->placed,
                                    fmt::format("{} goes to the board's {}, which is not simulated",
                                                backquoted(port.name), bit->pin->group)}));
  }
  if (!unplaced.empty()) report_unplaced(port, unplaced, file);
}

void Pinout::report_unplaced(const Port& port, const std::vector<const PortBit*>& unplaced,
                             const boards::PinFile& file) {
  hdl::Problem problem{
      "no-pin", port.bits.front().declared,
      fmt::format("{} {} no pin in {}", mention(port, unplaced),
                  unplaced.size() == 1 || unplaced.size() == port.bits.size() ? "has" : "have",
                  std::filesystem::path(file.name).filename().native()),
      "give it a pin, with the name spelt and capitalised as in the top module"};
  // Vivado and nextpnr refuse this. Quartus, ISE and Gowin's tool take any free pin.
  if (file.format != PinFormat::kXdc && file.format != PinFormat::kPcf) {
    problem = as_warning(problem);
    problem.fix = "the vendor's tool would take any free pin; here it is wired to nothing";
  }
  problems_.push_back(std::move(problem));
}

void Pinout::check_pin(const PortBit& bit) {
  const boards::Pin& pin = *bit.pin;
  if (bit.direction == Direction::kOutput && bit.is_driven && is_input(pin.kind)) {
    problems_.push_back(
        {"direction", bit.placed,
         fmt::format("the output {} is wired to {}, which is an input", backquoted(bit.name),
                     describe(pin)),
         "the FPGA and the board would both drive that pin; make the port an input, "
         "or give it another pin"});
    // A UART's two pins are often swapped, and the rest of the design still works.
    if (pin.kind == boards::Kind::kInput) problems_.back() = as_warning(problems_.back());
  } else if (bit.direction == Direction::kInput && bit.is_live && is_output(pin.kind)) {
    problems_.push_back(as_warning({"direction", bit.placed,
                                    fmt::format("the input {} is wired to {}, which drives nothing",
                                                backquoted(bit.name), describe(pin)),
                                    "make the port an output, or give it another pin"}));
  }
}

}  // namespace gamechip::project
