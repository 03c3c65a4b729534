#include "games/player_spec.hpp"

#include <algorithm>
#include <filesystem>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip {

namespace {

bool looks_like_a_path(std::string_view text) {
  std::error_code absent;
  return text.find_first_of("./") != std::string_view::npos ||
         std::filesystem::is_directory(text, absent);
}

/// Where the name ends. A path takes in the commas that no option follows.
std::size_t end_of_name(std::string_view text) {
  std::size_t end = text.size();
  for (std::size_t comma = text.rfind(','); comma != std::string_view::npos;
       comma = text.substr(0, end).rfind(',')) {
    const std::string_view piece = text.substr(comma + 1, end - comma - 1);
    const bool is_option = piece.find('=') != std::string_view::npos;
    const std::string_view name = text.substr(0, end);
    const bool is_path = looks_like_a_path(name.substr(0, name.find('=')));
    if (!is_option && is_path) break;
    end = comma;
  }
  return end;
}

}  // namespace

PlayerSpec::PlayerSpec(std::string_view text) {
  const std::size_t end = end_of_name(text);
  name_ = trim(text.substr(0, end));
  if (end == text.size()) return;
  for (const std::string_view option : split(text.substr(end + 1), ',')) {
    const auto given = name_and_value(option);
    if (!given) {
      throw InputError("player {}: write the option {} as name=value", quote(name_), quote(option));
    }
    options_[given->first] = given->second;
  }
}

bool PlayerSpec::names_files() const { return looks_like_a_path(name_); }

void PlayerSpec::allow_only(std::span<const std::string> known) const {
  for (const auto& [option, value] : options_) {
    if (std::ranges::find(known, option) == known.end()) {
      throw InputError("player {}: {}", quote(name_), unknown_name("option", option, known));
    }
  }
}

std::optional<std::string> PlayerSpec::text(const std::string& option) const {
  const auto found = options_.find(option);
  if (found == options_.end()) return std::nullopt;
  return found->second;
}

std::optional<std::uint64_t> PlayerSpec::number(const std::string& option, std::uint64_t least,
                                                std::uint64_t most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto value = parse_unsigned(*given);
  if (!value || *value < least || *value > most) {
    throw InputError("player {}: {} takes a whole number from {} to {}, not {}", quote(name_),
                     option, least, most, quote(*given));
  }
  return value;
}

std::optional<Duration> PlayerSpec::duration(const std::string& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  try {
    return parse_duration(*given);
  } catch (const InputError& error) {
    throw InputError("player {}: {}: {}", quote(name_), option, error.what());
  }
}

}  // namespace gamechip
