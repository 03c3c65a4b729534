// A machine that is switched on: its board, its players, and the game so far.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "machines/guide.hpp"
#include "sim/board.hpp"
#include "sim/inspector.hpp"
#include "sim/script.hpp"

namespace gamechip {

struct Record;
struct Verdict;

class Table {
 public:
  struct Hint {
    std::string text;
    std::vector<Guide::Mark> marks;
  };

  /// Works out a hint. It runs on a thread of its own, so it holds its own copy of the game.
  using HintJob = std::function<Hint(std::stop_token)>;

  virtual ~Table() = default;

  virtual sim::Board& board() = 0;
  virtual sim::Inspector inspector() const = 0;
  virtual Guide guide() const = 0;

  /// The presses that carry out one of the guide's actions, a typed move or a Stroke, from where
  /// the board stands now. Throws IllegalMove with the reason if that cannot be done.
  virtual sim::Script plan(std::string_view action) const = 0;

  /// An action for plan() that a sensor has seen the person make since the last call; or empty.
  virtual std::string take_sensed_action() { return ""; }

  /// Only while the guide says that it can hint. The hint holds until record() or
  /// hint_context() changes.
  virtual HintJob hint() const { return {}; }
  /// What a hint depends on besides the record, such as a turn that is half made.
  virtual std::string hint_context() const { return ""; }

  /// The moves of the present game, as the chip took them.
  virtual std::size_t moves_made() const = 0;
  /// The game so far, with who played and whose turn has begun. Throws Failure if none has begun.
  virtual Record record() = 0;

  /// On a table that has just been opened, plays a legal record through the pins, taking every
  /// seat, and then hands the seats to their players. Throws Failure if the chip does not follow.
  virtual void load(const Record& record) = 0;

  // A record holds whole moves only. The methods below let a panel restore the rest of a game.
  // Each setter comes after load(), takes its getter's text, and throws Error for any other.

  /// What a person has entered of a move that is not complete; empty if nothing.
  virtual std::string partial_turn() const { return ""; }
  virtual void resume_turn(std::string_view /*partial_turn*/) {}

  /// The time that each side has left; empty if the game has no clocks.
  virtual std::string clocks() const { return ""; }
  virtual void set_clocks(std::string_view /*clocks*/) {}

  /// Whether a person would lose on time by waiting.
  virtual bool persons_clock_runs() const { return false; }

  /// Reads the result and the state of the game off the devices alone, as a person would. This may
  /// press buttons and take simulated time, so no machine player may be about to move.
  virtual Verdict observe() = 0;
};

}  // namespace gamechip
