#include "boards/identify.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

bool takes_format(Family family, PinFormat format) {
  switch (format) {
    case PinFormat::kXdc: return family == Family::kXilinx7;
    case PinFormat::kUcf: return family == Family::kXilinx7 || family == Family::kSpartan;
    case PinFormat::kQsf: return family == Family::kIntel;
    case PinFormat::kPcf: return family == Family::kIce40;
    case PinFormat::kCst: return family == Family::kGowin;
    case PinFormat::kTinyTapeout: return family == Family::kTinyTapeout;
  }
  return false;
}

/// How well a pin file agrees with a board.
///
/// A large board has most of its package's pins, so having a pin says little. What tells boards
/// apart is that a designer's choices make sense on the right one: the clock is on an oscillator,
/// the bits of a bus go to one part, and single ports go to the parts that people use.
struct Agreement {
  int agreeing = 0;
  int disagreeing = 0;
  int on_parts = 0;  ///< The agreeing pins that are not on headers.

  /// Greater is better.
  std::pair<int, int> rank() const { return {agreeing - disagreeing, on_parts}; }
};

bool is_named_as_clock(const Assignment& assignment) {
  const std::string name = to_lower(assignment.port);
  return name.find("clk") != std::string::npos || name.find("clock") != std::string::npos;
}

Agreement agreement_of(const Board& board, const std::vector<Assignment>& assignments) {
  std::map<std::string, int> bits;                                   // By port.
  std::map<std::pair<std::string, std::string>, int> bits_in_group;  // By port and group.
  for (const Assignment& assignment : assignments) {
    ++bits[assignment.port];
    if (const Pin* pin = board.at_ball(assignment.ball))
      ++bits_in_group[{assignment.port, pin->group}];
  }

  Agreement agreement;
  for (const Assignment& assignment : assignments) {
    const Pin* pin = board.at_ball(assignment.ball);
    const bool is_bus = bits[assignment.port] > 1;
    if (pin == nullptr || (is_bus && bits_in_group[{assignment.port, pin->group}] == 1) ||
        (is_named_as_clock(assignment) && pin->kind == Kind::kLed)) {
      ++agreement.disagreeing;
    } else if (is_bus || pin->kind != Kind::kOther) {
      ++agreement.agreeing;
      if (pin->kind != Kind::kHeader) ++agreement.on_parts;
    }
  }
  return agreement;
}

}  // namespace

bool has_part(const Board& board, std::string_view part) {
  const std::string number = to_lower(trim(part));
  return number.starts_with(board.device) ||
         std::ranges::any_of(board.variants, [&](const auto& variant) {
           return number.starts_with(variant.second);
         });
}

std::vector<const Board*> identify_board(const PinFile& pins, std::string_view part) {
  if (part.empty()) part = pins.part;
  std::vector<const Board*> best;
  std::pair<bool, std::pair<int, int>> best_rank;
  for (const Board& board : built_in_boards()) {
    if (!takes_format(board.family, pins.format)) continue;
    const Agreement agreement = agreement_of(board, pins.assignments);
    const bool is_its_part = has_part(board, part);

    // The less that the part number speaks for the board, the more that its pins must. People do
    // leave the wrong part in a project, so another part does not rule a board out.
    const int odds = is_its_part ? 1 : part.empty() ? 2 : 8;
    if (agreement.agreeing < odds * agreement.disagreeing) continue;
    if (!is_its_part && agreement.agreeing < (part.empty() ? 1 : odds)) continue;

    const std::pair rank{is_its_part, agreement.rank()};
    if (!best.empty() && rank < best_rank) continue;
    if (rank > best_rank) best.clear();
    best.push_back(&board);
    best_rank = rank;
  }
  return best;
}

}  // namespace gamechip::boards
