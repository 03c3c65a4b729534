#include "hdl/vhdl/registers.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "hdl/vhdl/clock_edges.hpp"
#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// Neighbouring bits of a signal, which take `data` while `enable` is 1 and else keep their value.
struct Load {
  std::size_t width = 0;
  Net enable;
  Net data;  ///< None if they always keep their value.
};

using Loads = std::vector<Load>;  ///< The lowest first.

/// Finds where one signal keeps its value.
class LoadFinder {
 public:
  LoadFinder(NetlistEditor& editor, Net signal)
      : editor_(editor), signal_(signal), may_hold_(editor.downstream({signal}, carries)) {}

  /// For the bits of `net` from `offset` on, which are assigned to the signal's from `position` on.
  const Loads& find(Net net, std::size_t offset, std::size_t width, std::size_t position) {
    const NetlistEditor::Descent descent(editor_);
    const auto [entry, is_new] = found_.try_emplace({net.id, offset, width, position});
    Loads& loads = entry->second;
    if (!is_new) return loads;
    if (net == signal_ && offset == position) return loads = {{width, editor_.constant(false), {}}};
    if (net != signal_ && may_hold_.contains(net.id))
      loads = through(*editor_.driver(net), offset, width, position);
    if (std::ranges::all_of(loads, [&](const Load& load) { return is_always(load); }))
      loads = {{width, editor_.constant(true), editor_.slice(net, offset, width)}};
    return loads;
  }

 private:
  bool is_always(const Load& load) const { return editor_.level(load.enable) == true; }

  Loads through(const Gate& gate, std::size_t offset, std::size_t width, std::size_t position) {
    if (gate.is_multiplexer()) return among_choices(gate, offset, width, position);
    if (gate.kind == "$dyn_insert") return around_element(gate, offset, width, position);
    if (gate.kind == "$extract")
      return find(gate.inputs.at(0), offset + gate.parameters.at(0), width, position);
    if (!gate.is_concatenation()) {
      const Net source = gate.inputs.at(0);
      return offset + width <= source.width ? find(source, offset, width, position) : Loads{};
    }
    Loads loads;
    std::size_t start = 0;
    for (const Net part : editor_.parts(gate.outputs.at(0))) {
      const std::size_t first = std::max(start, offset);
      const std::size_t end = std::min(start + part.width, offset + width);
      if (first < end) {
        const Loads& more = find(part, first - start, end - first, position + first - offset);
        loads.insert(loads.end(), more.begin(), more.end());
      }
      start += part.width;
    }
    return loads;
  }

  /// The same loads, cut into these pieces, each of which lies within one of them.
  Loads cut(const Loads& loads, const std::set<std::size_t>& ends) {
    Loads pieces;
    auto load = loads.begin();
    std::size_t start = 0;
    std::size_t done = 0;
    for (const std::size_t end : ends) {
      if (done == start + load->width) start += load++->width;
      const Net data =
          load->data.id == 0 ? Net{} : editor_.slice(load->data, done - start, end - done);
      pieces.push_back({end - done, load->enable, data});
      done = end;
    }
    return pieces;
  }

  Loads among_choices(const Gate& gate, std::size_t offset, std::size_t width,
                      std::size_t position) {
    std::vector<Loads> choices;
    std::set<std::size_t> ends;
    for (std::size_t i = 1; i < gate.inputs.size(); ++i) {
      std::size_t end = 0;
      for (const Load& load : choices.emplace_back(find(gate.inputs[i], offset, width, position)))
        ends.insert(end += load.width);
    }
    for (Loads& choice : choices) choice = cut(choice, ends);

    Loads loads;
    for (std::size_t piece = 0; piece < ends.size(); ++piece) {
      Net any_data;
      for (const Loads& choice : choices)
        if (choice[piece].data.id != 0) any_data = choice[piece].data;
      std::vector<Net> enables{gate.inputs[0]};
      std::vector<Net> data{gate.inputs[0]};
      for (const Loads& choice : choices) {
        enables.push_back(choice[piece].enable);
        data.push_back(choice[piece].data.id != 0 ? choice[piece].data : any_data);
      }
      loads.push_back({choices[0][piece].width, editor_.repeat(gate, std::move(enables)),
                       editor_.repeat(gate, std::move(data))});
    }
    return loads;
  }

