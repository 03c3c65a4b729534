#include "boards/pin_files/plain_tcl.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>

#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::string_view kTclLanguage =
    " append apply array break case catch concat continue dict error eval expr for foreach format "
    "global if incr info join lappend lassign lindex linsert llength lmap lrange lrepeat lreplace "
    "lreverse lsearch lset lsort proc regexp regsub return scan source split string subst switch "
    "unset "
    "uplevel upvar variable while ";
constexpr int kDeepestBrackets = 100;
constexpr std::size_t kMostSubstitutedBytes = 16 << 20;

class UnclosedWord : public TclError {
 public:
  UnclosedWord() : TclError("a brace, bracket or quotation mark is not closed") {}
};

/// Reads the words of a list, or with `constraints` runs the commands of a script.
class TclReader {
 public:
  explicit TclReader(std::string_view text, Constraints* constraints = nullptr)
      : rest_(text), constraints_(constraints) {}

  TclWords read_words(int depth = 0) {
    TclWords words;
    while (skip_spaces(), !at_end_of_command(depth)) words.push_back(read_word(depth));
    return words;
  }

  void run_file() {
    while (!rest_.empty()) {
      skip_spaces();
      constraints_->at_line(line_);
      if (rest_.starts_with('#')) skip_line();
      try {
        run(read_words());
      } catch (const UnclosedWord& error) {
        constraints_->refuse(error.what());
      } catch (const TclError& error) {
        pass_over(error.what(), *constraints_);
        skip_line();
      }
      if (!rest_.empty()) take();
    }
  }

 private:
  char take() {
    if (rest_.empty()) throw UnclosedWord();
    const char next = rest_.front();
    rest_.remove_prefix(1);
    if (next == '\n') ++line_;
    return next;
  }

  bool at(std::string_view choices) const {
    return !rest_.empty() && choices.find(rest_.front()) != std::string_view::npos;
  }
  bool is_script() const { return constraints_ != nullptr; }
  bool at_space() const {
    return at(is_script() ? " \t\r" : " \t\r\n") || rest_.starts_with("\\\n");
  }
  bool at_end_of_command(int depth) const {
    return rest_.empty() || (is_script() && at(depth > 0 ? ";\n]" : ";\n"));
  }

  void skip_line() { rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size())); }
  void skip_spaces() {
    while (at_space()) {
      if (take() == '\\') take();
    }
  }

  std::string read_word(int depth) {
    std::string word;
    if (!at("{\"")) {
      while (!at_space() && !at_end_of_command(depth)) word += read_piece(depth);
      return word;
    }
    const bool is_braced = take() == '{';
    if (is_braced) word = read_braced();
    if (!is_braced) {
      while (!at("\"")) word += read_piece(depth);
      take();
    }
    if (!at_space() && !at_end_of_command(depth))
      throw TclError(is_braced ? "extra characters after close-brace"
                               : "extra characters after close-quote");
    return word;
  }

  std::string read_braced() {
    std::string word;
    for (int open = 1;;) {
      const char next = take();
      open += next == '{' ? 1 : next == '}' ? -1 : 0;
      if (open == 0) return word;
      word += next;
      if (next == '\\') word += take();
      if (word.ends_with("\\\n")) word.replace(word.size() - 2, 2, " ");
    }
  }

  /// A character, or what stands for some.
  std::string read_piece(int depth) {
    const char next = take();
    if (next == '\\' && !rest_.empty()) {
      const char escaped = take();
      return {escaped == '\n' ? ' ' : escaped == 't' ? '\t' : escaped == 'n' ? '\n' : escaped};
    }
    if (!is_script() || (next != '$' && next != '[')) return {next};
    std::string text = next == '$' ? read_variable() : read_brackets(depth + 1);
    substituted_ += text.size();
    if (substituted_ > kMostSubstitutedBytes)
      constraints_->refuse("the file's variables and ports come to too much text");
    return text;
  }

  std::string read_variable() {
    std::string name;
    if (at("{")) {
      take();
      name = read_braced();
    } else {
      while (at("_") || (!rest_.empty() && std::isalnum(static_cast<unsigned char>(rest_[0])) != 0))
        name += take();
      if (name.empty()) return "$";
    }
    const auto found = variables_.find(name);
    if (found == variables_.end())
      throw TclError(fmt::format("can't read \"{}\": no such variable", name));
    return found->second;
  }

  std::string read_brackets(int depth) {
    if (depth > kDeepestBrackets) constraints_->refuse("the brackets are nested too deeply");
    std::string result;
    do {
      if (const TclWords words = read_words(depth); !words.empty()) result = run(words);
    } while (take() != ']');
    return result;
  }

  std::string run(const TclWords& words) {
    if (words.empty()) return "";
    const std::string& name = words.front();
    // The vendors' tools take the `[0]` of `led[0]` as text.
    if (words.size() == 1 && (parse_unsigned(name) || name == "*" || name == "?"))
      return '[' + name + ']';
    if (name == "get_ports") return as_list(ports_for(words));
    if (name == "list") return as_list({words.begin() + 1, words.end()});
    if (name == "set" && words.size() == 3) return variables_[words[1]] = words[2];
    if (name == "set" || kTclLanguage.find(' ' + name + ' ') != std::string_view::npos) {
      constraints_->refuse(fmt::format(
          "Tcl's `{}` takes the installed program; here a pin file may only give one command after "
          "another, with variables",
          printable(name)));
    }
    take_vendor_command(words, has_open_wildcard_, *constraints_);
    return "";
  }

  static std::string as_list(const TclWords& items) {
    std::string list;
    for (const std::string& item : items)
      list += fmt::format("{}{{{}}}", list.empty() ? "" : " ", item);
    return list;
  }

  /// As constraints.tcl has it.
  TclWords ports_for(const TclWords& words) {
    TclWords patterns;
    for (const std::string& word : std::span(words).subspan(1)) {
      if (word == "-quiet" || word == "-verbose" || word == "-nocase") continue;
      if (word.starts_with('-')) return {};
      std::ranges::move(split_tcl_list(word), std::back_inserter(patterns));
    }
    if (words.size() == 1) patterns = {"*"};

    TclWords found;
    for (const std::string& pattern : patterns) {
      const bool is_wild = pattern.find_first_of("*?") != std::string::npos;
      has_open_wildcard_ |= is_wild && constraints_->ports().empty();
      if (!is_wild || constraints_->ports().empty()) {
        found.push_back(pattern);
        continue;
      }
      std::string literal;
      for (const char c : pattern)
        literal += c == '[' || c == ']' ? std::string{'\\', c} : std::string{c};
      const auto first = std::ssize(found);
      std::ranges::copy_if(
          constraints_->ports(), std::back_inserter(found),
          [&](const std::string& port) { return fnmatch(literal.c_str(), port.c_str(), 0) == 0; });
      std::sort(found.begin() + first, found.end());
    }
    return found;
  }

  std::string_view rest_;
  Constraints* constraints_;
  std::size_t line_ = 1;
  std::size_t substituted_ = 0;
  std::map<std::string, std::string> variables_;
  bool has_open_wildcard_ = false;
};

}  // namespace

void pass_over(std::string_view cause, Constraints& constraints) {
  constraints.warn("this command was passed over: " + printable(cause.substr(0, 200)));
}

TclWords split_tcl_list(std::string_view list) { return TclReader(list).read_words(); }

void read_plain_tcl(std::string_view text, Constraints& constraints) {
  TclReader(text, &constraints).run_file();
}

}  // namespace gamechip::boards
