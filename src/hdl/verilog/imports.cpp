#include "hdl/verilog/imports.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "hdl/tools/problem.hpp"

namespace gamechip::hdl::verilog {
namespace {

void add_enumerators(std::span<const Token> tokens, std::size_t open,
                     std::set<std::string_view>& names) {
  const std::size_t end = after_brackets(tokens, open);
  for (std::size_t i = open + 1; i < end; ++i) {
    if (tokens[i].is_name() && tokens[i - 1].is_any_of({"{", ","})) names.insert(tokens[i].text);
    if (tokens[i].is_any_of({"(", "{"})) i = after_brackets(tokens, i) - 1;
  }
}

/// Returns the index of the routine's last token.
std::size_t add_routine(std::span<const Token> tokens, std::size_t i,
                        std::set<std::string_view>& names) {
  names.insert(tokens[routine_name(tokens, i)].text);
  while (i < tokens.size() && !tokens[i].is_any_of({"endfunction", "endtask"})) ++i;
  return i;
}

/// The types, constants and routines of the package whose body starts at `begin`.
std::set<std::string_view> names_in_package(std::span<const Token> tokens, std::size_t begin) {
  std::set<std::string_view> names;
  std::string_view keyword;
  for (std::size_t i = begin; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is_any_of({"endpackage", "package"})) break;
    if (token.is_any_of({"typedef", "enum", "parameter", "localparam"})) keyword = token.text;
    const std::string_view after_name = keyword == "typedef" || keyword == "enum" ? ";" : "=";
    if (token.is_name() && token_at(tokens, i + 1).text == after_name) names.insert(token.text);
    if (keyword == "enum" && token.text == "{") add_enumerators(tokens, i, names);
    if (token.is_any_of({"(", "[", "{"})) i = after_brackets(tokens, i) - 1;
    if (token.is_any_of({"function", "task"})) i = add_routine(tokens, i, names);
  }
  return names;
}

/// As in `logic [3:0] name;`, which hides a package's name.
bool is_being_declared(std::span<const Token> tokens, std::size_t i) {
  return token_at(tokens, i - 1)
             .is_any_of({"]", "logic", "reg", "wire", "bit", "int", "integer", "input", "output",
                         "parameter", "localparam"}) &&
         token_at(tokens, i + 1).is_any_of({"=", ";", ",", ")"});
}

class Importer {
 public:
  Importer(std::span<const Token> tokens, std::span<std::string> words)
      : tokens_(tokens), words_(words) {}

  void run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      if (token.text == "package") {
        spend(tokens_.size() - i);
        packages_[token_at(tokens_, i + 1).text] = names_in_package(tokens_, i + 3);
      }
      if (token.is_any_of({"module", "package", "endmodule", "endpackage"}))
        spend(visible_.size() + outside_.size());
      if (token.is_any_of({"module", "package"})) outside_ = visible_;
      if (token.is_any_of({"endmodule", "endpackage"})) visible_ = outside_;
      if (token.text == "import") i = take_import(i);
      if (token.is_name()) qualify(i);
    }
  }

 private:
  void spend(std::size_t steps) {
    constexpr std::size_t kMostSteps = 20'000'000;
    steps_ += steps;
    if (steps_ > kMostSteps)
      throw DesignError(Problem{"limit", {}, "the design has too many packages and imports"});
  }

  /// Returns the index of the last token that it took.
  std::size_t take_import(std::size_t begin) {
    std::size_t i = begin;
    while (token_at(tokens_, i + 2).text == "::" &&
           token_at(tokens_, i + 4).is_any_of({",", ";"})) {
      const std::string_view package = tokens_[i + 1].text;
      const std::string_view wanted = tokens_[i + 3].text;
      spend(packages_[package].size());
      for (const std::string_view name : packages_[package]) {
        if (wanted == "*" || wanted == name) visible_[name] = package;
      }
      for (std::string& word : words_.subspan(i, 5)) word.clear();
      i += 4;
      if (tokens_[i].text == ";") break;
    }
    return i;
  }

  void qualify(std::size_t i) {
    const auto found = visible_.find(tokens_[i].text);
    if (found == visible_.end() ||
        token_at(tokens_, i - 1).is_any_of({".", "::", "`define", "`undef", "`ifdef", "`ifndef"}))
      return;
    if (is_being_declared(tokens_, i)) {
      visible_.erase(found);
    } else {
      words_[i] = fmt::format("{}::{}", found->second, found->first);
    }
  }

  std::span<const Token> tokens_;
  std::span<std::string> words_;
  std::size_t steps_ = 0;
  std::map<std::string_view, std::set<std::string_view>> packages_;
  std::map<std::string_view, std::string_view> visible_;  ///< The package of each name.
  std::map<std::string_view, std::string_view> outside_;  ///< Those before this module began.
};

}  // namespace

void spell_out_imports(std::span<const Token> tokens, std::span<std::string> words) {
  Importer(tokens, words).run();
}

}  // namespace gamechip::hdl::verilog
