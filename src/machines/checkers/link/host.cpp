#include "machines/checkers/link/host.hpp"

#include <utility>

#include "arena/matches/ending.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/referee.hpp"
#include "machines/person.hpp"

namespace gamechip::checkers {
namespace {

constexpr const char* kOutOfTime = "out of time";
constexpr const char* kNothingToUndo = "no move to undo";

}  // namespace

void Host::poll(Duration now) {
  for (const std::uint8_t byte : port_.read()) {
    const std::optional<Bytes> frame = deframer_.add(byte);
    const std::optional<Request> request = frame ? decode_request(*frame) : std::nullopt;
    if (!request) continue;
    last_heard_ = now;
    // A repeat gets the same answer, and is never acted on again. It gets none while the FIFO is
    // too full for the last.
    if (request != request_) take(*request);
    if (unsent_.empty()) unsent_ = answer_.empty() ? encode_wait(*request) : answer_;
  }
  if (request_ && answer_.empty()) try_to_move(now);
  if (unsent_.empty()) return;
  const auto sent = static_cast<std::ptrdiff_t>(port_.write(unsent_));
  unsent_.erase(unsent_.begin(), unsent_.begin() + sent);
}

bool Host::busy() const {
  return !unsent_.empty() || (request_ && answer_.empty() && options_.background_player);
}

bool Host::must_answer(Request::Type type, std::uint64_t sequence) const {
  return rehearsal_ || (request_ && request_->sequence == sequence && !answer_.empty()) ||
         (type == Request::Type::kNewGame && options_.start != Position::start()) ||
         (type == Request::Type::kMove && solution_move());
}

void Host::stand_by() {
  port_.read();
  deframer_ = {};
  unsent_.clear();
  if (std::exchange(request_, std::nullopt) && options_.background_player)
    options_.background_player->cancel();
}

bool Host::witness(const Request& request, const Answer& answer) {
  // The referee keeps only so many boards.
  if (request.type == Request::Type::kTakeBack && answer.position == request.agreed) {
    refusal_ = kNothingToUndo;
    return true;
  }
  act_on(request);
  if (request.type == Request::Type::kMove) judge(answer.position);
  if (answer.position == game_.position()) {
    // A game that was loaded may have gone on past a draw, which a take-back does not look for.
    return answer.result == result() || request.type == Request::Type::kTakeBack;
  }
  begin_game(answer.position, request.person);
  return false;
}

void Host::take(const Request& request) {
  request_ = request;
  answer_.clear();
  unsent_.clear();
  if (options_.background_player) options_.background_player->cancel();
  act_on(request);
  if (request.type != Request::Type::kMove || result() != Result::kUnfinished) answer();
}

void Host::act_on(const Request& request) {
  using enum Request::Type;
  refusal_.clear();
  if (request.type != kNewGame) catch_up_with(request);
  switch (request.type) {
    case kNewGame:
      begin_game(rehearsal_ ? rehearsal_->positions().front() : options_.start, request.person);
      allowance_ = request.time_left;
      tell(fmt::format("A new game, with the person as {}.", colour_of(person_)));
      break;
    case kJudge: judge(request.edited); break;
    case kTakeBack: take_back(); break;
    case kTimeUp: out_of_time_ = true; break;
    case kMove: break;
  }
}

void Host::begin_game(const Position& start, Seat person) {
  ++games_begun_;
  game_ = Game(start);
  person_ = person;
  out_of_time_ = false;
  solution_.reset();
  if (options_.background_player) options_.background_player->new_game();
}

/// The chip's board is the true one. The host is a move ahead of it if a clock ran out while that
/// move was on its way, and knows nothing of it if the host has been restarted.
void Host::catch_up_with(const Request& request) {
  if (games_begun_ > 0 && request.person == person_) {
    if (request.agreed == game_.position()) return;
    if (!game_.moves().empty() && request.agreed == game_.positions().rbegin()[1]) {
      return game_.take_back();
    }
  }
  begin_game(request.agreed, request.person);
  tell(fmt::format("Taking up the chip's game at {}.", to_fen(request.agreed)));
}

void Host::judge(const Position& edited) {
  try {
    const Move move = move_between(game_.position(), edited);
    // A board cannot show which way round a king went.
    const std::optional<Move> meant = rehearsed_move();
    const Position& before = game_.position();
    play(meant && before.after(*meant) == before.after(move) ? *meant : move);
  } catch (const IllegalMove& illegal) {
    refusal_ = illegal.what();
  }
}

void Host::take_back() {
  if (!can_take_back()) {
    refusal_ = kNothingToUndo;
    return;
  }
  game_.take_back();
  if (game_.to_move() != person_) game_.take_back();
  tell("The person takes a move back.");
}

void Host::try_to_move(Duration now) {
  std::optional<Move> move = rehearsed_move();
  if (!rehearsal_ && options_.background_player) {
    move = options_.background_player->move(game_, request_->time_left, now, solution_move());
  }
  if (!move) return;
  play(*move);
  answer();
}

void Host::play(Move move) {
  const Seat mover = game_.to_move();
  game_.play(move);
  tell(fmt::format("{} plays {}.", colour_of(mover), to_string(move)));
}

std::optional<Move> Host::next_move_in(const std::optional<Game>& line) const {
  const std::size_t ply = game_.moves().size();
  const bool on_course =
      line && ply < line->moves().size() && line->positions()[ply] == game_.position();
  return on_course ? std::optional(line->moves()[ply]) : std::nullopt;
}

void Host::answer() {
  unsent_ = answer_ = encode_answer(*request_, {game_.position(), result(), refusal_});
  if (!refusal_.empty()) return tell(fmt::format("Refused: {}.", refusal_));
  if (result() != Result::kUnfinished) tell(ending());
}

void Host::tell(const std::string& news) const {
  if (options_.listener) options_.listener(news);
}

Result Host::result() const {
  if (out_of_time_) return win_for(other(game_.to_move()));
  return rehearsed_move() ? Result::kUnfinished : game_.result();
}

bool Host::can_take_back() const {
  return game_.moves().size() >= (game_.to_move() == person_ ? 2U : 1U);
}

std::string Host::ending() const {
  const std::string_view loser = colour_of(game_.to_move());
  const std::string_view winner = colour_of(other(game_.to_move()));
  if (out_of_time_) return fmt::format("{} wins: {} has run out of time.", winner, loser);
  switch (game_.ending()) {
    case Ending::kNoMove: return fmt::format("{} wins: {} has no move.", winner, loser);
    case Ending::kRepetition: return "A draw: the position has come three times.";
    case Ending::kNoProgress: return "A draw: 40 moves each without a capture or a man's move.";
    default: return "";
  }
}

Record Host::record() const {
  Record record{.game = std::string(Game::kName), .setup = game_.setup()};
  for (const Move move : game_.moves()) record.moves.push_back(to_string(move));
  record.extra["first"] = person_ == kBlack ? kPersonsName : player_name();
  record.extra["second"] = person_ == kWhite ? kPersonsName : player_name();
  if (out_of_time_) note_ending(record, {result(), Termination::kForfeit, kOutOfTime});
  return record;
}

bool Host::was_lost_on_time(const Record& record) {
  const auto ending = noted_ending(record);
  return ending && ending->termination == Termination::kForfeit && ending->reason == kOutOfTime;
}

}  // namespace gamechip::checkers
