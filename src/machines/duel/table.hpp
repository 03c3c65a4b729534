// The table of a solved game whose chip has one socket, as tic-tac-toe and Nim are.
#pragma once

#include <array>
#include <memory>
#include <utility>

#include "arena/records/replay.hpp"
#include "devices/catalog.hpp"
#include "machines/duel/game_tracker.hpp"
#include "machines/seating.hpp"
#include "machines/settings_on_board.hpp"
#include "machines/table.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::duel {

/// The id of the action that starts a new game.
inline constexpr std::string_view kNewGame = "new";

/// The chip must have the strap `by_hand`, which lets the controls make the machine's moves too.
template <SolvedGame G, std::derived_from<GameTracker<G>> GameScribe>
class Table : public gamechip::Table, public SettingsOnBoard {
 public:
  sim::Board& board() final { return board_; }
  std::size_t moves_made() const final { return tracker_.turns().size(); }

  sim::Inspector inspector() const final {
    sim::Inspector inspector = inspect_chip();
    if (plugged_ != nullptr) {
      inspector.blocks.push_back(sim::whole_circuit(*plugged_, "player", "Player: " + machine_));
    }
    return inspector;
  }

  Guide guide() const final {
    Guide guide;
    if (is_over()) {
      guide.prompt = tracker_.sides().announce(tracker_.game().result()) + summarise_slips();
    } else if (person_to_move()) {
      guide.can_hint = true;
      advise_move(guide);
    } else {
      guide.prompt = "It is the machine's turn.";
      guide.warning = socket_warning();
    }
    complete(guide);
    for (const Turn& turn : tracker_.turns()) guide.log.push_back(explain(turn));
    return guide;
  }

  Record record() final {
    Record record{std::string(G::kName), tracker_.game().setup()};
    for (const Turn& turn : tracker_.turns()) record.moves.push_back(G::notation(turn.move));
    tracker_.sides().note_in(record, machine_);
    return record;
  }

  /// Unless the record says who began, a person who plays the machine gets the next move.
  void load(const Record& record) final {
    const G end = end_of<G>(record);
    const bool second_starts = second_started(record).value_or(
        !tracker_.sides().two_people && end.result() == Result::kUnfinished &&
        end.to_move() == Seat::kSecond);

    board_.strap("by_hand", 1);
    set_up(start_of<G>(record), second_starts);
    for (const std::string& move : record.moves) sim::perform(board_, plan(move));
    board_.strap("by_hand", 0);
  }

  void read_back(Settings& settings) const override { tracker_.sides().note_in(settings); }

 protected:
  Table(std::unique_ptr<sim::Circuit> chip, std::int64_t clock_hz, const sim::Wiring& wiring,
        const Settings& settings)
      : board_(std::move(chip), clock_hz),
        tracker_(board_.attach<GameScribe>(board_.chip())),
        machine_(settings.get("player")) {
    board_.bounce().random = Random(settings.seed.value_or(0));
    devices::mount_all(board_, wiring);
  }

  template <class SeatedPlayer>
  void seat(std::unique_ptr<Player<G>> player, const Settings& settings) {
    const Random seeds(settings.choose_seed().value_or(0), 1);
    plugged_ = seat_player<SeatedPlayer>(board_, SeatedPlayer::socket(), std::move(player), seeds);
  }

  const sim::Board& board() const { return board_; }
  GameScribe& tracker() const { return tracker_; }
  bool is_over() const { return tracker_.game().result() != Result::kUnfinished; }

  bool person_to_move() const {
    return !tracker_.sides().is_machine(tracker_.game().to_move()) ||
           board_.chip().signal("by_hand").high();
  }

  /// A fact for each side, with what marks it on the board.
  std::vector<Guide::Fact> side_facts(const std::array<const char*, 2>& marks) const {
    const G& game = tracker_.game();
    std::vector<Guide::Fact> facts;
    for (const int player : {1, 2}) {
      const Seat seat = tracker_.sides().seat_of(player);
      facts.push_back({tracker_.sides().name(seat), marks.at(player - 1),
                       is_over() ? game.result() == win_for(seat) : game.to_move() == seat});
    }
    return facts;
  }

  /// Throws IllegalMove if it is the machine's turn.
  void require_a_person() const {
    if (!is_over() && !person_to_move()) throw IllegalMove("it is the machine's turn");
  }

  virtual sim::Inspector inspect_chip() const = 0;
  /// The prompt and the moves, on a person's turn.
  virtual void advise_move(Guide& guide) const = 0;
  /// The facts and the other actions, at any time.
  virtual void complete(Guide& guide) const = 0;
  /// Throws Forfeit if the chip is ignoring what the machine player says.
  virtual void check_decision() const = 0;
  /// Brings a chip that has just been switched on to the start of a game.
  virtual void set_up(const G& start, bool second_starts) = 0;

 private:
  using Turn = typename GameTracker<G>::Turn;

  static std::string_view what_was_lost(const Turn& turn) {
    return turn.before == Outcome::kWin ? "a win" : "the draw";
  }

  std::string explain(const Turn& turn) const {
    std::string line =
        fmt::format("{} took {}.", tracker_.sides().name(turn.seat), describe(turn.move));
    if (turn.better.empty()) return line;
    return fmt::format("{} That threw away {}; taking {} would have kept it.", line,
                       what_was_lost(turn), describe_any(turn.better));
  }

  /// The last slips, which are those that settled the game.
  std::string summarise_slips() const {
    constexpr int kMost = 2;
    std::string text;
    int told = 0;
    for (std::size_t number = moves_made(); number > 0 && told < kMost; --number) {
      const Turn& turn = tracker_.turns()[number - 1];
      if (turn.better.empty()) continue;
      text.insert(0, fmt::format(" Move {} ({}) threw away {}.", number, describe(turn.move),
                                 what_was_lost(turn)));
      ++told;
    }
    return text;
  }

  /// Why the machine's turn is not ending.
  std::string socket_warning() const {
    const Duration waited = tracker_.time_deciding(board_.now());
    if (waited == Duration::zero()) return "";
    try {
      check_decision();
    } catch (const Forfeit& fault) {
      return fmt::format("The chip is ignoring {}'s decision: {}.", machine_, fault.what());
    }
    const auto seconds = waited / std::chrono::seconds(1);
    return seconds < 5 ? "" : fmt::format("{} has given no decision in {} s.", machine_, seconds);
  }

  sim::Board board_;
  GameScribe& tracker_;
  std::string machine_;
  const sim::Circuit* plugged_ = nullptr;
};

}  // namespace gamechip::duel
