#include "hdl/schedule/prescalers.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::size_t kMostLowBits = 6;
constexpr std::size_t kFewestUnusedBits = 3;
constexpr std::size_t kLongestChain = 4;

Bits slice(const Bits& bits, std::size_t begin, std::size_t end) {
  const auto part = std::span(bits).subspan(begin, end - begin);
  return {part.begin(), part.end()};
}

bool starts_with(const Bits& bits, const Bits& start) {
  return std::ranges::mismatch(start, bits).in1 == start.end();
}

class PrescalerSplitter {
 public:
  PrescalerSplitter(Netlist& netlist, std::span<const FlipFlopWord> words)
      : netlist_(netlist), drivers_(driving_cells(netlist)), readers_(reading_cells(netlist)) {
    for (const FlipFlopWord& word : words) {
      read_by_flip_flops_.insert(word.clock.bit);
      read_by_flip_flops_.insert(word.d.begin(), word.d.end());
    }
  }

  /// Leaves the low bits in the word, and returns the high bits.
  std::optional<FlipFlopWord> split(FlipFlopWord& word) {
    const std::vector<Link> chain = chain_to_adder(word.q, word.d, kLongestChain);
    const std::size_t low = chain.empty() ? 0 : low_bits(word.q, chain);
    if (low == 0) return std::nullopt;
    const Bit carry =
        netlist_.add_cell("$reduce_and", 1, slice(word.q, 0, low), Bits(low, kOne)).front();
    FlipFlopWord high = part_of(word, chain, low, word.q.size(), carry);
    word = part_of(word, chain, 0, low, kOne);
    return high;
  }

 private:
  struct Link {
    std::size_t cell = 0;
    bool is_by_b = false;  ///< For a multiplexer, the operand by which the count comes.
  };

  /// The cell that adds 1 to `q`, and the multiplexers from there to `value`; or nothing.
  std::vector<Link> chain_to_adder(const Bits& q, const Bits& value, std::size_t depth) const {
    const std::size_t number = drivers_[value.front()];
    if (number == kNoCell || !starts_with(netlist_.cells[number].y, value)) return {};
    const Netlist::Cell& cell = netlist_.cells[number];
    Bits one(q.size(), kZero);
    one.front() = kOne;
    if (cell.op->type == "$add" && ((starts_with(cell.a, q) && starts_with(cell.b, one)) ||
                                    (starts_with(cell.b, q) && starts_with(cell.a, one))))
      return {{number}};
    if (cell.select.size() != 1 || depth == 0) return {};
    for (const bool is_by_b : {false, true}) {
      std::vector<Link> chain =
          chain_to_adder(q, slice(is_by_b ? cell.b : cell.a, 0, q.size()), depth - 1);
      if (chain.empty()) continue;
      chain.push_back({number, is_by_b});
      return chain;
    }
    return {};
  }

  /// How many bits lie below the first gap among those that other logic uses; 0 if there is none.
  std::size_t low_bits(const Bits& q, const std::vector<Link>& chain) const {
    const auto is_used = [&](Bit bit) {
      return read_by_flip_flops_.contains(bit) ||
             std::ranges::any_of(readers_[bit], [&](std::size_t cell) {
               return std::ranges::count(chain, cell, &Link::cell) == 0;
             });
    };
    for (std::size_t low = 1; low <= kMostLowBits && low + kFewestUnusedBits <= q.size(); ++low) {
      if (is_used(q[low - 1]) &&
          std::ranges::none_of(slice(q, low, low + kFewestUnusedBits), is_used))
        return low;
    }
    return 0;
  }

  FlipFlopWord part_of(FlipFlopWord word, const std::vector<Link>& chain, std::size_t begin,
                       std::size_t end, Bit carry) {
    const std::size_t width = end - begin;
    word.q = slice(word.q, begin, end);
    word.loaded = slice(word.loaded, begin, end);
    word.initial = word.initial >> begin & ((std::uint64_t{1} << width) - 1);
    Bits one(width, kZero);
    one.front() = kOne;
    word.d = netlist_.add_cell("$add", width, word.q, one);
    if (carry != kOne) word.d = netlist_.add_cell("$mux", width, word.q, word.d, {carry});
    for (const auto& [number, is_by_b] : std::span(chain).subspan(1)) {
      const Netlist::Cell mux = netlist_.cells[number];
      word.d = netlist_.add_cell("$mux", width, is_by_b ? slice(mux.a, begin, end) : word.d,
                                 is_by_b ? word.d : slice(mux.b, begin, end), mux.select);
    }
    return word;
  }

  Netlist& netlist_;
  std::vector<std::size_t> drivers_;
  std::vector<std::vector<std::size_t>> readers_;
  std::set<Bit> read_by_flip_flops_;
};

}  // namespace

void split_prescalers(Netlist& netlist, std::vector<FlipFlopWord>& words) {
  PrescalerSplitter splitter(netlist, words);
  for (std::size_t i = 0, count = words.size(); i < count; ++i) {
    if (std::optional<FlipFlopWord> high = splitter.split(words[i]))
      words.push_back(*std::move(high));
  }
}

}  // namespace gamechip::hdl
