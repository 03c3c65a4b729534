#include "machines/duel/sides.hpp"

#include "arena/records/record.hpp"
#include "machines/person.hpp"
#include "machines/record_notes.hpp"

namespace gamechip::duel {
namespace {

constexpr std::string_view kOnePlayer = "one-player";
constexpr std::string_view kTwoPlayers = "two-players";
constexpr const char* kSecondStarts = "player_2_starts";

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

void Sides::note_in(Record& record, std::string_view machine) const {
  record.extra["first"] = is_machine(Seat::kFirst) ? machine : kPersonsName;
  record.extra["second"] = is_machine(Seat::kSecond) ? machine : kPersonsName;
  if (two_people && second_starts) record.extra[kSecondStarts] = true;
}

void Sides::note_in(Settings& settings) const {
  settings.set("mode", two_people ? kTwoPlayers : kOnePlayer);
}

std::optional<bool> second_started(const Record& record) {
  if (noted_flag(record, kSecondStarts)) return true;
  if (const std::optional<Seat> person = seat_of_person(record)) return *person == Seat::kSecond;
  return std::nullopt;
}

std::vector<Setting> usual_settings(const std::vector<PlayerInfo>& players) {
  return {{.name = "mode",
           .label = "Mode",
           .fallback = std::string(kOnePlayer),
           .choices = {{std::string(kOnePlayer), "One player"},
                       {std::string(kTwoPlayers), "Two players"}}},
          player_setting("player", "Machine", "chip:best", players)};
}

Settings for_two_people(std::span<const Setting> known) {
  Settings settings(known);
  Sides{.two_people = true}.note_in(settings);
  return settings;
}

bool wants_two_people(const Settings& settings) { return settings.get("mode") == kTwoPlayers; }

}  // namespace gamechip::duel
