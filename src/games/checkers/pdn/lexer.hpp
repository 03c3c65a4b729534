// The words of a PDN file. What they mean together is for PdnReader to say.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip::checkers {

struct PdnToken {
  enum class Kind : std::uint8_t {
    kTag,
    kSetup,      ///< The FEN of a /FEN "..."/ among the moves.
    kFirstMove,  ///< The number "1." at the start of a line.
    kMove,       ///< Or what can only be a mistyped one.
    kMark,
    kGlyph,
    kComment,
    kWord,    ///< Of loose prose.
    kNumber,  ///< One that neither numbers a move nor stands in prose.
    kOpen,
    kClose,
    kResult,
    kError,
    kEnd
  };

  Kind kind = Kind::kEnd;
  std::string text;
  std::string name;               ///< A tag's.
  bool after_blank_line = false;  ///< Whether an empty line came since the last token.
  std::size_t line = 0;
};

/// Whether a line begins with a tag or holds the first moves of a game, as a title does not.
bool starts_pdn_game(std::string_view line);

/// Every method throws InputError if the file cannot be read, or a game is longer than the limit.
class PdnLexer {
 public:
  PdnLexer(LineReader& lines, std::size_t max_game_bytes)
      : lines_(lines), max_game_bytes_(max_game_bytes) {}

  PdnToken next();

  /// The comment that follows a result on its line, as in `1-0 {on time}`.
  std::optional<PdnToken> closing_comment();

  /// Passes over titles and comments, up to where a game starts.
  void skip_to_game();
  /// Counts the length of a game from here.
  void begin_game() { game_bytes_ = 0; }

 private:
  using Kind = PdnToken::Kind;

  /// What has been read of this game: nothing, no move yet, or a move.
  enum class Place : std::uint8_t { kBetweenGames, kTags, kMoves };
  /// What follows this line, past any more lines of a title.
  enum class Below : std::uint8_t { kMoreOfGame, kFirstMove, kTagOrEnd };

  Below below_title();
  /// A comment for a title, an error for a line that may be one, and otherwise nothing.
  std::optional<PdnToken> scan_title();

  bool next_line();
  bool skip_filler();
  std::string_view take(std::size_t size);
  std::string_view take_while(std::string_view characters);

  // Each gives nothing for text that means nothing, such as most move numbers.
  std::optional<PdnToken> scan();
  std::optional<PdnToken> scan_number();
  bool at_move_number();
  PdnToken scan_move();
  PdnToken result_or_word(std::string_view score) const;
  PdnToken scan_word();
  PdnToken scan_tag();
  PdnToken scan_setup();
  PdnToken scan_comment();
  bool comment_closes_later();

  LineReader& lines_;
  std::size_t max_game_bytes_;
  std::size_t game_bytes_ = 0;
  std::string line_;
  std::string_view rest_;  // What is unread of line_.
  bool first_on_line_ = false;
  bool passed_blank_line_ = false;
  bool after_word_ = false;
  Place place_ = Place::kBetweenGames;
  std::string move_number_;  // The one just read, until something follows it.
};

}  // namespace gamechip::checkers
