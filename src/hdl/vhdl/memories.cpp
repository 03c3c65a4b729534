#include "hdl/vhdl/memories.hpp"

#include <algorithm>
#include <numeric>

#include "hdl/vhdl/clock_edges.hpp"
#include "hdl/vhdl/indexing.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// An array with more reads and writes of a word is simpler as flip-flops.
constexpr std::size_t kMostPorts = 256;

bool makes_version(const Gate& gate, std::size_t input) {
  if (gate.kind == "$mux2" || gate.kind == "$pmux") return input > 0;
  return input == 0 && (gate.kind == "$dyn_insert" || gate.kind == "$nop");
}

class MemoryFinder {
 public:
  MemoryFinder(NetlistEditor& editor, Gate& array)
      : editor_(editor), array_(array), word_(array.width()) {}

  void infer() {
    editor_.set_place(array_.place);
    find_versions();
    if (!find_reads() || !std::ranges::all_of(results_, [&](Net net) { return find_writes(net); }))
      return;
    const bool is_large = array_.width() / word_ > kMostWordsAsLogic || results_.size() > 1;
    if (!is_large || writes_.empty() || accessed_bits_ / word_ > kMostPorts) return;
    ClockEdges edges(editor_);
    for (Write& write : writes_) {
      const std::vector<Net> clocks = edges.changing(write.enable);
      if (clocks.size() != 1 || editor_.level(edges.between_edges(write.enable)) != false) return;
      write.edge = clocks[0];
    }
    build();
  }

 private:
  struct Write {
    const Gate* gate;
    Net enable;
    Net edge;
  };

  /// Where several processes write the array, each has a result of its own.
  void find_versions() {
    bases_ = {array_.outputs[0]};
    const Gate* source = editor_.driver(array_.inputs.at(0));
    const bool is_resolved = source != nullptr && source->kind == "$resolver";
    results_ = is_resolved ? source->inputs : std::vector{array_.inputs[0]};
    for (Net& result : results_) {
      const Gate* copy = editor_.driver(result);
      if (!is_resolved || copy == nullptr || !copy->is_signal()) continue;
      bases_.push_back(result);
      result = copy->inputs.at(0);
    }
    versions_ = editor_.downstream(bases_, makes_version);
  }

  bool is_base(Net net) const { return std::ranges::find(bases_, net) != bases_.end(); }

  /// False if anything reads the whole array.
  bool find_reads() {
    if (versions_.size() > 4 * kMostPorts) return false;
    for (const Module::Port& port : editor_.module().outputs)
      if (versions_.contains(port.net.id)) return false;
    std::vector<std::uint32_t> ids(versions_.begin(), versions_.end());
    std::ranges::sort(ids);
    for (const std::uint32_t id : ids) {
      std::vector<const Gate*> order;
      NetIds seen;
      for (Gate* reader : editor_.readers({id})) {
        if (reader->kind == "$dyn_extract" || reader->kind == "$extract") {
          if (!sort_versions({id}, order, seen)) return false;
          reads_.push_back(reader);
          note_access(*reader, reader->width());
        } else if (reader->outputs.empty() || (!versions_.contains(reader->outputs[0].id) &&
                                               reader->outputs[0] != array_.inputs[0])) {
          return false;
        }
      }
    }
    return true;
  }

  /// False if a part of the array gets its value in any other way than by an index.
  bool find_writes(Net result) {
    std::vector<const Gate*> order;
    NetIds seen;
    if (!sort_versions(result, order, seen)) return false;
    // The condition under which the result stems from each version.
    std::map<std::uint32_t, Net> conditions{{result.id, editor_.constant(true)}};
    for (auto gate = order.rbegin(); gate != order.rend(); ++gate) {
      for (std::size_t i = 0; i < (*gate)->inputs.size(); ++i) {
        if (!makes_version(**gate, i)) continue;
        const Net taken = editor_.both(conditions[(*gate)->outputs[0].id], selects(**gate, i));
        Net& condition = conditions[(*gate)->inputs[i].id];
        condition = condition.id == 0 ? taken : editor_.either(condition, taken);
      }
    }
    for (const Gate* gate : order) {
      if (gate->kind != "$dyn_insert") continue;
      writes_.push_back({gate, conditions[gate->outputs[0].id], {}});
      note_access(*gate, gate->inputs.at(1).width);
    }
    return true;
  }

  /// Lists the gates that make this version, each after those that it reads.
  bool sort_versions(Net version, std::vector<const Gate*>& order, NetIds& seen) {
    if (!versions_.contains(version.id)) return false;
    if (is_base(version) || !seen.insert(version.id).second) return true;
    const Gate& gate = *editor_.driver(version);
    for (std::size_t i = 0; i < gate.inputs.size(); ++i)
      if (makes_version(gate, i) && !sort_versions(gate.inputs[i], order, seen)) return false;
    order.push_back(&gate);
    return true;
  }

  Net selects(const Gate& gate, std::size_t input) {
    if (!gate.is_multiplexer()) return editor_.constant(true);
    const Net select = gate.inputs[0];
    if (gate.kind == "$mux2") return input == 1 ? editor_.invert(select) : select;
    return input == 1 ? editor_.invert(editor_.add("$red_or", {select}, 1))
                      : editor_.slice(select, input - 2, 1);
  }

