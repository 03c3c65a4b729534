#include "arena/matches/ending.hpp"

#include <array>

#include "support/text/text.hpp"

namespace gamechip {
namespace {

std::string noted_text(const Record& record, std::string_view name) {
  const Json* field = find_field(record.extra, name);
  return field != nullptr && field->is_string() ? field->get<std::string>() : "";
}

template <class Enum>
std::optional<Enum> noted_one_of(const Record& record, std::string_view name,
                                 std::initializer_list<Enum> values) {
  const std::string text = noted_text(record, name);
  for (const Enum value : values) {
    if (equal_ignoring_case(trim(text), name_of(value))) return value;
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Termination termination) {
  constexpr std::array<std::string_view, 3> kNames{"rules", "move limit", "forfeit"};
  return kNames.at(static_cast<std::size_t>(termination));
}

void note_ending(Record& record, const Ending& ending) {
  record.extra["result"] = name_of(ending.result);
  record.extra["termination"] = name_of(ending.termination);
  if (!ending.reason.empty()) record.extra["reason"] = ending.reason;
}

std::optional<Ending> noted_ending(const Record& record) {
  const auto result =
      noted_one_of(record, "result", {Result::kFirst, Result::kSecond, Result::kDraw});
  if (!result) return std::nullopt;
  const auto termination =
      noted_one_of(record, "termination", {Termination::kMoveLimit, Termination::kForfeit});
  return Ending{*result, termination.value_or(Termination::kRules), noted_text(record, "reason")};
}

}  // namespace gamechip
