// The words of a PDN file. What they mean together is for PdnReader to say.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "support/line_reader.hpp"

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

  /// Whether a move could be played next in the game that is being read.
  using GoesOn = std::function<bool(std::string_view move)>;

  PdnToken next(const GoesOn& goes_on = {});

  /// The comment that follows a result on its line, as in `1-0 {on time}`.
  std::optional<PdnToken> closing_comment();

  /// Passes over titles and comments, up to where a game starts.
  void skip_to_game();
  /// Counts the length of a game from here.
  void begin_game() { game_bytes_ = 0; }

 private:
  using Kind = PdnToken::Kind;

  enum class Title : std::uint8_t { kNo, kOfNextGame, kRemark, kInDoubt };

  /// What follows this line, past any more lines of a title.
  struct BelowTitle {
    bool game = false;
    bool first_move = false;  ///< The game starts with "1.", not with a tag.
    bool end = false;         ///< Of the file.
    bool gap = false;         ///< A blank line comes first.
  };

  /// Where a game starts in the rest of this line, given those below it; npos if none does.
  std::size_t game_start_here();
  BelowTitle below_title();
  Title judge_title(const GoesOn& goes_on);
  Title judge_title_by_layout();
  PdnToken scan_title(Title title);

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
  bool among_moves_ = false;  // Whether this game has had a move.
  std::string move_number_;   // The one just read, until something follows it.
};

}  // namespace gamechip::checkers
