// Changes to a design's text, after which each line still leads back to the user's own.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "hdl/tools/translation.hpp"
#include "hdl/verilog/declarations.hpp"
#include "hdl/verilog/statements.hpp"

namespace gamechip::hdl::verilog {

/// A design's text with what its tokens tell of it. It refers to the source, which must outlive it.
struct Syntax {
  explicit Syntax(const Translation& text) : source(text) {}
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;

  const Translation& source;
  const Tokens tokens{source.verilog};
  const Declarations declarations{tokens};
  const std::vector<Range> procedures = procedures_in(tokens);

  /// The token that starts at a line and a column, or else the next.
  std::size_t token_at(int line, int column) const;
  Place place_of(std::size_t token) const { return source.place_of(tokens[token].line); }
  /// The tokens on one line, without comments.
  std::string text(Range range) const;
  /// The spaces and comments before a token.
  std::string_view gap_before(std::size_t token) const;
  /// Whether a comment before the token says "translate" or "synthesis" with that ending: "_off" or
  /// "_on".
  bool follows_translate_comment(std::size_t token, std::string_view ending) const;
  /// Whether `ifdef or translate_off may leave out a part of the range.
  bool has_conditionals(Range range) const;
  /// The functions and tasks, by name.
  std::multimap<std::string_view, Range> routines() const;
};

/// Collects changes. Tokens keep their indexes and their old text until finish(). A change
/// throws DesignError if the text grows too long.
class Editor : public Syntax {
 public:
  using Syntax::Syntax;

  void replace(std::size_t token, std::string text);
  void replace(Range range, std::string text);
  // Of two insertions at one token, the later lies nearer to it, as an inner bracket does.
  void insert_before(std::size_t token, std::string_view text);
  void insert_after(std::size_t token, std::string_view text);
  void wrap(Range range, std::string_view opening, std::string_view closing);
  /// Puts declarations or other items in a procedure's scope. Call it before wrapping statements.
  void declare_before(Range procedure, std::string_view items);
  /// Adds a file for `$readmemh` to load, and returns its name.
  std::string add_data(std::string text);
  void warn(const Place& place, std::string kind, std::string message, std::string fix);

  /// Statements to insert again, with their own lines and with new names for their blocks.
  /// `replacements` gives other text for some of the tokens.
  std::string copy(Range range, std::map<std::size_t, std::string> replacements = {});
  /// A name that the design does not have. The `$` in it keeps it from the inspector.
  std::string fresh_name();
  static bool is_fresh_name(const Token& token) { return token.text.starts_with("gamechip$"); }

  bool has_changes() const { return !edits_.empty(); }
  bool has_warnings() const { return !warnings_.empty(); }
  Translation finish() const;

 private:
  struct Edit {
    std::string before;
    std::optional<std::string> text;
    std::string after;
  };

  void afford(std::string_view text);

  std::map<std::size_t, Edit> edits_;
  std::set<std::size_t> enclosed_;  ///< The procedures that have been given a `begin` and an `end`.
  std::map<std::string, SourceFile> data_;
  Problems warnings_;
  std::size_t added_bytes_ = 0;
  std::size_t names_made_ = 0;
};

/// Each step sees the changes of those before it. The text is scanned again only after a change.
void apply_in_turn(Translation& source, std::initializer_list<void (*)(Editor&)> steps);

}  // namespace gamechip::hdl::verilog
