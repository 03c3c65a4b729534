#include "hdl/verilog/assembly.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "hdl/verilog/declarations.hpp"
#include "hdl/verilog/file_finder.hpp"
#include "hdl/verilog/outline.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

constexpr std::size_t kMostIncludes = 10'000;

/// Whether a missing file matters depends on `ifdef, so slang is left to look for it, in a folder
/// that does not exist.
std::string absent_file(std::string_view path) {
  return fmt::format(R"("absent/{}")", base_name(path));
}

bool is_for_simulators(const Token& token) {
  constexpr std::array kStems{"$display", "$write",   "$strobe",   "$monitor", "$fdisplay",
                              "$fwrite",  "$fstrobe", "$fmonitor", "$dump"};
  return token.kind == Token::Kind::kTask &&
         (std::ranges::any_of(kStems,
                              [&](const char* stem) { return token.text.starts_with(stem); }) ||
          token.is_any_of({"$finish", "$stop", "$info", "$warning", "$error", "$fatal",
                           "$timeformat", "$printtimescale", "$fclose", "$fflush"}));
}

/// The last tokens of a unit that lacks its `endmodule`, if they are a try at that word.
Range attempt_at_end(const Tokens& tokens, Range unit) {
  const std::size_t last = unit.end - (tokens[unit.end - 1].text == ";" ? 2 : 1);
  if (tokens.spell(last - 1, {"end", "module"})) return {last - 1, unit.end};
  const auto all = tokens.all().subspan(unit.first, unit.end - unit.first);
  const bool is_spare_end =
      tokens[last].text == "end" &&
      std::ranges::count(all, "end", &Token::text) > std::ranges::count(all, "begin", &Token::text);
  const bool is_lone_word =
      tokens[last].is_name() && tokens[last - 1].line < tokens[last].line &&
      (tokens[last - 1].text == ";" || tokens[last - 1].text.starts_with("end"));
  return {is_spare_end || is_lone_word ? last : unit.end, unit.end};
}

bool declares_without_guard(const Outline& header) {
  const auto declares = [](const Token& token) {
    return token.is_any_of({"parameter", "localparam", "typedef", "function", "task"});
  };
  return header.spans.empty() && std::ranges::any_of(header.tokens.all(), declares) &&
         std::ranges::none_of(header.tokens.all(), &Token::is_conditional_directive);
}

class Assembler {
 public:
  Assembler(std::span<const SourceFile> files, const Unit& top, const Limits& limits)
      : top_(top), files_(files), finder_(files), result_{.limits = limits} {
    for (const SourceFile& file : files) {
      // Any other file is most likely a memory's contents, and is scanned only if it is included.
      const bool may_be_code = file.language() == Language::kOther
                                   ? file.text.find('`') != std::string::npos ||
                                         file.text.find("end") != std::string::npos
                                   : file.language() != Language::kVhdl;
      if (!may_be_code && file.name != top.place.file) continue;
      const Outline& outline = outline_of(file);
      for (const Outline::Span& span : outline.spans)
        units_.emplace(span.unit.name, Found{&outline, &span});
    }
  }

  Translation assemble(std::span<const Unit> roots) && {
    const auto home_of = [this](const Unit& unit) {
      return &outline_of(*std::ranges::find(files_, unit.place.file, &SourceFile::name));
    };
    for (const Unit& root : roots) want(root.name, *home_of(root));
    for (const auto& [file, outline] : outlines_) {
      if (is_loose_header(outline)) copy_file(outline);
    }
    // Packages must come first, and the top's macros are the likeliest to be used elsewhere.
    for (const Found& found : order_) {
      if (found.span->unit.is_package && !included_.contains(found.outline))
        copy_once(*found.outline);
    }
    copy_once(*home_of(top_));
    for (const Found& found : order_) {
      if (!included_.contains(found.outline)) copy_once(*found.outline);
    }
    return std::move(result_);
  }

 private:
  struct Found {
    const Outline* outline = nullptr;
    const Outline::Span* span = nullptr;
  };

  const Outline& outline_of(const SourceFile& file) {
    return outlines_.try_emplace(&file, file).first->second;
  }

