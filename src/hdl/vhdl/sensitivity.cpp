#include "hdl/vhdl/sensitivity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/vhdl/statements.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// For the name of each signal that can change, and of each alias of one, the signal's.
using Signals = std::map<std::string, std::string>;

bool is_ever_assigned(const Tokens& tokens, const std::string& name) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "map" && tokens.slice(i, tokens.closing(i + 1)).has(name)) return true;
    if (tokens[i] != name) continue;
    std::size_t next = i + 1;
    while (tokens[next].is_one_of({"(", "."}))
      next = tokens[next] == "." ? next + 2 : tokens.closing(next) + 1;
    if (tokens[next] == "<=") return true;
  }
  return false;
}

Signals signals_of(const DesignUnit& entity, const Tokens& tokens) {
  Signals signals;
  for (const Declaration& port : ports_of(entity))
    for (const Token& name : port.names) signals[name.text] = name.text;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "(") i = tokens.closing(i);
    if (tokens[i] == "alias") {
      const auto signal = signals.find(tokens[tokens.find(i, {"is"}) + 1].text);
      if (signal != signals.end()) signals[tokens[i + 1].text] = signal->second;
    } else if (tokens[i] == "signal") {
      const Declaration signal = read_declaration(tokens.slice(i + 1, tokens.size()));
      for (const Token& name : signal.names)
        if (!signal.has_value || is_ever_assigned(tokens, name.text))
          signals[name.text] = name.text;
    }
  }
  signals.erase(",");
  return signals;
}

/// The signal whose edge these tokens test, if they test one.
const Token* clock_in(const Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_one_of({"rising_edge", "falling_edge"})) return &tokens[i + 2];
    if (tokens[i].is_one_of({"event", "stable"}) && tokens[i - 1] == "'") return &tokens[i - 2];
  }
  return nullptr;
}

std::size_t end_of_if(const Tokens& tokens, std::size_t inside) {
  int depth = 1;
  for (std::size_t i = inside; i < tokens.size(); ++i) {
    if (tokens[i] == "if") depth += tokens[i - 1] == "end" ? -1 : 1;
    if (depth == 0) return i;
  }
  return tokens.size();
}

/// Whether the word at `at`, in an expression, stands for a value.
bool is_value(const Tokens& tokens, std::size_t at) {
  const bool asks_for_shape =
      tokens[at + 1] == "'" &&
      tokens[at + 2].is_one_of({"length", "range", "reverse_range", "left", "right", "high", "low",
                                "ascending", "subtype"});
  return !asks_for_shape && !tokens[at - 1].is_one_of({".", "'"}) && tokens[at + 1] != "=>";
}

std::optional<Problem> check_process(const Process& process, Signals signals, const Place& place) {
  const auto& [keyword, list, declarations, statements] = process;
  if (list.size() == 0 || list.has("all")) return {};

  std::set<std::string> listed;
  for (const Token& name : list)
    if (signals.contains(name.text)) listed.insert(signals[name.text]);
  // The process's own names hide signals.
  for (std::size_t i = 0; i < declarations.size(); ++i)
    if (declarations[i + 1].is_one_of({":", ","})) signals.erase(declarations[i].text);
  for (std::size_t i = 0; i < statements.size(); ++i)
    if (statements[i - 1] == "for") signals.erase(statements[i].text);
  const auto is_missing = [&](const std::string& name) {
    return signals.contains(name) && !listed.contains(signals[name]);
  };

  const Token* clock = clock_in(statements);
  const bool lacks_clock = clock != nullptr && is_missing(clock->text);
  std::vector<std::string> missing;
  if (lacks_clock) missing.push_back(fmt::format("`{}`", clock->text));
  for (const std::string& name : unclocked_reads(statements))
    if (is_missing(name)) missing.push_back(fmt::format("`{}`", name));
  if (missing.empty()) return {};

  const std::string names = join_words(missing, "and");
  return Problem{
      "sensitivity", place,
      fmt::format("the sensitivity list lacks {}, so a simulator and the hardware would differ",
                  names),
      clock != nullptr
          ? fmt::format("add {} to the list", names)
          : fmt::format("add {} to the list, or write `process (all)`; a process that is meant "
                        "to be clocked needs `if rising_edge(clk) then`",
                        names),
      clock == nullptr || lacks_clock ? Problem::Severity::kError : Problem::Severity::kWarning};
}

}  // namespace

std::set<std::string> unclocked_reads(const Tokens& tokens) {
  std::set<std::string> reads;
  const auto read = [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i)
      if (is_value(tokens, i)) reads.insert(tokens[i].text);
  };
  for (std::size_t at = 0; at < tokens.size();) {
    if (tokens[at + 1] == ":") at += 2;
    std::size_t end = tokens.find(at, {";", "then", "is", "loop", "=>"});
    const Tokens statement = tokens.slice(at, end);
    if (tokens[at] == "else") {
      end = at;
    } else if (clock_in(statement) != nullptr) {
      if (tokens[end] == "then") end = end_of_if(tokens, end);
    } else if (tokens[at].is_one_of({"if", "elsif", "case", "while", "exit", "next", "with"}) ||
               statement.find(0, {"<=", ":="}) < statement.size()) {
      // An assignment's first word is its target. What a procedure reads is unknown.
      if (tokens[at] != "assert") read(at + 1, end);
    }
    at = end + 1;
  }
  return reads;
}

Problems check_sensitivity(const Project& project, const DesignUnit& architecture) {
  const Tokens& tokens = architecture.body;
  const Signals signals = signals_of(project.primary_of(architecture), tokens);
  Problems problems;
  for (const Process& process : processes_in(architecture)) {
    const Place place = project.place(architecture, process.keyword->line);
    if (auto problem = check_process(process, signals, place))
      problems.push_back(std::move(*problem));
  }
  return problems;
}

}  // namespace gamechip::hdl::vhdl
