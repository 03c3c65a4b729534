#include "hdl/schedule/flip_flop_word.hpp"

#include <map>
#include <utility>

namespace gamechip::hdl {

std::vector<FlipFlopWord> take_flip_flop_words(Netlist& netlist) {
  std::map<Bit, Bit> inverses{{kZero, kOne}, {kOne, kZero}};
  const auto inverse = [&](Bit bit) {
    const auto [found, is_new] = inverses.try_emplace(bit);
    if (is_new) found->second = netlist.add_cell("$not", 1, {bit}).front();
    return found->second;
  };

  std::vector<FlipFlopWord> words;
  std::size_t number = 0;
  for (const Netlist::FlipFlop& each : std::exchange(netlist.flip_flops, {})) {
    if (std::exchange(number, each.word) != each.word || words.empty() ||
        words.back().q.size() == kWordBits) {
      words.push_back(
          {.clock = each.clock, .load = each.reset_level ? each.reset : inverse(each.reset)});
    }
    FlipFlopWord& word = words.back();
    word.initial |= std::uint64_t{each.initial ? 1U : 0U} << word.q.size();
    word.q.push_back(each.q);
    word.d.push_back(is_constant(each.clock.bit) ? each.q : each.d);
    word.loaded.push_back(each.reset_value);
  }
  return words;
}

}  // namespace gamechip::hdl
