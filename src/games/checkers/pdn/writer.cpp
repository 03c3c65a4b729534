// From games to PDN 3.0, and from a PdnGame to the Game that it describes.

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "games/checkers/fen.hpp"
#include "games/checkers/pdn/pdn.hpp"
#include "games/checkers/pdn/text.hpp"
#include "games/checkers/referee.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

using pdn_text::is_digit;
using pdn_text::is_letter;

/// Gathers words into lines of a comfortable length.
class MoveText {
 public:
  void add(std::string_view word) {
    constexpr std::size_t kLineLength = 76;  // Leaves room for marks and brackets.
    if (column_ > 0) {
      const bool fits = column_ + 1 + opening_.size() + word.size() <= kLineLength;
      text_ += fits ? ' ' : '\n';
      column_ = fits ? column_ + 1 : 0;
    }
    join(std::exchange(opening_, ""));
    join(word);
  }

  /// Puts a bracket before the next word.
  void open_variation() { opening_ += '('; }

  void join(std::string_view end) {
    text_ += end;
    column_ += end.size();
  }

  /// A comment has no way to hold a closing brace, and many readers trip on an opening one.
  void add_comment(std::string_view comment) {
    std::string safe = printable(trim(comment));
    if (safe.empty()) return;
    std::ranges::replace(safe, '{', '(');
    std::ranges::replace(safe, '}', ')');
    safe = "{" + safe + "}";
    if (pdn_text::starts_with_record(safe)) safe.insert(1, " ");
    for (const std::string_view word : words_of(safe)) add(word);
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::string opening_;
  std::size_t column_ = 0;
};

bool is_legal_line(Position position, const Variation& line) try {
  for (const std::string& move : line.moves) position = position.after(parse_move(position, move));
  return true;
} catch (const IllegalMove&) {
  return false;
}

void write_line(MoveText& out, const Variation& line, Position position, int number);

void write_annotation(MoveText& out, const Annotation& annotation, const Position& before,
                      int number) {
  out.join(annotation.mark);
  for (const int glyph : annotation.glyphs) out.add(fmt::format("${}", glyph));
  out.add_comment(annotation.comment);
  for (const Variation& variation : annotation.variations) {
    if (is_legal_line(before, variation)) {
      out.open_variation();
      write_line(out, variation, before, number);
      out.join(")");
      continue;
    }
    std::string words = variation.commentary.introduction;
    for (std::size_t i = 0; i < variation.moves.size(); ++i) {
      append_words(words, variation.moves[i]);
      const auto said = variation.commentary.by_move.find(i);
      if (said != variation.commentary.by_move.end()) append_words(words, said->second.comment);
    }
    out.add_comment(words);
  }
}

/// The line must be legal from `position`, whose move has this number.
void write_line(MoveText& out, const Variation& line, Position position, int number) {
  out.add_comment(line.commentary.introduction);
  bool interrupted = true;
  for (std::size_t i = 0; i < line.moves.size(); ++i) {
    const Move move = parse_move(position, line.moves[i]);
    if (position.mover == kBlack || interrupted) {
      out.add(
          fmt::format("{}{} {}", number, position.mover == kBlack ? "." : "...", to_string(move)));
    } else {
      out.add(to_string(move));
    }
    const auto said = line.commentary.by_move.find(i);
    interrupted = said != line.commentary.by_move.end();
    if (interrupted) write_annotation(out, said->second, position, number);
    if (position.mover == kWhite) ++number;
    position = position.after(move);
  }
}

/// The nearest name that the standard allows.
std::string tag_name(std::string_view wanted) {
  std::string name;
  for (const char c : wanted) name += is_letter(c) || is_digit(c) ? c : '_';
  if (name.empty() || !is_letter(name.front())) name.insert(0, "X");
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = fmt::format("[{} \"", name);
  for (const char c : printable(value)) {
    if (c == '"' || c == '\\') line += '\\';
    line += c;
  }
  return line + "\"]\n";
}

/// No name comes twice, since a reader would take that for the start of another game.
std::string tag_lines(const std::vector<PdnTag>& tags) {
  if (tags.size() > PdnReader::kMaxTags) {
    throw InputError("the game has more tags than the limit of {}", PdnReader::kMaxTags);
  }
  std::set<std::string> taken{"result", "gametype", "setup", "fen"};
  std::string lines;
  for (const PdnTag& tag : tags) {
    std::string name = tag_name(tag.name);
    while (!taken.insert(to_lower(name)).second) name += '_';
    lines += tag_line(name, tag.value);
  }
  return lines;
}

std::string_view result_tag(Result result) {
  switch (result) {
    case Result::kFirst: return "1-0";
    case Result::kSecond: return "0-1";
    case Result::kDraw: return "1/2-1/2";
    case Result::kUnfinished: break;
  }
  return "*";
}

}  // namespace

Game game_of(const PdnGame& pdn) {
  if (!pdn.error.empty()) throw InputError("{}", pdn.error);
  Game game(pdn.fen.empty() ? Position::start() : parse_fen(pdn.fen));
  for (const std::string& move : pdn.main_line.moves) {
    try {
      game.play(game.parse(move));
    } catch (const IllegalMove& error) {
      throw IllegalMove("move {} ({}): {}", game.moves().size() + 1, quote(move), error.what());
    }
  }
  return game;
}

PdnGame to_pdn(const Game& game) {
  PdnGame pdn{.result = game.result()};
  if (game.positions().front() != Position::start()) pdn.fen = to_fen(game.positions().front());
  for (const Move move : game.moves()) pdn.main_line.moves.push_back(to_string(move));
  return pdn;
}

std::string write_pdn(const PdnGame& pdn) {
  const Game game = game_of(pdn);
  const Position& start = game.positions().front();

  std::string text = tag_lines(pdn.tags);
  const bool decided = game.ending() == Ending::kNoMove || pdn.result == Result::kUnfinished;
  text += tag_line("Result", result_tag(decided ? game.result() : pdn.result));
  text += tag_line("GameType", "21");
  if (start != Position::start()) text += tag_line("FEN", to_fen(start));

  MoveText moves;
  write_line(moves, pdn.main_line, start, 1);
  moves.add("*");  // Version 3.0 ends every game so, whatever its result.
  return text + "\n" + moves.text() + "\n\n";
}

}  // namespace gamechip::checkers
