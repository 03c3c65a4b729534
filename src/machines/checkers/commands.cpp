#include "machines/checkers/commands.hpp"

#include <chrono>

#include "games/checkers/engine/bench.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "games/checkers/perft.hpp"
#include "machines/checkers/link_command.hpp"
#include "machines/checkers/see_command.hpp"
#include "machines/checkers/solve_command.hpp"
#include "support/console/progress.hpp"
#include "support/formats/json.hpp"

namespace gamechip::checkers {
namespace {

constexpr std::uint64_t kDeepestPerft = 100;

struct PathCount {
  std::uint64_t nodes = 0;
  Json by_move = Json::object();
};

PathCount count_by_move(const Position& position, int depth, int threads, const Console& console) {
  if (depth == 0) return {.nodes = 1};
  ProgressBar bar(console, "perft");
  PathCount counted;
  const MoveList moves = legal_moves(position);
  for (int i = 0; i < moves.size(); ++i) {
    const std::uint64_t nodes = perft(position.after(moves[i]), depth - 1, threads,
                                      [&](double done) { bar.update((i + done) / moves.size()); });
    counted.by_move[to_string(moves[i])] = nodes;
    counted.nodes += nodes;
  }
  return counted;
}

ExitStatus run_perft(const Arguments& arguments, const Console& console) {
  const int depth = static_cast<int>(arguments.number("DEPTH", 0, kDeepestPerft));
  const Position position =
      arguments.has("--fen") ? parse_fen(arguments.text("--fen")) : Position::start();

  const auto start = std::chrono::steady_clock::now();
  const PathCount counted = count_by_move(position, depth, arguments.threads(), console);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

  const bool divide = arguments.has("--divide");
  if (arguments.json()) {
    Json report{{"nodes", counted.nodes}, {"depth", depth}, {"fen", to_fen(position)}};
    if (divide) report["moves"] = counted.by_move;
    console.print_json(report);
    return ExitStatus::kSuccess;
  }
  if (divide) {
    for (const auto& [move, nodes] : counted.by_move.items()) {
      console.print(fmt::format("{}: {}", move, nodes.get<std::uint64_t>()));
    }
  }
  console.print(
      fmt::format("{} paths of depth {}, in {:.2f} s", counted.nodes, depth, time.count()));
  return ExitStatus::kSuccess;
}

ExitStatus run_search_bench(const Arguments& arguments, const Console& console) {
  const int depth = static_cast<int>(arguments.number("--depth", 1, kMaxDepth));
  const int threads = static_cast<int>(arguments.number("--threads", 1, kMostThreads));

  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t nodes = [&] {
    ProgressBar bar(console, "bench");
    return bench_nodes({.depth = depth, .threads = threads},
                       [&](double done) { bar.update(done); });
  }();
  const double seconds = in_seconds(std::chrono::steady_clock::now() - start);
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);

  if (arguments.json()) {
    console.print_json({{"nodes", nodes},
                        {"depth", depth},
                        {"threads", threads},
                        {"seconds", seconds},
                        {"nodes_per_second", speed}});
  } else {
    console.print(fmt::format("{} nodes to depth {}, in {:.2f} s: {:.2f} million a second", nodes,
                              depth, seconds, static_cast<double>(speed) / 1e6));
  }
  return ExitStatus::kSuccess;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "Time the checkers engine, and count the nodes that fingerprint its search",
          {{"--depth", "N", "How deeply to search each position", std::to_string(kBenchDepth)},
           {"--threads", "N", "With more than one, the count varies", "1"},
           json_flag()},
          {"bench", "bench --depth 24 --threads 4"},
          run_search_bench};
}

Command perft_command() {
  return {"perft",
          "Count the move paths of checkers",
          {{.name = "DEPTH", .help = "How many moves long the paths are", .required = true},
           {"--fen", "FEN", "Start from this position"},
           {.name = "--divide", .help = "Also give the count after each first move"},
           threads_option(),
           json_flag()},
          {"perft 10", "perft 5 --fen W:WK14,K30:B10,11,18,19,K1 --divide"},
          run_perft};
}

std::vector<Command> all_commands(const AnyGame& game, const Roster<Game>& roster) {
  return {perft_command(), bench_command(), solve_command(), see_command(),
          link_command(game, roster)};
}

}  // namespace gamechip::checkers
