#include "machines/duel/sides.hpp"

#include "arena/record.hpp"

namespace gamechip::duel {
namespace {

constexpr std::string_view kPerson = "person";
constexpr std::string_view kTwoPlayers = "two-players";

std::string field_of(Seat seat) { return std::string(name_of(win_for(seat))); }

}  // namespace

std::string Sides::name(Seat seat) const {
  if (two_people) return fmt::format("Player {}", number(seat));
  return is_machine(seat) ? "The machine" : "You";
}

std::string Sides::turn_of(Seat seat) const {
  return two_people ? name(seat) + "'s turn" : "Your turn";
}

std::string Sides::announce(Result result) const {
  if (result == Result::kDraw) return "It is a draw.";
  return name(result == Result::kFirst ? Seat::kFirst : Seat::kSecond) + " won.";
}

void Sides::note_in(Record& record, const std::string& machine) const {
  for (const Seat seat : {Seat::kFirst, Seat::kSecond}) {
    record.extra[field_of(seat)] = is_machine(seat) ? machine : std::string(kPerson);
  }
}

std::optional<Seat> seat_of_person(const Record& record) {
  const auto is_person = [&](Seat seat) {
    const Json* name = find_field(record.extra, field_of(seat));
    return name != nullptr && *name == std::string(kPerson);
  };
  if (is_person(Seat::kFirst) == is_person(Seat::kSecond)) return std::nullopt;
  return is_person(Seat::kFirst) ? Seat::kFirst : Seat::kSecond;
}

std::vector<Setting> usual_settings(const std::vector<PlayerInfo>& players) {
  return {{.name = "mode",
           .label = "Mode",
           .fallback = "one-player",
           .choices = {{"one-player", "One player"}, {std::string(kTwoPlayers), "Two players"}}},
          player_setting("player", "Machine", "chip:best", players)};
}

Settings for_two_people(std::span<const Setting> known) {
  Settings settings(known);
  settings.set("mode", kTwoPlayers);
  return settings;
}

bool wants_two_people(const Settings& settings) { return settings.get("mode") == kTwoPlayers; }

}  // namespace gamechip::duel
