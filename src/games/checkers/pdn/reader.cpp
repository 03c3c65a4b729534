// From the tokens of a PDN file to its games.

#include <algorithm>
#include <array>
#include <utility>

#include "games/checkers/pdn/pdn.hpp"
#include "games/checkers/pdn/text.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

using TokenKind = PdnToken::Kind;

/// Why a game with this GameType tag cannot be read; empty if it can.
std::string refusal_of_game_type(std::string_view tag) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 16> kOthers{{
      {"0", "chess"},
      {"1", "Chinese chess"},
      {"20", "International draughts"},
      {"22", "Italian draughts"},
      {"23", "American pool checkers"},
      {"24", "Spanish draughts"},
      {"25", "Russian draughts"},
      {"26", "Brazilian draughts"},
      {"27", "Canadian draughts"},
      {"28", "Portuguese draughts"},
      {"29", "Czech draughts"},
      {"30", "Turkish draughts"},
      {"31", "Thai draughts"},
      {"40", "Frisian draughts"},
      {"41", "Spantsiretti draughts"},
      {"50", "Othello"},
  }};
  constexpr std::array<std::string_view, 7> kOurs{
      "21", "", "?", "english", "english draughts", "checkers", "american checkers"};

  const std::string type = to_lower(split(tag, ',').front());
  if (std::ranges::count(kOurs, type) != 0) return "";
  std::string name = "unknown";
  for (const auto& [number, game] : kOthers) {
    if (number == type) name = game;
  }
  return fmt::format("GameType {} is {}; only English draughts, GameType 21, can be read",
                     quote(tag), name);
}

/// Builds one game from its tokens.
class PdnBuilder {
 public:
  explicit PdnBuilder(std::size_t line) { game_.line = line; }

  /// Whether the token belongs to the next game, as it does when this one has no result.
  bool is_ended_by(const PdnToken& token) const {
    const std::size_t moves = game_.main_line.moves.size();
    if (token.kind == TokenKind::kFirstMove) return moves >= 2 && open_.empty();
    if (token.kind == TokenKind::kSetup) return moves == 0 && set_up_in_text_ && open_.empty();
    if (token.kind != TokenKind::kTag) return token.kind == TokenKind::kEnd;
    if (moves > 0) return true;
    // Problems have no moves. The next game shows by what parts it from one, or by a tag that comes
    // again.
    const std::string name = to_lower(token.name);
    const bool remark = !game_.main_line.commentary.introduction.empty() && !after_tag_;
    const bool gap = token.after_blank_line;
    if (!game_.fen.empty() &&
        (name == "event" ? remark || (gap && !spaced_tags_) : remark && gap)) {
      return true;
    }
    const bool starts_over = names_.size() > 1 && name == names_.front();
    return std::ranges::count(names_, name) != 0 &&
           (gap || starts_over || name == "event" || name == "fen");
  }

  /// False once the game has its result.
  bool add(PdnToken token) {
    after_tag_ = token.kind == TokenKind::kTag;
    switch (token.kind) {
      case TokenKind::kTag:
        spaced_tags_ = token.after_blank_line && !names_.empty();
        add_tag(std::move(token.name), std::move(token.text));
        break;
      case TokenKind::kSetup: add_setup(std::move(token)); break;
      case TokenKind::kMove: add_move(std::move(token)); break;
      case TokenKind::kWord: add_word(token.text, token.line); break;
      case TokenKind::kNumber:
        // Among the moves it is one that was mistyped, for the referee to refuse.
        if (open_.empty()) {
          add_move(std::move(token));
        } else {
          add_comment(token.text);
        }
        break;
      case TokenKind::kMark: add_mark(token.text); break;
      case TokenKind::kGlyph: add_glyph(token.text); break;
      case TokenKind::kComment: add_comment(token.text); break;
      case TokenKind::kOpen: open_variation(token.line); break;
      case TokenKind::kClose: close_variation(token.line); break;
      case TokenKind::kResult:
        if (!open_.empty()) {
          if (line().moves.empty()) add_comment(token.text);
          break;
        }
        if (game_.result == Result::kUnfinished) set_result(token.text);
        return false;
      case TokenKind::kError: fail(std::move(token.text)); break;
      case TokenKind::kFirstMove:
      case TokenKind::kEnd: break;
    }
    return true;
  }

  PdnGame finish() {
    if (!open_.empty()) fail(fmt::format("the variation on line {} is never closed", opened_on_));
    if (needs_fen_ && game_.fen.empty() && game_.main_line.moves.empty()) {
      fail("the SetUp tag promises a position, but there is no FEN tag");
    }
    if (game_.result == Result::kUnfinished && !game_.main_line.moves.empty()) {
      set_result(last_words_);
    }
    return std::move(game_);
  }

 private:
  Variation& line() { return open_.empty() ? game_.main_line : open_.back(); }
  Annotation& last_annotation() { return line().commentary.by_move[line().moves.size() - 1]; }

