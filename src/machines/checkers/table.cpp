#include "machines/checkers/table.hpp"

#include <algorithm>

#include "arena/records/replay.hpp"
#include "circuits/checkers_engine.hpp"
#include "games/checkers/fen.hpp"
#include "machines/checkers/driver.hpp"
#include "machines/checkers/guide_writer.hpp"
#include "machines/checkers/probes.hpp"
#include "machines/checkers/problem.hpp"
#include "machines/checkers/real_board_guide.hpp"
#include "machines/checkers/referee_watch.hpp"
#include "machines/person.hpp"
#include "sim/script_runner.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

/// The field of a record that holds the time setting of a game whose clocks UNTIMED has stopped.
constexpr const char* kStoppedClocksField = "stopped_clocks";

std::string time_setting(Duration allowance) { return allowance == 2min ? "2min" : "10min"; }

/// Gives the host a turn in each frame of the USB, for as long as it has anything to do.
class UsbCable final : public sim::Component {
 public:
  UsbCable(const Chip& chip, Host& host) : chip_(chip), host_(host) {}

  Duration update(Duration now) override {
    constexpr Duration kUsbFrame = 1ms;
    if (!chip_.has_bytes() && !host_.busy()) return sim::kNever;
    if (now >= next_frame_) {
      next_frame_ = now + kUsbFrame;
      host_.poll(now);
    }
    return next_frame_;
  }

 private:
  const Chip& chip_;
  Host& host_;
  Duration next_frame_{};
};

Host::Options host_options(const Settings& settings, const Roster<Game>& roster) {
  Host::Options options{.player_name = settings.get("player")};
  if (const std::string& fen = settings.get("fen"); !fen.empty()) options.start = parse_fen(fen);
  if (options.player_name == kNoPlayer) return options;

  const std::uint64_t seed = settings.choose_seed().value_or(0);
  options.background_player = std::make_unique<BackgroundPlayer>(
      roster.make(PlayerSpec(options.player_name)), seed, settings.real_time);
  return options;
}

/// Gives a game the notes of an earlier state of it. Who played and how it ended hold only until
/// play goes on, and a comment only while its move stands.
Record with_notes_of(Record earlier, const Record& game) {
  if (game.moves != earlier.moves ||
      Host::was_lost_on_time(game) != Host::was_lost_on_time(earlier)) {
    for (const char* field : {"first", "second", "result", "termination", "reason", "plyCount"}) {
      earlier.extra.erase(field);
    }
  }
  for (const auto& field : game.extra.items()) {
    if (!earlier.extra.contains(field.key())) earlier.extra[field.key()] = field.value();
  }

  const auto shared = std::ranges::mismatch(game.moves, earlier.moves).in1 - game.moves.begin();
  auto& comments = earlier.commentary.by_move;
  comments.erase(comments.lower_bound(shared), comments.end());
  return {game.game, game.setup, game.moves, earlier.extra, earlier.commentary};
}

}  // namespace

Table::Table(const Settings& settings, const Roster<Game>& roster)
    : chip_(settings), host_(chip_, host_options(settings, roster)) {
  sim::Board& board = chip_.board();
  if (const auto question = question_of(PlayerSpec(host_.player_name()))) {
    engine_ = &board.attach<EngineSocket>(
        board, settings.circuit("checkers_engine", circuits::checkers_engine), *question);
    board.attach<RefereeWatch>(chip_, host_);
  }
  board.attach<UsbCable>(chip_, host_);
  board.bounce().random = Random(settings.seed.value_or(0));
  board.operate("WHITE", settings.get("side") == "white");
  set_time_switches(settings.get("time"));
  await("start", [this] { return chip_.state() > State::kNewGame; });
  if (settings.get("camera") == "on") {
    real_board_ =
        &board.attach<RealBoard>(chip_, host_, settings.circuit("checkers_camera", camera_circuit));
  }
}