  /// A word is the largest part that no access divides.
  void note_access(const Gate& gate, std::size_t width) {
    accessed_bits_ += width;
    word_ = std::gcd(word_, std::gcd(width, std::size_t{gate.parameters.at(0)}));
    if (gate.kind != "$extract") note_steps(gate.inputs.back());
  }

  void note_steps(Net index) {
    const Gate* gate = editor_.driver(index);
    if (gate == nullptr) return;
    if (gate->kind == "$memidx") word_ = std::gcd(word_, std::size_t{gate->parameters.at(0)});
    if (gate->kind == "$addidx")
      for (const Net part : gate->inputs) note_steps(part);
  }

  /// Of the word that lies `offset` bits into what a gate reads or writes.
  Net address(const Gate& gate, std::size_t offset) {
    const auto first = static_cast<std::uint32_t>(gate.parameters.at(0) + offset);
    const auto word = static_cast<std::uint32_t>(word_);
    if (gate.kind == "$extract") return editor_.add("$const_UB32", {}, 32, {first / word});
    return editor_.add("$address", {gate.inputs.back()}, 32,
                       {first, word, static_cast<std::uint32_t>(array_.width())});
  }

  /// A variable's later versions hold what the same process has just written.
  Net read(Net version, Net at, std::map<std::uint32_t, Net>& known) {
    if (is_base(version)) version = array_.outputs[0];
    Net& value = known[version.id];
    if (value.id != 0) return value;
    if (is_base(version)) return value = editor_.add("$read", {memory_, at}, word_);
    const Gate& gate = *editor_.driver(version);
    if (gate.is_multiplexer()) {
      std::vector<Net> inputs{gate.inputs[0]};
      for (std::size_t i = 1; i < gate.inputs.size(); ++i)
        inputs.push_back(read(gate.inputs[i], at, known));
      return value = editor_.repeat(gate, std::move(inputs));
    }
    value = read(gate.inputs.at(0), at, known);
    if (gate.kind != "$dyn_insert") return value;
    for (std::size_t offset = 0; offset < gate.inputs.at(1).width; offset += word_) {
      value = editor_.choose(editor_.add("$eq", {at, address(gate, offset)}, 1), value,
                             editor_.slice(gate.inputs[1], offset, word_));
    }
    return value;
  }

  void build() {
    std::vector<Net> inputs{array_.inputs.size() > 1 ? array_.inputs[1] : Net{}};
    for (const auto& [gate, enable, edge] : writes_) {
      for (std::size_t offset = 0; offset < gate->inputs[1].width; offset += word_) {
        inputs.insert(inputs.end(), {edge, enable, address(*gate, offset),
                                     editor_.slice(gate->inputs[1], offset, word_)});
      }
    }
    memory_ = editor_
                  .add({.kind = "$memory",
                        .name = array_.name,
                        .parameters = {static_cast<std::uint32_t>(array_.width() / word_)},
                        .inputs = std::move(inputs),
                        .outputs = {{.width = word_}}})
                  .outputs[0];
    for (Gate* gate : reads_) {
      editor_.set_place(gate->place);
      std::vector<Net> words;
      for (std::size_t offset = 0; offset < gate->width(); offset += word_) {
        std::map<std::uint32_t, Net> known;
        words.push_back(read(gate->inputs[0], address(*gate, offset), known));
      }
      editor_.replace(*gate, editor_.join(std::move(words)));
    }
    for (const Net base : bases_) editor_.replace(*editor_.driver(base), {});
  }

  NetlistEditor& editor_;
  Gate& array_;
  std::size_t word_;
  std::vector<Net> bases_;    // The array as it is before any process writes it.
  std::vector<Net> results_;  // And as each process leaves it.
  NetIds versions_;
  std::vector<Gate*> reads_;
  std::vector<Write> writes_;
  std::size_t accessed_bits_ = 0;
  Net memory_;
};

}  // namespace

void infer_memories(NetlistEditor& editor) {
  const auto may_be_array = [](const Gate& gate) {
    return gate.is_signal() && !gate.name.empty() && gate.width() > 1;
  };
  for (Gate* array : editor.gates_where(may_be_array))
    if (may_be_array(*array)) MemoryFinder(editor, *array).infer();
}

void read_tables_directly(NetlistEditor& editor) {
  for (Gate* read : editor.gates_where([](const Gate& gate) {
         return gate.kind == "$dyn_extract" || gate.kind == "$extract";
       })) {
    const Gate* signal = editor.driver(read->inputs.at(0));
    if (signal == nullptr || !signal->is_signal() ||
        signal->width() <= kMostWordsAsLogic * read->width())
      continue;
    const Gate* source = editor.driver(signal->inputs.at(0));
    if (source == nullptr || !source->kind.starts_with("$const_") || signal->is_output()) continue;
    std::vector<Net> inputs = read->inputs;
    inputs[0] = signal->inputs[0];
    editor.set_inputs(*read, std::move(inputs));
  }
}

}  // namespace gamechip::hdl::vhdl
