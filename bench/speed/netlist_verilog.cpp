#include "netlist_verilog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hdl/netlist/graph.hpp"
#include "hdl/netlist/pads.hpp"
#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/flip_flop_word.hpp"

namespace gamechip::bench {
namespace {

using namespace hdl;
using Role = Harness::Bus::Role;

std::string bus_name(const Harness& harness, std::size_t number) {
  return fmt::format("{}{}", harness.buses[number].role == Role::kIn ? "in" : "out", number);
}

std::string header(const Harness& harness, std::size_t clocks) {
  std::string text = fmt::format(
      "module bench(input started, look, input [{0}:0] clocks, output [{0}:0] runs", clocks - 1);
  for (std::size_t i = 0; i < harness.buses.size(); ++i) {
    const Harness::Bus& bus = harness.buses[i];
    text += fmt::format(",\n  {} [{}:0] {}", bus.role == Role::kIn ? "input" : "output",
                        bus.lines.size() - 1, bus_name(harness, i));
  }
  return text + ");\n";
}

/// In Verilog, where {0} is `a` and {1} is `b`.
std::string_view formula_of(const Netlist::Cell& cell) {
  static const std::map<std::string_view, std::string_view> kFormulas{
      {"$pos", "{0}"},           {"$not", "~{0}"},          {"$neg", "-{0}"},
      {"$and", "{0} & {1}"},     {"$or", "{0} | {1}"},      {"$xor", "{0} ^ {1}"},
      {"$xnor", "{0} ~^ {1}"},   {"$add", "{0} + {1}"},     {"$sub", "{0} - {1}"},
      {"$mul", "{0} * {1}"},     {"$div", "{0} / {1}"},     {"$mod", "{0} % {1}"},
      {"$eq", "{0} == {1}"},     {"$eqx", "{0} == {1}"},    {"$ne", "{0} != {1}"},
      {"$nex", "{0} != {1}"},    {"$lt", "{0} < {1}"},      {"$gt", "{0} > {1}"},
      {"$le", "{0} <= {1}"},     {"$ge", "{0} >= {1}"},     {"$reduce_and", "&{0}"},
      {"$reduce_or", "|{0}"},    {"$reduce_bool", "|{0}"},  {"$reduce_xor", "^{0}"},
      {"$reduce_xnor", "~^{0}"}, {"$logic_not", "!(|{0})"}, {"$logic_and", "(|{0}) & (|{1})"},
      {"$shl", "{0} << {1}"},    {"$sshl", "{0} << {1}"},   {"$logic_or", "(|{0}) | (|{1})"},
      {"$shr", "{0} >> {1}"},    {"$sshr", "{0} >>> {1}"}};
  if (cell.op->shape != Operator::Shape::kSlide) return kFormulas.at(cell.op->type);
  return cell.is_signed ? "{1} < 0 ? {0} << -{1} : {0} >> {1}" : "{0} >> {1}";
}

class NetlistPrinter {
 public:
  NetlistPrinter(Netlist netlist, const Harness& harness)
      : netlist_(std::move(netlist)),
        harness_(harness),
        clocks_(find_clocks(netlist_, harness, connect_pads(netlist_, harness))) {}

  Files print() && {
    break_loops(netlist_);
    const std::vector<FlipFlopWord> words = take_flip_flop_words(netlist_);
    text_ = header(harness_, clocks_.sources.size());
    for (const Netlist::Cell& cell : netlist_.cells) declare(cell.y);
    for (const FlipFlopWord& word : words) declare(word.q);
    print_ports();
    for (std::size_t i = 0; i < netlist_.memories.size(); ++i) print_memory(i);
    for (const Netlist::Cell& cell : netlist_.cells) assign(cell.y, value_of(cell));
    for (const FlipFlopWord& word : words) print_register(word);
    text_ += "always @(posedge look) begin\n";
    for (const Netlist::Wire* wire : registers_of(netlist_))
      add("$display(\"%0d\", {});", read(wire->bits));
    files_["bench.sv"] = text_ + "end\nendmodule\n";
    return std::move(files_);
  }

 private:
  struct Home {
    Bit first = 0;
    std::size_t offset = 0;
  };