sim::Inspector Table::inspector() const {
  sim::Inspector inspector = inspect_chip(chip_.board().chip());
  if (engine_ != nullptr) inspect_search(chip_.board().chip(), engine_->engine(), inspector);
  return inspector;
}

Guide Table::guide() const {
  Guide guide = guide_for(chip_, host_);
  if (real_board_ != nullptr && chip_.state() == State::kPerson && !chip_.edited())
    advise_on_real_board(guide, *real_board_, host_);
  return guide;
}

std::string Table::take_sensed_action() {
  const std::optional<Move> move = real_board_ != nullptr ? real_board_->take_move() : std::nullopt;
  return move ? to_string(*move) : "";
}

sim::Script Table::plan(std::string_view action) const {
  if (real_board_ != nullptr && real_board_->act(action)) return sim::Script();
  const std::optional<Stroke> stroke = Stroke::from_action(action);
  if (!stroke) picked_.reset();
  if (action == kNewGame) return driver::new_game(chip_, side_on_switch());
  if (action == kChangeSides) return driver::new_game(chip_, other(chip_.person()));
  if (action == kTakeBack) {
    if (!can_take_back(chip_, host_)) throw IllegalMove("no move can be taken back now");
    return driver::take_back(chip_);
  }

  if (chip_.state() == State::kOver) throw IllegalMove("the game is over");
  if (chip_.state() != State::kPerson) throw IllegalMove("it is not your turn");
  const Game& game = host_.game();
  if (action == kFollowSolution) {
    const std::optional<Move> move = host_.solution_move();
    if (!move) throw IllegalMove("no solution goes on from here");
    return driver::make_move(chip_, game.position(), *move);
  }
  if (stroke) return driver::follow(chip_, game.position(), *stroke, picked_);
  return driver::make_move(chip_, game.position(), game.parse(action));
}

Table::HintJob Table::hint() const {
  return [game = host_.game()](std::stop_token stop) { return hint_for(game, std::move(stop)); };
}

Record Table::record() {
  // The chip has cleared its board and its clocks, though the host still has the last game.
  if (chip_.state() <= State::kNewGame) throw Failure("no game has begun yet");
  Record record =
      loaded_as_ == host_.games_begun() ? with_notes_of(loaded_, host_.record()) : host_.record();
  if (const std::optional<Game>& solution = host_.solution()) note_solution(record, *solution);
  if (const std::optional<Duration> allowance = host_.allowance(); allowance && untimed_is_on()) {
    record.extra[kStoppedClocksField] = time_setting(*allowance);
  }
  return record;
}

void Table::load(const Record& record) {
  const Game game = end_of<Game>(record);
  loaded_ = record;
  // A file may spell a capture in another way.
  std::ranges::transform(game.moves(), loaded_.moves.begin(), Game::notation);

  // The chip gives a game clocks only if UNTIMED is off as it begins.
  const bool clocks_stopped = loaded_.extra.erase(kStoppedClocksField) > 0 && untimed_is_on();
  if (clocks_stopped) set_time_switches(string_field(record.extra, kStoppedClocksField));

  if (host_.player_name() != kNoPlayer && is_problem(record, game) && !game.moves().empty()) {
    play_in(Game(game.positions().front()), solver_of(record, game), false);
    host_.follow(game);
    // Even an attempt that repeats the solution must be saved as the person's game.
    for (const char* seat : {"first", "second"}) loaded_.extra.erase(seat);
  } else {
    play_in(game, side_to_take(record, game), Host::was_lost_on_time(record));
    host_.follow(noted_solution(record));
  }
  if (clocks_stopped) board().operate("UNTIMED", true);
  loaded_as_ = host_.games_begun();
  if (real_board_ != nullptr) real_board_->start_again();
}