  /// For `v(i) <= x`, each bit has an enable of its own.
  Loads around_element(const Gate& gate, std::size_t offset, std::size_t width,
                       std::size_t position) {
    const auto alone = [&](Net element) {
      return editor_.repeat(gate,
                            {editor_.constant(false, gate.width()), element, gate.inputs.at(2)});
    };
    const Net hits = alone(editor_.constant(true, gate.inputs.at(1).width));
    const Net elements = alone(gate.inputs[1]);
    std::set<std::size_t> ends;
    for (std::size_t end = 1; end <= width; ++end) ends.insert(end);
    Loads loads = cut(find(gate.inputs[0], offset, width, position), ends);
    for (std::size_t i = 0; i < width; ++i) {
      const Net hit = editor_.slice(hits, offset + i, 1);
      const Net element = editor_.slice(elements, offset + i, 1);
      loads[i].enable = editor_.either(loads[i].enable, hit);
      loads[i].data = loads[i].data.id == 0 ? element : editor_.choose(hit, loads[i].data, element);
    }
    return loads;
  }

  NetlistEditor& editor_;
  Net signal_;
  NetIds may_hold_;
  std::map<std::tuple<std::uint32_t, std::size_t, std::size_t, std::size_t>, Loads> found_;
};

/// Where the choices of a `case` cover every value of 0s and 1s, `when others` is never taken, and
/// so it makes no latch.
void drop_unreachable_others(Gate& selection, NetlistEditor& editor) {
  std::vector<const Gate*> tests;
  for (std::vector<Net> pending{selection.inputs.at(0)}; !pending.empty();) {
    const Gate* gate = editor.driver(pending.back());
    pending.pop_back();
    if (gate != nullptr && (gate->is_concatenation() || gate->kind == "$or"))
      pending.insert(pending.end(), gate->inputs.begin(), gate->inputs.end());
    else if (gate != nullptr && gate->kind == "$eq")
      tests.push_back(gate);
  }
  std::set<std::string> values;
  for (const Gate* test : tests) {
    const Gate* choice = editor.driver(test->inputs.at(1));
    const std::optional<std::string> bits =
        choice != nullptr ? constant_bits(*choice) : std::nullopt;
    if (bits && test->inputs[0] == tests[0]->inputs[0] &&
        bits->find_first_not_of("01") == std::string::npos)
      values.insert(*bits);
  }
  if (values.empty() || values.begin()->size() >= 32 ||
      values.size() < std::size_t{1} << values.begin()->size())
    return;
  std::vector<Net> inputs = selection.inputs;
  inputs.at(1) = inputs.back();
  editor.set_inputs(selection, std::move(inputs));
}

class RegisterFinder {
 public:
  explicit RegisterFinder(NetlistEditor& editor) : editor_(editor), edges_(editor) {}

  void infer() {
    for (Gate* memory :
         editor_.gates_where([](const Gate& gate) { return gate.kind == "$memory"; }))
      clock_writes(*memory);
    std::vector<Part> copies;
    for (Gate* signal : editor_.gates_where(
             [](const Gate& gate) { return gate.is_signal() && gate.kind != "$nop"; })) {
      if (signal->width() > 0) infer_signal(*signal, copies);
    }
    // A variable that is assigned at an edge may be copied after the `end if`. Any other signal
    // that is assigned both at an edge and between edges is no register.
    for (const Part& copy : copies)
      if (edges_.behind(copy.value, registered_).empty())
        editor_.replace(*editor_.driver(copy.placeholder), edges_.between_edges(copy.value));
  }

 private:
  /// A part of a signal that depends on an edge, although it never keeps its value.
  struct Part {
    Net value;
    Net placeholder;
  };

