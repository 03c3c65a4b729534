// The program on the far side of the FIFO: it keeps the game, judges the person's boards, and
// answers with the engine's moves. The simulator and `gamechip link` run the same one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "machines/checkers/link/background_player.hpp"
#include "machines/checkers/link/frames.hpp"

namespace gamechip {
struct Record;
}

namespace gamechip::checkers {

class Host {
 public:
  struct Options {
    std::string player_name;
    std::unique_ptr<BackgroundPlayer>
        background_player;               ///< Without one, the computer never moves.
    Position start = Position::start();  ///< Of each new game.
    /// Is told each thing that happens, in a sentence, once the game shows it.
    std::function<void(const std::string&)> listener;
  };

  /// The port must outlive the host.
  Host(Port& port, Options options) : port_(port), options_(std::move(options)) {}

  /// Reads, decides and writes whatever it can without waiting. `now` is on any steady clock.
  /// Throws Failure if the port fails, the player forfeits or the chip is of another kind.
  void poll(Duration now);
  /// Whether a poll may have work to do even if the chip sends nothing.
  bool busy() const;
  /// When the last sound request came.
  Duration last_heard() const { return last_heard_; }

  // For a chip whose own referee answers its requests.

  /// Whether only the host knows the answer to this request, or has given it already.
  bool must_answer(Request::Type type, std::uint64_t sequence) const;
  /// Forgets the request that it has, and all that the chip has sent.
  void stand_by();
  /// Follows the referee's answer. If the rules give another, it returns false, and takes the game
  /// up from the referee's board.
  bool witness(const Request& request, const Answer& answer);

  /// While there is a rehearsal, a new game starts where that game did, the computer makes its
  /// moves and no others, and no draw ends it early.
  void rehearse(std::optional<Game> game) { rehearsal_ = std::move(game); }

  /// In the present game, the computer replies as the solution does for as long as it can.
  void follow(std::optional<Game> solution) { solution_ = std::move(solution); }
  const std::optional<Game>& solution() const { return solution_; }
  /// The solution's next move, if the game has kept to it so far.
  std::optional<Move> solution_move() const { return next_move_in(solution_); }

  /// How many games have begun or been taken up. What follows is about the last.
  std::size_t games_begun() const { return games_begun_; }
  const Game& game() const { return game_; }
  Seat person() const { return person_; }
  /// The time that each side had at the start; nothing in an untimed game.
  std::optional<Duration> allowance() const { return allowance_; }
  const std::string& player_name() const { return options_.player_name; }
  Result result() const;
  /// Whether the person has made a move.
  bool can_take_back() const;
  /// How it ended, in a sentence; empty if it has not.
  std::string ending() const;
  /// Why the last request changed nothing; empty if it did.
  const std::string& refusal() const { return refusal_; }
  Record record() const;
  /// Whether a record ends as record() writes a loss on time.
  static bool was_lost_on_time(const Record& record);

 private:
  void take(const Request& request);
  void act_on(const Request& request);
  void begin_game(const Position& start, Seat person);
  void catch_up_with(const Request& request);
  void judge(const Position& edited);
  void take_back();
  void try_to_move(Duration now);
  void play(Move move);
  std::optional<Move> next_move_in(const std::optional<Game>& line) const;
  std::optional<Move> rehearsed_move() const { return next_move_in(rehearsal_); }
  void answer();
  void tell(const std::string& news) const;

  Port& port_;
  Options options_;
  Deframer deframer_;
  std::optional<Request> request_;  // The latest.
  Bytes answer_;                    // To that request; empty while the computer thinks.
  Bytes unsent_;
  Duration last_heard_{};

  std::optional<Game> rehearsal_;
  std::optional<Game> solution_;
  std::optional<Duration> allowance_;
  std::size_t games_begun_ = 0;
  Game game_;
  Seat person_ = kBlack;
  bool out_of_time_ = false;  // The side to move is.
  std::string refusal_;
};

}  // namespace gamechip::checkers
