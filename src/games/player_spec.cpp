#include "games/player_spec.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gamechip {

PlayerSpec::PlayerSpec(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ',');
  name_ = pieces.front();
  for (const std::string_view option : std::span(pieces).subspan(1)) {
    const std::size_t equals = option.find('=');
    if (equals == std::string_view::npos) {
      throw InputError("player {}: write the option {} as name=value", quote(name_), quote(option));
    }
    options_[to_lower(trim(option.substr(0, equals)))] = trim(option.substr(equals + 1));
  }
}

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
