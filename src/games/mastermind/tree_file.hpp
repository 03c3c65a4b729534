// A strategy as a file of JSON Lines: a header, then a line for each guess, parents first.
//
//   {"version":1,"game":"mastermind","pegs":4,"colors":7,"repeats":false,"strategy":"optimal",...}
//   {"hints":[],"guess":"1234"}
//   {"hints":[[0,1]],"guess":"2567"}
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/mastermind/tree.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip::mastermind {

inline constexpr std::uint64_t kTreeFileVersion = 1;
inline constexpr std::size_t kMaxTreeDepth = 64;

struct TreeFile {
  Rules rules;
  std::string strategy;
  StrategyTree tree;
  // What the file says of itself. Only replay_tree() shows whether it is true.
  std::optional<std::uint64_t> total;
  std::optional<std::uint64_t> worst;
};

/// Passes each line, without its line break, to `write_line`.
void write_tree_file(const TreeFile& file, const std::function<void(std::string_view)>& write_line);

/// Throws an InputError that names the line.
TreeFile read_tree_file(LineReader& lines);

}  // namespace gamechip::mastermind
