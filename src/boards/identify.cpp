#include "boards/identify.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr int kOdds = 6;
constexpr int kPinsToSettleDoubt = 8;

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
  bool uses_an_input = false;

  using Rank = std::tuple<int, int, bool>;
  /// Greater is better.
  Rank rank() const { return {agreeing - disagreeing, on_parts, uses_an_input}; }
};

/// Whether the design has a clock, but none on an oscillator or on a contact that steps it by hand.
bool is_clock_astray(const Board& board, const std::vector<Assignment>& assignments,
                     bool is_its_part) {
  bool is_astray = false;
  for (const Assignment& assignment : assignments) {
    const Pin* pin = board.at_ball(assignment.ball);
    const std::string name = to_lower(assignment.port);
    const bool is_clock =
        name.find("clk") != std::string::npos || name.find("clock") != std::string::npos;
    if (pin == nullptr) {
      is_astray |= is_clock && !is_its_part;  // With the right part, it is a slip of the hand.
    } else if (pin->group == kOscillatorGroup || (is_clock && is_contact(pin->kind))) {
      return false;
    } else {
      is_astray |= is_clock;
    }
  }
  return is_astray;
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
    if (pin == nullptr || (is_bus && bits_in_group[{assignment.port, pin->group}] == 1)) {
      ++agreement.disagreeing;
    } else if (is_bus || pin->kind != Kind::kOther) {
      ++agreement.agreeing;
      if (pin->kind != Kind::kHeader) ++agreement.on_parts;
      agreement.uses_an_input |= is_input(pin->kind);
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
  std::pair<bool, Agreement::Rank> best_rank;
  for (const Board& board : built_in_boards()) {
    if (!takes_format(board.family, pins.format)) continue;
    const Agreement agreement = agreement_of(board, pins.assignments);
    const bool is_its_part = has_part(board, part);
    const auto [agreeing, disagreeing, on_parts, uses_an_input] = agreement;

    // Without the right part number, the pins must agree but for one slip and a small share. People
    // do leave the wrong part in a project, so another part only calls for more evidence.
    const bool pins_agree = is_its_part
                                ? agreeing >= disagreeing
                                : agreeing > disagreeing && agreeing >= kOdds * (disagreeing - 1);
    const bool is_in_doubt =
        (!is_its_part && !part.empty()) || is_clock_astray(board, pins.assignments, is_its_part);
    if (!pins_agree || (is_in_doubt && on_parts < kPinsToSettleDoubt)) continue;

    const std::pair rank{is_its_part, agreement.rank()};
    if (!best.empty() && rank < best_rank) continue;
    if (rank > best_rank) best.clear();
    best.push_back(&board);
    best_rank = rank;
  }
  return best;
}

}  // namespace gamechip::boards