  template <class... Arguments>
  void add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  }

  void declare(const Bits& bits) {
    for (std::size_t i = 0; i < bits.size(); ++i) homes_[bits[i]] = {bits.front(), i};
    add("wire [{}:0] n{};", bits.size() - 1, bits.front());
  }

  void assign(const Bits& bits, const std::string& value) {
    add("assign n{} = {};", bits.front(), value);
  }

  std::string read(std::span<const Bit> bits) const {
    std::vector<std::string> pieces;
    for (std::size_t i = 0, end = 0; i < bits.size(); i = end) {
      const auto home = homes_.find(bits[i]);
      const auto continues = [&](std::size_t j) {
        const auto next = homes_.find(bits[j]);
        if (home == homes_.end() || next == homes_.end()) return next == home && j - i < kWordBits;
        return next->second.first == home->second.first &&
               next->second.offset == home->second.offset + j - i;
      };
      for (end = i + 1; end < bits.size() && continues(end);) ++end;
      pieces.push_back(
          home == homes_.end()
              ? fmt::format("{}'d{}", end - i, ones_in(bits.subspan(i, end - i)))
              : fmt::format("n{}[{} +: {}]", home->second.first, home->second.offset, end - i));
    }
    if (pieces.empty()) return "1'b0";
    // Verilator 5.006 loses the edges of a concatenation.
    if (pieces.size() == 1) return pieces.front();
    return fmt::format("{{{}}}", fmt::join(pieces.rbegin(), pieces.rend(), ", "));
  }

  std::string read(Bit bit) const { return read({&bit, 1}); }

  void print_ports() {
    for (const Clocks::Source& source : clocks_.sources) declare({source.bit});
    for (std::size_t i = 0; i < harness_.buses.size(); ++i) {
      if (harness_.buses[i].role != Role::kIn) continue;
      const Bits& bits = netlist_.port(harness_.buses[i].name)->bits;
      declare(bits);
      assign(bits, bus_name(harness_, i));
    }
    for (std::size_t i = 0; i < clocks_.sources.size(); ++i) {
      assign({clocks_.sources[i].bit}, fmt::format("clocks[{}]", i));
      add("assign runs[{}] = {};", i, read(clocks_.sources[i].enable));
    }
    for (std::size_t i = 0; i < harness_.buses.size(); ++i) {
      if (harness_.buses[i].role != Role::kIn)
        add("assign out{} = {};", i, read(netlist_.port(harness_.buses[i].name)->bits));
    }
  }

  std::string edge_of(Netlist::Clock clock) const {
    return fmt::format("{} {}", clock.rising ? "posedge" : "negedge", read(clock.bit));
  }

  std::string index_of(const Netlist::Memory& memory, const Bits& address) const {
    return fmt::format("(32'({}) - {})", read(address), memory.first_address);
  }

  void print_memory(std::size_t number) {
    const Netlist::Memory& memory = netlist_.memories[number];
    add("reg [{}:0] m{} [0:{}];", memory.width - 1, number, memory.size - 1);
    std::string contents;
    for (std::size_t word = 0; word < memory.size; ++word) {
      for (std::size_t bit = memory.width; bit-- > 0;)
        contents += memory.initial[word * memory.width + bit] ? '1' : '0';
      contents += '\n';
    }
    add("initial $readmemb(\"m{0}.mem\", m{0});", number);
    files_[fmt::format("m{}.mem", number)] = std::move(contents);
    for (const Netlist::Memory::Write& write : memory.writes) {
      if (is_constant(write.clock.bit)) continue;
      add("always @({0}) if (started && |{1} && {2} < {3}) m{4}[{2}] <= m{4}[{2}] & ~{1} | {5} & "
          "{1};",
          edge_of(write.clock), read(write.enable), index_of(memory, write.address), memory.size,
          number, read(write.data));
    }
  }

