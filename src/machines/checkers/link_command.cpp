#include "machines/checkers/link_command.hpp"

#include <random>
#include <set>
#include <thread>

#include "arena/records/record_files.hpp"
#include "games/checkers/fen.hpp"
#include "machines/checkers/link/host.hpp"
#include "support/process/interrupt.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kAnyFt245r = "i:0x0403:0x6001";

std::unique_ptr<Port> open_given_port(const Arguments& arguments) {
  if (arguments.has("--device") && arguments.has("--ftdi")) {
    throw InputError("give --device or --ftdi, not both");
  }
  if (arguments.has("--device")) return open_serial_port(arguments.text("--device"));
  return open_ftdi_port(arguments.has("--ftdi") ? arguments.text("--ftdi")
                                                : std::string(kAnyFt245r));
}

/// The games of one run. The file, if there is one, is written anew after every move.
class GameLog {
 public:
  GameLog(const AnyGame& game, const Arguments& arguments) : game_(game) {
    if (!arguments.has("--out")) return;
    path_ = arguments.text("--out");
    std::error_code absent;
    if (std::filesystem::file_size(*path_, absent) > 0 && !absent) {
      throw InputError("{} exists already; give --out a new name", printable(path_->string()));
    }
    const RecordWriter check_that_it_can_be_written(*path_, game_);
  }

  void update(const Host& host) {
    if (host.result() != Result::kUnfinished) ended_.insert(host.games_begun());
    if (!path_ || (host.game().moves().empty() && !games_.contains(host.games_begun()))) return;
    games_[host.games_begun()] = host.record();
    RecordWriter file(*path_, game_);
    for (const auto& [number, record] : games_) file.add(record);
    file.commit();
  }

  std::size_t games_ended() const { return ended_.size(); }

 private:
  const AnyGame& game_;
  std::optional<std::filesystem::path> path_;
  std::map<std::size_t, Record> games_;
  std::set<std::size_t> ended_;
};

void serve_link(const AnyGame& game, const Roster<Game>& roster, const Arguments& arguments,
                const Console& console) {
  constexpr Duration kPollEvery = 2ms;
  // The chip asks again every 50 ms, so this much silence means that it has its answer.
  constexpr Duration kSilence = 500ms;

  const std::string& player = arguments.text("--player");
  const std::uint64_t seed = arguments.has("--seed") ? arguments.seed() : std::random_device()();
  const std::uint64_t games =
      arguments.has("--games") ? arguments.number("--games", 1) : UINT64_MAX;
  Host::Options options{
      player, std::make_unique<BackgroundPlayer>(roster.make(PlayerSpec(player)), seed, true)};
  if (arguments.has("--fen")) options.start = parse_fen(arguments.text("--fen"));
  GameLog log(game, arguments);
  const std::unique_ptr<Port> port = open_given_port(arguments);

  std::optional<Host> host;
  options.listener = [&](const std::string& news) {
    console.print(news);
    log.update(*host);
  };
  host.emplace(*port, std::move(options));

  console.tell("Waiting for the chip; press its reset button for a new game. Ctrl-C stops.");
  const InterruptWatch interrupt;
  const auto start = std::chrono::steady_clock::now();
  while (!InterruptWatch::requested()) {
    const Duration now = std::chrono::steady_clock::now() - start;
    host->poll(now);
    if (log.games_ended() >= games && now - host->last_heard() > kSilence) break;
    std::this_thread::sleep_for(kPollEvery);
  }
}

}  // namespace

Command link_command(const AnyGame& game, const Roster<Game>& roster) {
  Parameter player{"--player", "NAME", "The engine; `gamechip players` lists them", "best"};
  for (const PlayerInfo& each : game.players()) player.choices.push_back(each.name);
  return {"link",
          "Play the computer's side for a real checkers board, over its USB adapter",
          {{"--device", "PATH", "The adapter as a serial device, such as /dev/ttyUSB0"},
           {"--ftdi", "WHICH",
            fmt::format("The adapter as libftdi names it; without either, {}", kAnyFt245r)},
           player,
           {"--fen", "FEN", "Start each game from this position"},
           {"--out", "FILE", "Keep the games in FILE.pdn or FILE.jsonl"},
           {"--games", "N", "Stop once this many games have ended"},
           {"--seed", "N", "Seed for the engine; without it, games differ"}},
          {"link", "link --device /dev/ttyUSB0 --player best,level=3 --out games.pdn"},
          [&game, &roster](const Arguments& arguments, const Console& console) {
            serve_link(game, roster, arguments, console);
            return ExitStatus::kSuccess;
          }};
}

}  // namespace gamechip::checkers
