// Where statements begin and end among tokens. A macro can hide that, and the text may be wrong, so
// each function can fail, and then its caller leaves the text for slang to judge.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// The index of what ends the expression that starts at `first`: a `;`, a `,`, a closing bracket,
/// a word such as `end`, or a `:` that has no `?`.
std::size_t end_of_expression(const Tokens& tokens, std::size_t first);

/// The expressions of a list that is in brackets at `open`.
std::vector<Range> list_at(const Tokens& tokens, std::size_t open);

/// The statement that starts at `first`. It is empty if its end cannot be found.
Range statement_at(const Tokens& tokens, std::size_t first);

/// Each `always` or `initial` block, from its keyword on, and each function and task.
std::vector<Range> procedures_in(const Tokens& tokens);

/// Each `define, by the macro's name without its mark.
std::multimap<std::string_view, Range> macros_in(const Tokens& tokens);

/// The one of some ranges, which are in order and apart, that holds an index. It may be empty.
Range range_around(std::span<const Range> ranges, std::size_t index);

/// The statement that a procedure runs, after any `@(...)`.
Range body_of(const Tokens& tokens, Range procedure);

/// Each `posedge x` and `negedge x` that a procedure waits for.
std::vector<Range> edges_of(const Tokens& tokens, Range procedure);

/// The loops of a procedure that lie in no other loop.
std::vector<Range> outer_loops(const Tokens& tokens, Range procedure);

/// The statements of a `begin ... end`, without its label and its declarations. Any other
/// statement gives itself.
Range inside_of(const Tokens& tokens, Range statement);

/// Whether the timing control that slang places at this token waits for an event, and is no delay.
bool is_event_control(const Tokens& tokens, std::size_t index);

struct CaseItem {
  std::vector<Range> values;  ///< None for `default`.
  Range label;                ///< With its colon.
  Range body;
};

/// The items of the `case` at `keyword`.
std::optional<std::vector<CaseItem>> case_items(const Tokens& tokens, std::size_t keyword);

struct Assignment {
  Range target;
  Range value;
  bool is_blocking = true;
};

/// The statements in a range that assign to a name or to a part of one, with `=`, `<=` or `+=`.
std::vector<Assignment> assignments_in(const Tokens& tokens, Range range);

/// Whether a statement starts with this name, and assigns to it or to a part with `=` or `<=`.
bool is_plain_target(const Tokens& tokens, std::size_t name);

}  // namespace gamechip::hdl::verilog
