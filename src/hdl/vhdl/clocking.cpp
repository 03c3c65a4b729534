#include "hdl/vhdl/clocking.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hdl/vhdl/sensitivity.hpp"
#include "hdl/vhdl/statements.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool names_edge(const Tokens& tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) {
    return token.is_one_of({"rising_edge", "falling_edge", "event", "stable"});
  });
}

/// The `clk` of a condition such as `(clk = '1')`; empty if it has another form.
Tokens tested_bit(Tokens condition) {
  while (condition[0] == "(" && condition.closing(0) + 1 == condition.size())
    condition = condition.inside(0);
  const std::size_t sign = condition.size() - 2;
  const bool is_test = condition[sign] == "=" && condition.back().is_one_of({"'0'", "'1'"}) &&
                       condition.start_of_name(sign - 1) == 0;
  return is_test ? condition.slice(0, sign) : Tokens();
}

/// The process's only `wait`, without its `;`. Empty if it has several, or one inside an `if`.
Tokens sole_wait(const Tokens& statements) {
  if (std::ranges::count(statements, "wait", &Token::text) != 1) return {};
  for (std::size_t at = 0; at < statements.size(); at = end_of_statement(statements, at) + 1)
    if (statements[at] == "wait") return statements.slice(at, statements.find(at, {";"}));
  return {};
}

/// The condition of a `wait ... until`, with the event that ends the wait.
std::string edge_condition(const Tokens& wait, const Place& place) {
  const std::size_t until = wait.find(0, {"until"});
  const Tokens condition = wait.slice(until + 1, wait.size());
  if (names_edge(condition)) return condition.joined();
  const Tokens clock = until > 1 ? wait.slice(2, until) : tested_bit(condition);
  if (clock.size() == 0 || clock.has(",")) {
    throw unsupported(place, "this `wait until` does not wait for one edge of one clock",
                      "write `wait until rising_edge(clk);`, and test other signals with `if`");
  }
  return fmt::format("{}'event and ({})", clock.joined(), condition.joined());
}

/// The condition of the last branch of the `if` that is all of these statements. Empty if they are
/// more than that, or if it has an `else`.
Tokens last_condition(const Tokens& statements) {
  if (statements[0] != "if" || end_of_statement(statements, 0) + 1 != statements.size()) return {};
  Tokens condition;
  for (std::size_t at = 0; at < statements.size() && statements[at] != "end"; ++at) {
    if (statements[at] == "else") return {};
    if (at == 0 || statements[at] == "elsif") {
      condition = statements.slice(at + 1, statements.find(at, {"then"}));
      at += condition.size() + 1;
    } else {
      at = end_of_statement(statements, at);
    }
  }
  return condition;
}

/// Whether only the clock and the conditions before it run the process, and it reads more.
bool is_run_by_level(const Project& project, const Process& process, const Tokens& condition) {
  const Tokens clock = tested_bit(condition);
  if (clock.size() == 0 || !process.list.has(clock[0].text)) return false;
  const Tokens& statements = process.statements;
  const std::size_t then = condition.end() - statements.begin();
  const std::set<std::string> reads =
      unclocked_reads(statements.slice(then + 1, statements.size()));
  return std::ranges::all_of(process.list,
                             [&](const Token& name) {
                               return !name.is_word() || statements.slice(0, then).has(name.text);
                             }) &&
         std::ranges::any_of(reads, [&](const std::string& name) {
           return project.is_signal(name)
                      ? !process.list.has(name)
                      : process.declarations.has("variable") && process.declarations.has(name) &&
                            tokenize(name)[0].is_word();
         });
}

}  // namespace

Edits normalize_waits(const Project& project, Problems& warnings) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    for (const Process& process : processes_in(unit)) {
      const Tokens& statements = process.statements;
      const Tokens wait = sole_wait(statements);
      if (wait.size() < 2 || wait.has("for") || process.list.size() > 0) continue;
      const Place place = project.place(unit, wait[0].line);
      const Token& semicolon = statements[wait.end() - statements.begin()];
      if (!wait.has("until")) {
        if (&semicolon != &statements.back()) continue;
        edits.after(unit, *process.keyword, " (" + wait.slice(2, wait.size()).joined() + ")");
        edits.replace(unit, wait, "null");
      } else if (&wait[0] == &statements[0]) {
        edits.replace(unit, wait, "wait until " + edge_condition(wait, place));
      } else {
        // At each edge, the statements after the wait run, and then those before it.
        edits.wrap(unit, statements,
                   fmt::format("wait until {}; for gamechip_round in 0 to 1 loop if "
                               "gamechip_round = 1 then ",
                               edge_condition(wait, place)),
                   " end if; end loop;");
        edits.replace(unit, wait, "else null");
        warnings.push_back({"portability", place,
                            "a simulator runs the statements before this `wait` once at the start, "
                            "and hardware runs them only at the clock's edges",
                            "make the `wait` the first statement of the process",
                            Problem::Severity::kWarning});
      }
    }
  }
  return edits;
}

Edits name_implied_edges(const Project& project, Problems& warnings) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    for (const Process& process : processes_in(unit)) {
      const Tokens condition = last_condition(process.statements);
      if (names_edge(process.statements) || !is_run_by_level(project, process, condition)) continue;
      const std::string clock = tested_bit(condition).joined();
      edits.after(unit, condition.back(), fmt::format(" and {}'event ", clock));
      warnings.push_back(
          {"sensitivity", project.place(unit, condition[0].line),
           fmt::format(
               "this tests the level of `{}`, but runs only when that changes; it is "
               "built as a simulator runs it, with flip-flops, and some tools build latches",
               clock),
           fmt::format("write `{}_edge({})`", condition.has("'1'") ? "rising" : "falling", clock),
           Problem::Severity::kWarning});
    }
  }
  return edits;
}

Edits spell_out_events(const Project& project) {
  Edits edits;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t at = 2; at < tokens.size(); ++at) {
      if (tokens[at - 1] != "'" || !tokens[at].is_one_of({"event", "stable", "last_value"}) ||
          tokens[at + 1] == "(")
        continue;
      const std::size_t first = tokens.start_of_name(at - 2);
      const std::string clock = tokens.slice(first, at - 1).joined();
      std::string text =
          tokens[at] == "last_value"
              ? clock
              : fmt::format("(({0}'event and {0} = '1') or ({0}'event and {0} = '0'))", clock);
      if (tokens[at] != "event") text = fmt::format("(not {})", text);
      edits.replace(unit, tokens.slice(first, at + 1), std::move(text));
    }
  }
  return edits;
}

}  // namespace gamechip::hdl::vhdl