  const Outline* find_file(std::string_view path, const Outline& user) {
    const SourceFile* file = finder_.find(path, user.file->name);
    return file == nullptr ? nullptr : &outline_of(*file);
  }

  /// Takes a unit, after all that it uses.
  void want(const std::string& name, const Outline& user, int depth = 0) {
    constexpr int kDeepest = 200;
    const auto [first, last] = units_.equal_range(name);
    if (first == last || depth > kDeepest || !names_.insert(name).second) return;
    const auto rank = [&](const auto& entry) {
      const Outline& offer = *entry.second.outline;
      return std::tuple(
          &offer != &user, !included_.contains(&offer), offer.file->is_neighbour,
          steps_between(user.file->name, offer.file->name) != std::pair<std::size_t, std::size_t>{},
          !base_name(offer.file->name).starts_with(to_lower(name) + '.'));
    };
    const Outline& home = *std::ranges::min_element(first, last, {}, rank)->second.outline;

    // One file may hold it twice, under `ifdef and `else.
    std::vector<std::string> uses = note_includes(home);
    for (const Outline::Span& span : home.spans) {
      if (span.unit.name != name) continue;
      wanted_.insert(&span);
      uses.insert(uses.end(), span.unit.uses.begin(), span.unit.uses.end());
    }
    for (const std::string& use : uses) want(use, home, depth + 1);
    order_.push_back({&home, &*std::ranges::find(home.spans, name,
                                                 [](const auto& span) { return span.unit.name; })});
  }

  /// Returns the units that the file and those it includes use outside any unit.
  std::vector<std::string> note_includes(const Outline& outline) {
    if (!surveyed_.insert(&outline).second) return {};
    std::vector<std::string> uses = outline.loose_uses;
    for (std::size_t i = 0; i < outline.tokens.size(); ++i) {
      if (outline.tokens[i].text != "`include") continue;
      const Outline* other = find_file(outline.tokens[i + 1].text, outline);
      if (other == nullptr || other == &outline) continue;
      included_.insert(other);
      for (std::string& use : note_includes(*other)) uses.push_back(std::move(use));
    }
    return uses;
  }

  /// Whether the design's files ask if a macro is defined, and do not define it themselves.
  bool is_only_tested(std::string_view macro) const {
    bool is_tested = false;
    for (const Outline* user : surveyed_) {
      for (std::size_t i = 1; i < user->tokens.size(); ++i) {
        if (user->tokens[i].text != macro) continue;
        if (user->tokens[i - 1].text == "`define") return false;
        is_tested = is_tested || user->tokens[i - 1].is_conditional_directive();
      }
    }
    return is_tested;
  }

