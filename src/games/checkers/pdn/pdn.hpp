// Portable Draughts Notation: read as people write it, and written as version 3.0 demands.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/checkers/game.hpp"
#include "games/checkers/pdn/lexer.hpp"
#include "games/commentary.hpp"

namespace gamechip::checkers {

struct PdnTag {
  std::string name;
  std::string value;
};

/// A game as a file has it. Its moves have not been checked.
struct PdnGame {
  std::vector<PdnTag> tags;  ///< All but GameType, SetUp, FEN and Result.
  std::string fen;           ///< Empty for the usual start.
  Variation main_line;
  Result result = Result::kUnfinished;

  // Set by the reader.
  std::size_t line = 0;                 ///< Where the game starts.
  std::vector<std::size_t> move_lines;  ///< Where each move of the main line stands.
  std::string error;                    ///< Why it could not be read; empty if it could.
};

/// Holds one game at a time, so a file may be of any size.
class PdnReader {
 public:
  static constexpr std::size_t kMaxGameBytes = 1 << 20;
  static constexpr std::size_t kMaxTags = 200;
  static constexpr std::size_t kMaxNesting = 64;

  /// `lines` must outlive the reader.
  explicit PdnReader(LineReader& lines) : lexer_(lines, kMaxGameBytes) {}

  /// Nothing at the end of the file. Throws InputError if the file as a whole is unreadable.
  std::optional<PdnGame> next();

 private:
  PdnLexer lexer_;
  std::optional<PdnToken> first_of_next_;
};

/// Throws InputError for a game that could not be read, or an IllegalMove that names the move.
Game game_of(const PdnGame& pdn);

/// The game with its result by the rules, and no tags.
PdnGame to_pdn(const Game& game);

/// One game, followed by a blank line. A result that the moves decide replaces the one given, and
/// a variation that is not legal becomes a comment. Throws as game_of() does.
std::string write_pdn(const PdnGame& pdn);

}  // namespace gamechip::checkers