  std::string value_of(const Netlist::Cell& cell) const {
    const Operator::Shape shape = cell.op->shape;
    if (shape == Operator::Shape::kRead) {
      const Netlist::Memory& memory = netlist_.memories[cell.memory];
      return fmt::format("{0} < {1} ? m{2}[{0}] : '0", index_of(memory, cell.a), memory.size,
                         cell.memory);
    }
    if (shape == Operator::Shape::kChoice) {
      std::string text;
      for (std::size_t i = 0; i < cell.select.size(); ++i)
        text += fmt::format("{} ? {} : ", read(cell.select[i]),
                            read(std::span(cell.b).subspan(i * cell.y.size(), cell.y.size())));
      return text + read(cell.a);
    }
    const auto operand = [&](const Bits& bits, bool can_be_signed) {
      return cell.is_signed && can_be_signed ? "$signed(" + read(bits) + ')' : read(bits);
    };
    return fmt::format(fmt::runtime(formula_of(cell)),
                       operand(cell.a, shape != Operator::Shape::kSlide),
                       operand(cell.b, shape != Operator::Shape::kShift));
  }

  void print_register(const FlipFlopWord& word) {
    const std::string name = fmt::format("r{}", word.q.front());
    add("reg [{}:0] {} = {}'d{};", word.q.size() - 1, name, word.q.size(), word.initial);
    if (word.load != kZero) add("wire {}_load = started & {};", name, read(word.load));
    if (is_constant(word.clock.bit)) {
      if (word.load != kZero) add("always_latch if ({0}_load) {0} = {1};", name, read(word.loaded));
    } else if (word.load == kZero) {
      add("always @({}) if (started) {} <= {};", edge_of(word.clock), name, read(word.d));
    } else {
      add("always @({0} or posedge {1}_load) if ({1}_load) {1} <= {2}; else if (started) {1} <= "
          "{3};",
          edge_of(word.clock), name, read(word.loaded), read(word.d));
    }
    assign(word.q, name);
  }

  Netlist netlist_;
  const Harness& harness_;
  Clocks clocks_;
  std::map<Bit, Home> homes_;
  std::string text_;
  Files files_;
};

}  // namespace

Files netlist_bench(Netlist netlist, const Harness& harness) {
  return NetlistPrinter(std::move(netlist), harness).print();
}

std::string source_bench(const Netlist& netlist, const Harness& harness, const std::string& top) {
  std::string text = header(harness, harness.oscillators.size()) + "assign runs = '1;\n";
  std::vector<std::string> connections;
  for (const Netlist::Wire& wire : netlist.wires) {
    if (wire.direction == sim::Net::Direction::kInternal) continue;
    text += fmt::format("wire [{}:0] port_{};\n", wire.bits.size() - 1, wire.name);
    connections.push_back(fmt::format(".{0}(port_{0})", wire.name));
  }
  const auto bit_of = [](const Harness::Pad& pad) {
    return fmt::format("port_{}[{}]", pad.port, pad.bit);
  };
  for (std::size_t i = 0; i < harness.oscillators.size(); ++i) {
    if (const std::optional<Harness::Pad>& pad = harness.oscillators[i].pad)
      text += fmt::format("assign {} = clocks[{}];\n", bit_of(*pad), i);
  }
  for (std::size_t i = 0; i < harness.buses.size(); ++i) {
    const Harness::Bus& bus = harness.buses[i];
    for (std::size_t j = 0; j < bus.lines.size(); ++j) {
      const auto& [pad, rest] = bus.lines[j];
      if (bus.role == Role::kOut) {
        text += fmt::format("assign out{}[{}] = {};\n", i, j,
                            pad ? bit_of(*pad) : fmt::format("{:d}", rest));
      } else if (bus.role == Role::kIn && pad) {
        text += fmt::format("assign {} = in{}[{}];\n", bit_of(*pad), i, j);
      }
    }
  }
  return fmt::format("{}{} dut({});\nendmodule\n", text, top, fmt::join(connections, ", "));
}

std::vector<const Netlist::Wire*> registers_of(const Netlist& netlist) {
  std::vector<const Netlist::Wire*> wires;
  for (const Netlist::Wire& wire : netlist.wires) {
    if (wire.is_register && wire.bits.size() <= kWordBits) wires.push_back(&wire);
  }
  return wires;
}

}  // namespace gamechip::bench
