// Checking a record against a game's rules.
#pragma once

#include <string>

#include "arena/matches/ending.hpp"
#include "games/game.hpp"
#include "support/text/text.hpp"

namespace gamechip {

/// How far a record is legal, and where the game stands at that point.
struct Verdict {  // NOLINT(bugprone-exception-escape): moving a Json does not throw.
  std::size_t moves = 0;
  Result result = Result::kUnfinished;
  Json state;         ///< Null if the game could not start.
  std::string error;  ///< The move and the rule that it breaks; empty for a legal record.
  Termination termination = Termination::kRules;  ///< Or how a match ended it before they did.
  std::string reason;                             ///< For a forfeit.

  bool ok() const { return error.empty(); }
};

/// The names that a writer might give to a part of the setup.
template <Game G>
std::vector<std::string> setup_like_fields() try {
  const G usual = G::from_setup(Json());
  std::vector<std::string> names;
  for (const Json& known : {usual.setup(), usual.state()}) {
    for (const auto& field : known.items()) names.push_back(field.key());
  }
  return names;
} catch (const InputError&) {
  return {};  // The game has no usual setup, and says itself what one lacks.
}

template <Game G>
bool starts_another_game(const Json& setup, const G& game) try {
  return G::from_setup(setup).setup() != game.setup();
} catch (const InputError&) {
  return false;  // It is no setup, but a remark of the writer's.
}

/// A record with `"stacks"` beside `"moves"`, or with a `"setpu"`, would silently be another game
/// than its writer meant. `game` is the one that it starts as it is. Throws InputError.
template <Game G>
void refuse_stray_setup(const Record& record, const G& game) {
  static const std::vector<std::string> kNames = setup_like_fields<G>();
  for (const std::string& name : kNames) {
    const Json* stray = find_field(record.extra, name);
    if (stray == nullptr || find_field(record.setup, name) != nullptr) continue;
    Json meant = record.setup;
    meant[name] = *stray;
    if (starts_another_game(meant, game))
      throw InputError(R"({} belongs inside "setup":{{...}})", quote(name));
  }

  static const std::vector<std::string> kSetup{"setup"};
  if (!record.setup.is_null()) return;
  for (const auto& field : record.extra.items()) {
    if (field.value().is_object() && nearest_name(field.key(), kSetup) &&
        starts_another_game(field.value(), game)) {
      throw InputError("{}", unknown_name("field", field.key(), kSetup));
    }
  }
}

/// The game at its start. Throws InputError.
template <Game G>
G start_of(const Record& record) {
  try {
    G game = G::from_setup(record.setup);
    if (!record.extra.empty()) refuse_stray_setup(record, game);
    return game;
  } catch (const InputError& error) {
    throw InputError("setup: {}", error.what());
  }
}

/// Plays the record's move at `index`. Throws an IllegalMove that names it.
template <Game G>
typename G::Move play_recorded(G& game, const Record& record, std::size_t index) {
  try {
    typename G::Move move = game.parse(record.moves[index]);
    game.play(move);
    return move;
  } catch (const IllegalMove& error) {
    throw IllegalMove("move {} ({}): {}", index + 1, quote(record.moves[index]), error.what());
  }
}

/// The game after the record's last move. Throws InputError or IllegalMove.
template <Game G>
G end_of(const Record& record) {
  G game = start_of<G>(record);
  for (std::size_t i = 0; i < record.moves.size(); ++i) play_recorded(game, record, i);
  return game;
}

/// Throws InputError if the setup is bad.
template <Game G>
Verdict replay(const Record& record) {
  G game = start_of<G>(record);
  Verdict verdict;
  try {
    for (; verdict.moves < record.moves.size(); ++verdict.moves) {
      play_recorded(game, record, verdict.moves);
    }
  } catch (const IllegalMove& error) {
    verdict.error = error.what();
  }
  verdict.result = game.result();
  verdict.state = game.state();

  // A match's ruling stands only if the moves bear it out, as those of a shortened copy may not.
  const std::optional<Ending> ruling = noted_ending(record);
  if (ruling && verdict.ok() && verdict.result == Result::kUnfinished) {
    const bool at_limit =
        ruling->termination == Termination::kMoveLimit && verdict.moves >= kMoveLimitOf<G>;
    const bool forfeited = ruling->termination == Termination::kForfeit &&
                           (verdict.moves == 0 || ruling->result == win_for(other(game.to_move())));
    if (at_limit || forfeited) {
      verdict.result = at_limit ? Result::kDraw : ruling->result;
      verdict.termination = ruling->termination;
      verdict.reason = ruling->reason;
    }
  }
  return verdict;
}

}  // namespace gamechip
