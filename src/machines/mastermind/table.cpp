#include "machines/mastermind/table.hpp"

#include <utility>

#include "arena/replay.hpp"
#include "circuits/mastermind_core.hpp"
#include "circuits/mastermind_core_true_clock.hpp"
#include "devices/catalog.hpp"
#include "machines/mastermind/circuit_player.hpp"
#include "machines/mastermind/dealer.hpp"
#include "machines/mastermind/driver.hpp"
#include "machines/mastermind/probes.hpp"
#include "machines/mastermind/seated_player.hpp"
#include "machines/mastermind/wiring.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::mastermind {
namespace {

std::optional<Code> given_secret(const Settings& settings) {
  const std::string& secret = settings.get("secret");
  if (secret.empty()) return std::nullopt;
  return Game::from_setup({{"secret", secret}}).secret();
}

}  // namespace

Table::Table(const Settings& settings, const Roster<Game>& roster)
    : board_(settings.true_clock ? circuits::mastermind_core_true_clock()
                                 : circuits::mastermind_core(),
             settings.true_clock ? kTrueClockHz : kQuickClockHz),
      scribe_(board_.attach<Scribe>(board_)),
      breaker_(settings.get("player")) {
  const std::uint64_t seed = settings.seed.value_or(0);
  board_.bounce().random = Random(seed);
  board_.attach<Dealer>(board_, given_secret(settings), settings.seed);
  devices::mount_all(board_, board_wiring());

  std::unique_ptr<Player<Game>> player = roster.make(PlayerSpec(breaker_));
  if (auto* circuit_player = dynamic_cast<CircuitPlayer*>(player.get())) {
    const auto& plug = board_.attach<sim::Plug>(
        board_.chip(), std::move(*circuit_player).take_circuit(), SocketWires::layout().pins());
    breaker_block_ = sim::whole_circuit(plug.circuit(), "breaker", "Breaker: " + breaker_);
  } else {
    board_.attach<SeatedPlayer>(board_.chip(), Sitter<Game>(std::move(player), Random(seed, 0)));
  }
}

sim::Inspector Table::inspector() const {
  sim::Inspector inspector = inspect_chip(board_.chip());
  if (breaker_block_) inspector.blocks.push_back(*breaker_block_);
  return inspector;
}

sim::Script Table::plan(std::string_view action) const {
  if (action == kNewGame) return driver::draw_secret(board_, scribe_.playing());
  if (action == kReset) return driver::press("RESET");
  if (action == kMachineBreaks) return driver::let_machine_break(true);
  if (action == kPersonBreaks) return driver::let_machine_break(false);
  if (action == kEarlier) return driver::press("BTNL");
  if (action == kLater) return driver::press("BTNR");

  const Code code = Rules{}.parse(action);
  if (!scribe_.playing()) return driver::store_secret(board_, code);
  if (scribe_.machine_breaks()) throw IllegalMove("the machine is the breaker while SW14 is on");
  return driver::make_guess(code);
}

Table::HintJob Table::hint() const {
  return [view = scribe_.view()](const std::stop_token& /*stop*/) { return hint_for(view); };
}

Record Table::record() {
  if (!scribe_.has_game()) throw Failure("no game has begun yet");
  const Game game(scribe_.secret());
  Record record{.game = std::string(Game::kName), .setup = game.setup()};
  for (const Clue& clue : scribe_.view().clues) record.moves.push_back(game.notation(clue.guess));
  return record;
}

void Table::load(const Record& record) {
  const Game game = start_of<Game>(record);
  require_machine_game(game.view());
  sim::perform(board_, driver::store_secret(board_, game.secret()));
  for (const std::string& move : record.moves)
    sim::perform(board_, driver::make_guess(game.parse(move)));
}

Verdict Table::observe() {
  const driver::Observation seen = driver::observe(board_);
  if (seen.clues != scribe_.view().clues)
    throw Failure("the LCD shows other guesses than were made");
  return {.moves = seen.clues.size(), .result = seen.result, .state = state_json(seen.clues)};
}

}  // namespace gamechip::mastermind