  void clock_writes(Gate& memory) {
    std::vector<Net> inputs = memory.inputs;
    for (std::size_t edge = 1; edge < inputs.size(); edge += kInputsOfWrite)
      for (std::size_t i = edge + 1; i < edge + kInputsOfWrite; ++i)
        inputs[i] = edges_.at_edge(inputs[i], inputs[edge]);
    editor_.set_inputs(memory, std::move(inputs));
  }

  void infer_signal(Gate& signal, std::vector<Part>& copies) {
    std::vector<Net> parts = editor_.parts(signal.inputs.at(0));
    if (parts.empty() || parts[0].id == 0) return;
    for (const Net part : parts) edges_.between_edges(part);  // The finder must know these gates.
    LoadFinder finder(editor_, signal.outputs[0]);
    const std::vector<Net> before = parts;
    std::size_t position = 0;
    for (Net& part : parts) {
      const Gate* source = editor_.driver(part);
      editor_.set_place(source != nullptr && source->place.line > 0 ? source->place : signal.place);
      const Loads& loads = finder.find(edges_.between_edges(part), 0, part.width, position);
      if (loads.size() != 1 || editor_.level(loads[0].enable) != true) {
        part = storage(signal, part, position, loads);
      } else if (edges_.between_edges(part) != part) {
        part = copies.emplace_back(Part{part, editor_.add("$nop", {part}, part.width)}).placeholder;
      }
      position += part.width;
    }
    if (parts == before) return;
    std::vector<Net> inputs = signal.inputs;
    inputs[0] = editor_.join(std::move(parts));
    editor_.set_inputs(signal, std::move(inputs));
  }

  Net storage(const Gate& signal, Net value, std::size_t position, const Loads& loads) {
    const std::vector<Net> edges = edges_.changing(value);
    if (edges.size() > 1) return editor_.add("$mdff", {}, value.width);
    registered_.insert(value.id);
    std::vector<Net> pieces;
    std::size_t offset = 0;
    for (const Load& load : loads) {
      const Net initial = signal.inputs.size() > 1
                              ? editor_.slice(signal.inputs[1], position + offset, load.width)
                              : editor_.constant(false, load.width);
      pieces.push_back(edges.empty() ? latch(load, initial)
                                     : flip_flop(edges[0], value, offset, load, initial));
      offset += load.width;
    }
    return editor_.join(std::move(pieces));
  }

  Net latch(const Load& load, Net initial) {
    if (const std::optional<bool> level = editor_.level(load.enable))
      return *level ? load.data : initial;
    // A latch starts at 0, so it holds the difference from the initial value.
    const auto flipped = [&](Net net) { return editor_.add("$xor", {net, initial}, load.width); };
    const Net zero = editor_.constant(false, load.width);
    return flipped(editor_.add("$dlatch", {flipped(load.data), load.enable, zero}, load.width));
  }

  Net flip_flop(Net edge, Net value, std::size_t offset, const Load& load, Net initial) {
    if (editor_.level(load.enable) == true) return load.data;
    Net next = edges_.at_edge(value, edge);
    const Gate* last = editor_.driver(next);
    if (last != nullptr && last->kind == "$mux2" && last->inputs.at(0) == load.enable)
      next = last->inputs.at(1);  // The load overrides the other choice.
    next = editor_.slice(next, offset, load.width);
    if (editor_.level(load.enable) == false)
      return editor_.add("$dff", {edge, next, initial}, load.width);
    return editor_.add("$adff", {edge, next, load.enable, load.data, initial}, load.width);
  }

  NetlistEditor& editor_;
  ClockEdges edges_;
  NetIds registered_;  // The values of which flip-flops have been made.
};

}  // namespace

void infer_registers(NetlistEditor& editor) {
  for (Gate* selection : editor.gates_where([](const Gate& gate) { return gate.kind == "$pmux"; }))
    drop_unreachable_others(*selection, editor);
  RegisterFinder(editor).infer();
}

}  // namespace gamechip::hdl::vhdl
