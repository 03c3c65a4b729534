#include "hdl/tools/problem.hpp"

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

std::string describe_all(const Problems& problems) {
  std::string text = "the circuit cannot be used";
  for (const Problem& problem : problems) text += '\n' + problem.describe();
  return text;
}

}  // namespace

std::string Problem::describe() const {
  std::string text = place.file;
  if (place.line > 0) text += fmt::format(":{}", place.line);
  if (!text.empty()) text += ": ";
  text = printable(fmt::format("{}{}: {}", text, is_error() ? "error" : "warning", message));
  return fix.empty() ? text : fmt::format("{}\n  fix: {}", text, printable(fix));
}

bool has_errors(std::span<const Problem> problems) {
  return std::ranges::any_of(problems, &Problem::is_error);
}

DesignError::DesignError(Problems problems)
    : Error(ExitStatus::kBadInput, describe_all(problems)), problems_(std::move(problems)) {}

DesignError unsupported(const Place& place, std::string message, std::string fix) {
  return DesignError(Problem{"unsupported", place, std::move(message), std::move(fix)});
}

}  // namespace gamechip::hdl
