#include "machines/mastermind/table.hpp"

#include <utility>

#include "arena/records/replay.hpp"
#include "circuits/mastermind_core.hpp"
#include "circuits/mastermind_core_true_clock.hpp"
#include "devices/catalog.hpp"
#include "machines/circuit_files.hpp"
#include "machines/mastermind/circuit_player.hpp"
#include "machines/mastermind/dealer.hpp"
#include "machines/mastermind/driver.hpp"
#include "machines/mastermind/probes.hpp"
#include "machines/mastermind/seated_player.hpp"
#include "machines/mastermind/wiring.hpp"
#include "machines/record_notes.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::mastermind {
namespace {

// The fields that a saved game has besides its moves, as docs/players/records.md describes them.
constexpr const char* kMachineGuessesField = "machine_guesses";
constexpr const char* kMachineBreaksField = "machine_breaks";
constexpr const char* kCodeOnSwitchesField = "code_on_switches";

/// For each guess of a record, whether the machine made it. Throws InputError.
std::vector<bool> guesses_by_machine(const Record& record) {
  const Json* numbers = find_field(record.extra, kMachineGuessesField);
  std::vector<bool> by_machine(record.moves.size(), is_from_match(record));
  if (numbers == nullptr) return by_machine;
  for (const Json& number : *numbers) {
    if (!number.is_number_unsigned() || number == 0 || number > by_machine.size()) {
      throw InputError("{} has {}, which is not the number of a guess", quote(kMachineGuessesField),
                       quote(to_line(number)));
    }
    by_machine[number.get<std::size_t>() - 1] = true;
  }
  return by_machine;
}

std::optional<Code> given_secret(const Settings& settings) {
  const std::string& secret = settings.get("secret");
  if (secret.empty()) return std::nullopt;
  return Game::from_setup({{"secret", secret}}).secret();
}

}  // namespace

void credit_all_to_machine(Record& record) {
  record.extra[kMachineBreaksField] = true;
  record.extra[kMachineGuessesField] = Json::array();
  for (std::size_t number = 1; number <= record.moves.size(); ++number)
    record.extra[kMachineGuessesField].push_back(number);
}

Table::Table(const Settings& settings, const Roster<Game>& roster)
    : board_(settings.circuit("mastermind_core", settings.true_clock
                                                     ? circuits::mastermind_core_true_clock
                                                     : circuits::mastermind_core),
             settings.true_clock ? kTrueClockHz : kQuickClockHz),
      tracker_(board_.attach<GameTracker>(board_)),
      breaker_(settings.get("player")) {
  const std::uint64_t seed = settings.choose_seed().value_or(0);
  board_.bounce().random = Random(seed);
  board_.attach<Dealer>(board_, given_secret(settings), settings.choose_seed());
  devices::mount_all(board_, board_wiring());

  std::unique_ptr<Player<Game>> player = player_for<CircuitPlayer>(settings, roster, breaker_);
  if (auto* circuit_player = dynamic_cast<CircuitPlayer*>(player.get())) {
    const auto& plug = board_.attach<sim::Plug>(
        board_.chip(), std::move(*circuit_player).take_circuit(), SocketWires::layout().pins());
    breaker_block_ = sim::whole_circuit(plug.circuit(), "breaker", "Breaker: " + breaker_);
  } else {
    board_.attach<SeatedPlayer>(board_.chip(),
                                PlayerAdapter<Game>(std::move(player), Random(seed, 0)));
  }
}

sim::Inspector Table::inspector() const {
  sim::Inspector inspector = inspect_chip(board_.chip());
  if (breaker_block_) inspector.blocks.push_back(*breaker_block_);
  return inspector;
}

sim::Script Table::plan(std::string_view action) const {
  if (action == kNewGame) return driver::draw_secret(board_, tracker_.playing());
  if (action == kReset) return driver::press("RESET");
  if (action == kHide) return driver::hide_secret();
  if (action == kMachineBreaks) return driver::let_machine_break(true);
  if (action == kPersonBreaks) return driver::let_machine_break(false);
  if (action == kEarlier) return driver::press("BTNL");
  if (action == kLater) return driver::press("BTNR");

  const Code code = Rules{}.parse(action);
  if (!tracker_.playing()) return driver::store_secret(board_, code);
  if (tracker_.machine_breaks()) throw IllegalMove("the machine is the breaker while SW14 is on");
  return driver::make_guess(code);
}

Table::HintJob Table::hint() const {
  return [view = tracker_.view()](const std::stop_token& /*stop*/) { return Hint{hint_for(view)}; };
}

Record Table::record() {
  if (!tracker_.has_game()) throw Failure("no game has begun yet");
  const Game game(tracker_.secret());
  Record record{.game = std::string(Game::kName), .setup = game.setup()};
  for (const Clue& clue : tracker_.view().clues) {
    const std::size_t guess = record.moves.size();
    record.moves.push_back(game.notation(clue.guess));
    if (tracker_.made_by_machine(guess)) record.extra[kMachineGuessesField].push_back(guess + 1);
  }
  if (tracker_.machine_breaks()) record.extra[kMachineBreaksField] = true;
  if (tracker_.playing() && tracker_.secret_on_switches())
    record.extra[kCodeOnSwitchesField] = true;
  return record;
}

void Table::load(const Record& record) {
  const Game game = start_of<Game>(record);
  require_machine_game(game.view());
  sim::perform(board_, driver::store_secret_openly(board_, game.secret()));

  const std::vector<bool> by_machine = guesses_by_machine(record);
  Code left_on_switches = noted_flag(record, kCodeOnSwitchesField) ? game.secret() : Code{};
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    const Code guess = game.parse(record.moves[index]);
    sim::perform(board_, driver::make_guess(guess));
    if (moves_made() == index) throw Failure("the chip did not take {}", record.moves[index]);
    if (by_machine[index]) {
      tracker_.credit_to_machine(index);
    } else {
      left_on_switches = guess;
    }
  }
  sim::perform(board_, driver::show(left_on_switches));
  if (noted_flag(record, kMachineBreaksField)) sim::perform(board_, plan(kMachineBreaks));
}

Verdict Table::observe() {
  const driver::Observation seen = driver::observe(board_);
  if (seen.clues != tracker_.view().clues)
    throw Failure("the LCD shows other guesses than were made");
  return {.moves = seen.clues.size(), .result = seen.result, .state = state_json(seen.clues)};
}

}  // namespace gamechip::mastermind