  /// A file of macros or types that a project would list first, and that so nothing includes.
  bool is_loose_header(const Outline& outline) const {
    if (outline.file->is_neighbour || !outline.spans.empty() || included_.contains(&outline))
      return false;
    const Tokens& tokens = outline.tokens;
    std::set<std::string> offers;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].text == "`define") offers.insert(fmt::format("`{}", tokens[i + 1].text));
      // Tools compile a source file whether or not it is included, and a header only if it is.
      if (tokens[i].text == "`define" && outline.file->language() != Language::kOther &&
          is_only_tested(tokens[i + 1].text))
        return true;
      if (outline.file->language() != Language::kSystemVerilog) continue;
      if (!tokens[i].is_any_of({"typedef", "parameter", "localparam"})) continue;
      for (const Declaration& each : declarations_at(tokens, i))
        offers.emplace(tokens[each.name].text);
    }
    return !offers.empty() && std::ranges::any_of(surveyed_, [&](const Outline* user) {
      return std::ranges::any_of(user->tokens.all(), [&](const Token& token) {
        return offers.contains(std::string(token.text));
      });
    });
  }

  /// A file that is being copied, and how far.
  struct Cursor {
    const Outline& outline;
    std::string_view rest;
    int line = 1;
  };

  void write(const Cursor& cursor, std::string_view text) {
    if (result_.verilog.size() + text.size() > result_.limits.text_bytes)
      throw text_too_long(top_.place, result_.limits);
    result_.verilog += text;
    if (!text.ends_with('\n')) return;
    result_.origins.push_back({cursor.outline.file->name, cursor.line});
  }

  /// Moves on to `end`, and copies the text on the way. Given a `line_break`, it writes only that,
  /// once for each line.
  void advance(Cursor& cursor, const char* end, std::string_view line_break = {}) {
    while (cursor.rest.data() < end) {
      const auto left = static_cast<std::size_t>(end - cursor.rest.data());
      const std::size_t newline = cursor.rest.substr(0, left).find('\n');
      const bool ends_line = newline != std::string_view::npos;
      const std::string_view piece = cursor.rest.substr(0, ends_line ? newline + 1 : left);
      const std::string_view blank = ends_line ? line_break : " ";
      write(cursor, line_break.empty() ? piece : blank);
      cursor.line += ends_line ? 1 : 0;
      cursor.rest.remove_prefix(piece.size());
    }
  }

  /// Returns the index of the token after those that it left out.
  std::size_t leave_out(Cursor& cursor, std::size_t begin, std::size_t end) {
    const Tokens& tokens = cursor.outline.tokens;
    end = std::min(end, tokens.size());
    advance(cursor, tokens[begin].text.data());
    advance(cursor, tokens[end - 1].text.data() + tokens[end - 1].text.size(),
            tokens[begin].macro != 0 ? "\\\n" : "\n");
    return end;
  }

  void copy_once(const Outline& outline) {
    if (!copied_.contains(&outline)) copy_file(outline);
  }

  void copy_file(const Outline& outline) {
    if (!open_.insert(&outline).second) return;
    copied_.insert(&outline);
    Cursor cursor{outline, outline.file->text};
    std::size_t i = 0;
    for (const Outline::Span& span : outline.spans) {
      i = copy_tokens(cursor, {i, span.range.first});
      if (i >= span.range.end) continue;
      ++units_open_;
      i = wanted_.erase(&span) > 0 ? copy_unit(cursor, span, i)
                                   : leave_out(cursor, i, span.range.end);
      --units_open_;
    }
    copy_tokens(cursor, {i, outline.tokens.size()});
    advance(cursor, cursor.rest.data() + cursor.rest.size());
    if (!result_.verilog.ends_with('\n')) write(cursor, "\n");
    open_.erase(&outline);
  }

  /// Reports a `module` or an `endmodule` that is misspelt or missing, and supplies it, so that
  /// the same run finds the other errors.
  std::size_t copy_unit(Cursor& cursor, const Outline::Span& span, std::size_t i) {
    const Tokens& tokens = cursor.outline.tokens;
    if (!span.is_opened) {
      if (i < span.name) i = leave_out(cursor, i, span.name);
      supply(cursor, "module", {span.range.first, span.name}, "before", span.name);
    }
    if (span.is_closed) return copy_tokens(cursor, {i, span.range.end});

    std::size_t end = span.range.end;
    while (tokens[end - 1].kind == Token::Kind::kDirective) --end;
    const Range attempt = attempt_at_end(tokens, {span.name, end});
    i = copy_tokens(cursor, {i, attempt.first});
    if (i < end) i = leave_out(cursor, i, end);
    const std::string_view opening = tokens[span.range.first].text;
    supply(cursor, fmt::format("end{}", opening == "macromodule" ? "module" : opening), attempt,
           "after", end - 1);
    return i;
  }

  /// Writes a keyword on one side of the token `neighbour`, in place of the user's `attempt` at it.
  void supply(Cursor& cursor, const std::string& keyword, Range attempt, std::string_view side,
              std::size_t neighbour) {
    const Tokens& tokens = cursor.outline.tokens;
    const std::string_view next_to = tokens[neighbour].text;
    advance(cursor, next_to.data() + (side == "after" ? next_to.size() : 0));
    write(cursor, fmt::format(" {} ", keyword));

    Problem problem{"syntax",
                    {cursor.outline.file->name, tokens[neighbour].line},
                    fmt::format("syntax error: `{}` is missing {} `{}`", keyword, side, next_to),
                    fmt::format("write `{}` there", keyword)};
    if (!attempt.empty()) {
      problem.message = fmt::format("syntax error: `{}` is misspelt", keyword);
      problem.fix = fmt::format("write `{}`, as one word in lower case", keyword);
    }
    result_.problems.push_back(std::move(problem));
  }

  std::size_t copy_tokens(Cursor& cursor, Range range) {
    while (!range.empty()) range.first = copy_token(cursor, range.first);
    return range.first;
  }

  /// Returns the index of the next token to copy.
  std::size_t copy_token(Cursor& cursor, std::size_t i) {
    const Tokens& tokens = cursor.outline.tokens;
    const Token& next = tokens[i + 1];
    // A macro may be only the task's name, and get its arguments where it is used.
    if (is_for_simulators(tokens[i]) && (tokens[i].macro == 0 || next.macro != 0)) {
      const std::size_t end = next.text == "(" ? tokens.after(i + 1) : i + 1;
      if (tokens[end].text != ";") return leave_out(cursor, i, end);
      // A lone `;` would not do before the `else` of an assertion.
      leave_out(cursor, i, end + 1);
      write(cursor, "begin end ");
      return end + 1;
    }
    if (tokens[i].is_any_of({"timeunit", "timeprecision"}) && tokens[i + 2].text == ";") {
      return leave_out(cursor, i, i + 3);
    }
    if (tokens[i].text == "`include") {
      leave_out(cursor, i, i + 2);
      include(cursor, next.text);
      return i + 2;
    }
    // slang would take a cell for a black box, and number the lines as `line says.
    if (tokens[i].is_any_of({"`celldefine", "`endcelldefine"})) return leave_out(cursor, i, i + 1);
    if (tokens[i].text == "`line") return leave_out(cursor, i, i + 4);
    if (tokens[i].kind == Token::Kind::kString) return copy_string(cursor, i);
    return i + 1;
  }

  /// One that names a file becomes the name under which Yosys gets that.
  std::size_t copy_string(Cursor& cursor, std::size_t i) {
    const Tokens& tokens = cursor.outline.tokens;
    const SourceFile* data = finder_.find(tokens[i].text, cursor.outline.file->name);
    if (data == nullptr && !tokens[i - 2].loads_memory()) return i + 1;
    leave_out(cursor, i, i + 1);
    if (data == nullptr) {
      write(cursor, absent_file(tokens[i].text));
      return i + 1;
    }
    const std::string name = fmt::format("d{}", data - files_.data());
    result_.data.try_emplace(name, *data);
    write(cursor, fmt::format("\"{}\"", name));
    return i + 1;
  }

  void include(const Cursor& cursor, std::string_view path) {
    const Outline* other = find_file(path, cursor.outline);
    if (++includes_ > kMostIncludes) {
      throw DesignError(
          Problem{"limit", top_.place,
                  fmt::format("the design includes files more than {} times", kMostIncludes)});
    }
    if (other == nullptr) {
      write(cursor, fmt::format("`include {}", absent_file(path)));
      return;
    }
    write(cursor, "\n");
    // To the vendors' tools each file is a scope of its own, so each may include the same names.
    const bool needs_guard = units_open_ == 0 && declares_without_guard(*other);
    if (needs_guard) {
      write(cursor, fmt::format("`ifndef gamechip_included_{0} `define gamechip_included_{0}\n",
                                other->file - files_.data()));
    }
    copy_file(*other);
    if (needs_guard) write(cursor, "`endif\n");
  }

  const Unit& top_;
  std::span<const SourceFile> files_;
  FileFinder finder_;
  std::map<const SourceFile*, Outline> outlines_;
  std::multimap<std::string, Found> units_;

  std::set<std::string> names_;
  std::set<const Outline::Span*> wanted_;  ///< And not yet copied.
  std::vector<Found> order_;
  std::set<const Outline*> surveyed_;
  std::set<const Outline*> included_;

  std::set<const Outline*> open_;
  std::set<const Outline*> copied_;
  std::size_t includes_ = 0;
  int units_open_ = 0;
  Translation result_;
};

}  // namespace

Translation assemble(std::span<const SourceFile> files, std::span<const Unit> roots,
                     const Limits& limits) {
  return Assembler(files, roots.front(), limits).assemble(roots);
}

}  // namespace gamechip::hdl::verilog