  void fail(std::string reason) {
    if (game_.error.empty()) game_.error = std::move(reason);
  }

  void set_result(std::string_view text) {
    game_.result = pdn_text::find_result(text).value_or(Result::kUnfinished);
  }

  void add_tag(std::string name, std::string value) {
    const std::string key = to_lower(name);
    const bool is_kept = key != "gametype" && key != "fen" && key != "result" && key != "setup";
    if (is_kept && game_.tags.size() == PdnReader::kMaxTags) {
      fail(fmt::format("the game has more tags than the limit of {}", PdnReader::kMaxTags));
      return;
    }
    if (std::ranges::count(names_, key) == 0) names_.push_back(key);
    if (key == "gametype") {
      fail(refusal_of_game_type(value));
    } else if (key == "fen") {
      game_.fen = std::move(value);
    } else if (key == "result") {
      set_result(value);
    } else if (key == "setup") {
      // It should be 0 or 1, but some programs put the position itself here.
      needs_fen_ = value == "1";
      if (game_.fen.empty() && value.find(':') != std::string::npos) game_.fen = std::move(value);
    } else {
      game_.tags.push_back({std::move(name), std::move(value)});
    }
  }

  void add_setup(PdnToken token) {
    if (!open_.empty()) {
      add_comment("FEN " + token.text);
    } else if (game_.main_line.moves.empty()) {
      game_.fen = std::move(token.text);
      set_up_in_text_ = true;
    } else {
      fail(fmt::format("the position set up on line {} needs a game of its own", token.line));
    }
  }

  void add_move(PdnToken token) {
    if (open_.empty()) {
      game_.move_lines.push_back(token.line);
      last_words_.clear();
    }
    line().moves.push_back(std::move(token.text));
  }

  void add_word(std::string_view word, std::size_t line_number) {
    add_comment(word);
    if (!open_.empty()) return;
    last_words_ += std::exchange(last_word_line_, line_number) == line_number ? ' ' : '\n';
    last_words_ += word;
  }

  void add_mark(const std::string& mark) {
    if (line().moves.empty()) {
      add_comment(mark);
    } else {
      last_annotation().mark += mark;
    }
  }

  void add_glyph(std::string_view digits) {
    constexpr std::uint64_t kLastGlyph = 255;
    const auto number = parse_unsigned(digits);
    if (number && *number <= kLastGlyph && !line().moves.empty()) {
      last_annotation().glyphs.push_back(static_cast<int>(*number));
    }
  }

  void add_comment(std::string_view words) {
    append_words(line().moves.empty() ? line().commentary.introduction : last_annotation().comment,
                 words);
  }

  void open_variation(std::size_t line_number) {
    if (open_.empty()) opened_on_ = line_number;
    if (open_.size() == PdnReader::kMaxNesting) {
      fail(fmt::format("variations are nested deeper than the limit of {}", open_.size()));
    } else {
      open_.emplace_back();
    }
  }

  /// Brackets without a move to replace, as in "(a)" and "(?)", hold a remark or a mark.
  void close_variation(std::size_t line_number) {
    if (open_.empty()) return;
    Variation closed = std::move(open_.back());
    open_.pop_back();
    std::string& words = closed.commentary.introduction;
    if (!closed.moves.empty() && !line().moves.empty()) {
      last_annotation().variations.push_back(std::move(closed));
    } else if (closed.moves.empty() && words.find_first_not_of("!?") == std::string::npos) {
      add_mark(words);
    } else {
      for (const std::string& move : closed.moves) append_words(words, move);
      add_word("(" + words + ")", line_number);
    }
  }

  PdnGame game_;
  std::vector<std::string> names_;  // Of its tags, in lower case and once each.
  std::vector<Variation> open_;     // The innermost is last.
  std::size_t opened_on_ = 0;
  std::string last_words_;  // The loose prose since the last move, which may give the result.
  std::size_t last_word_line_ = 0;
  bool after_tag_ = false;
  bool spaced_tags_ = false;  // Whether a blank line parts its last two tags.
  bool set_up_in_text_ = false;
  bool needs_fen_ = false;
};

}  // namespace

std::optional<PdnGame> PdnReader::next() {
  lexer_.begin_game();
  if (!first_of_next_) lexer_.skip_to_game();
  PdnToken token = first_of_next_ ? *std::exchange(first_of_next_, std::nullopt) : lexer_.next();
  if (token.kind == TokenKind::kEnd) return std::nullopt;

  PdnBuilder builder(token.line);
  while (builder.add(std::move(token))) {
    token = lexer_.next();
    if (builder.is_ended_by(token)) {
      first_of_next_ = std::move(token);
      return builder.finish();
    }
  }
  if (auto comment = lexer_.closing_comment()) builder.add(*std::move(comment));
  return builder.finish();
}

}  // namespace gamechip::checkers
