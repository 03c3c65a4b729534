#include "machines/checkers/engine_circuit.hpp"

#include <algorithm>

#include "circuits/checkers_engine.hpp"
#include "games/checkers/classic.hpp"
#include "games/checkers/engine/explanation.hpp"
#include "games/checkers/movegen.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

constexpr const char* kClassicCircuit = "chip:classic";
constexpr const char* kBestCircuit = "chip:best";

/// A set as the engine has it, when that side is to move.
std::uint32_t as_seen_by(Seat mover, Bitboard set) {
  std::uint32_t bits = 0;
  for (; set != 0; set &= set - 1) {
    const Square square = first_square(set);
    bits |= 1U << (mover == kBlack ? square - 1 : kSquares - square);
  }
  return bits;
}

class CircuitPlayer final : public Player<Game> {
 public:
  explicit CircuitPlayer(EngineCircuit::Question question) : question_(question) {}

  void new_game(std::uint64_t /*seed*/) override {
    engine_ = EngineCircuit(circuits::checkers_engine());
  }
  void set_stop_token(const std::stop_token& stop) override { stop_ = stop; }

  Move choose(const Game& game) override {
    game_ = game;
    last_ = engine_.ask(game.position(), question_, stop_);
    if (!last_.move) throw Forfeit("the engine gave a position that no legal move leads to");
    return *last_.move;
  }

  void explain(Json& details) const override {
    explain_search(game_,
                   {.line = {last_.move.value_or(Move{})},
                    .score = last_.value,
                    .depth = last_.depth,
                    .nodes = last_.positions},
                   nullptr, details);
    details["clocks"] = last_.clocks;
  }

 private:
  EngineCircuit::Question question_;
  EngineCircuit engine_{circuits::checkers_engine()};
  std::stop_token stop_;
  Game game_;
  EngineCircuit::Answer last_;
};

}  // namespace

EngineCircuit::EngineCircuit(std::unique_ptr<sim::Circuit> circuit) : circuit_(std::move(circuit)) {
  circuit_->signal("reset").write(1);
  circuit_->settle();
  circuit_->clock();
  circuit_->signal("reset").write(0);
}

EngineCircuit::Answer EngineCircuit::ask(const Position& position, const Question& question,
                                         const std::stop_token& stop) {
  constexpr std::uint64_t kSlice = 20'000;
  constexpr std::uint64_t kPatience = 200'000'000;
  const auto write = [&](const char* port, std::uint64_t value) {
    circuit_->signal(port).write(value);
    circuit_->settle();
  };
  const auto read = [&](const char* port) { return circuit_->signal(port).read(); };
  const Seat mover = position.mover;
  write("search", static_cast<std::uint64_t>(question.search));
  write("depth", question.depth);
  write("budget", question.budget);
  write("position[31:0]", as_seen_by(mover, position.of(mover)));
  write("position[63:32]", as_seen_by(mover, position.of(other(mover))));
  write("position[95:64]", as_seen_by(mover, position.kings));
  write("start", 1);
  circuit_->clock();
  write("start", 0);

  Answer answer;
  sim::Watch watch;
  watch.add(circuit_->signal("busy"));
  watch.reset();
  circuit_->stop_at(circuit_->signal("busy"));
  while (read("busy") != 0) {
    if (answer.clocks > question.budget + kPatience)
      throw Forfeit("the engine gave no answer in {} clocks", answer.clocks);
    if (stop.stop_requested()) write("budget", 0);
    answer.clocks += circuit_->run(kSlice, watch);
  }

  for (const Move move : legal_moves(position)) {
    const Position after = position.after(move);
    if (read("best[31:0]") == as_seen_by(mover, after.of(mover)) &&
        read("best[63:32]") == as_seen_by(mover, after.of(other(mover))) &&
        read("best[95:64]") == as_seen_by(mover, after.kings))
      answer.move = move;
  }
  answer.value = static_cast<std::int16_t>(read("value"));
  answer.depth = static_cast<int>(read("horizon"));
  answer.positions = read("positions");
  return answer;
}

std::optional<EngineCircuit::Question> question_of(const PlayerSpec& player) {
  if (equal_ignoring_case(player.name(), kClassicCircuit))
    return EngineCircuit::Question{EngineCircuit::Search::kClassic, kClassicDepth};
  if (!equal_ignoring_case(player.name(), kBestCircuit)) return std::nullopt;
  EngineCircuit::Question question;
  question.depth =
      static_cast<int>(player.number("depth", 1, EngineCircuit::kDeepest).value_or(question.depth));
  question.budget =
      static_cast<std::uint32_t>(player.number("clocks", 1, INT32_MAX).value_or(question.budget));
  return question;
}

Roster<Game> with_circuits(Roster<Game> roster) {
  const auto built_in = [](const PlayerSpec& spec) {
    return std::make_unique<CircuitPlayer>(question_of(spec).value());
  };
  roster.add({kClassicCircuit, "The original engine, as a circuit"}, built_in);
  roster.add({kBestCircuit,
              "A circuit that searches for a million clocks, with trained weights",
              {"clocks", "depth"}},
             built_in);
  return roster;
}

}  // namespace gamechip::checkers