void Table::play_in(const Game& game, Seat person, bool ends_on_time) {
  host_.rehearse(game);
  sim::perform(board(), driver::new_game(chip_, person));
  const bool untimed = untimed_is_on();
  board().operate("UNTIMED", true);  // It stops the clocks while the moves go in.

  const auto at_rest = [&] {
    if (chip_.state() == State::kComputer) {
      return host_.game().to_move() != host_.person() && moves_made() == game.moves().size();
    }
    return chip_.state() == State::kPerson || chip_.state() == State::kOver;
  };
  for (await("start", at_rest); moves_made() < game.moves().size(); await("answer", at_rest)) {
    const std::size_t ply = moves_made();
    sim::perform(board(), plan(to_string(game.moves()[ply])));
    if (moves_made() == ply)
      throw Failure("the chip did not take {}", to_string(game.moves()[ply]));
  }
  if (ends_on_time && chip_.state() != State::kOver) {
    write_clocks(chip_, game.to_move() == person ? "00:00 00:01" : "00:01 00:00");
    await("end the game", [this] { return chip_.state() == State::kOver; });
  }
  board().operate("UNTIMED", untimed);
  host_.rehearse(std::nullopt);
}

/// A digit for each square, as the chip has them. A FEN could not hold every edit.
std::string Table::partial_turn() const {
  if (!chip_.edited() || host_.game().to_move() != host_.person()) return "";
  if (chip_.pieces() == to_chip(host_.game().position(), chip_.person())) return "";
  std::string digits;
  for (const ChipPiece piece : chip_.pieces()) digits += std::to_string(static_cast<int>(piece));
  return digits;
}

void Table::resume_turn(std::string_view partial_turn) {
  ChipBoard pieces{};
  if (partial_turn.size() != pieces.size() ||
      partial_turn.find_first_not_of("01234") != std::string_view::npos) {
    throw InputError("{} is not a board of {} digits", quote(partial_turn), pieces.size());
  }
  std::ranges::transform(partial_turn, pieces.begin(),
                         [](char digit) { return static_cast<ChipPiece>(digit - '0'); });
  const Position edited = from_chip(pieces, chip_.person(), chip_.person());
  sim::perform(board(), driver::edit(chip_, host_.game().position(), edited));
}

bool Table::persons_clock_runs() const {
  return chip_.state() == State::kPerson && clocks_run(chip_);
}

Verdict Table::observe() {
  const driver::Observation seen = driver::observe(board());
  return {.moves = moves_made(), .result = seen.result, .state = Game(seen.position).state()};
}

void Table::read_back(Settings& settings) const {
  settings.set("side", to_lower(colour_of(chip_.person())));
  // BLITZ counts only at a reset, but UNTIMED also stops the clocks of a game in progress.
  const std::optional<Duration> allowance = host_.allowance();
  settings.set("time", allowance && !untimed_is_on() ? time_setting(*allowance) : "none");
}

void Table::set_time_switches(std::string_view time) {
  board().operate("BLITZ", time == "2min");
  board().operate("UNTIMED", time == "none");
}

bool Table::untimed_is_on() const { return chip_.board().read("UNTIMED") == "on"; }

Seat Table::side_on_switch() const { return chip_.board().read("WHITE") == "on" ? kWhite : kBlack; }

/// Against an engine, the person goes on with their own side of a saved game. They have the move
/// in a problem, and in a game that has its result, which the engine must not spoil.
Seat Table::side_to_take(const Record& record, const Game& game) const {
  if (host_.player_name() == kNoPlayer) return side_on_switch();
  if (const std::optional<Seat> seat = seat_of_person(record)) return *seat;
  const bool adjudged = game.result() == Result::kUnfinished && noted_ending(record);
  return is_problem(record, game) || adjudged ? game.to_move() : side_on_switch();
}

void Table::await(std::string_view what, const std::function<bool()>& condition) {
  for (const Duration end = board().now() + 1s; !condition(); board().run_for(1ms)) {
    if (board().now() > end) throw Failure("the chip did not {}", what);
  }
}

}  // namespace gamechip::checkers
