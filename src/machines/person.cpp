#include "machines/person.hpp"

#include "arena/records/record.hpp"

namespace gamechip {

std::optional<Seat> seat_of_person(const Record& record) {
  const auto is_person = [&](std::string_view seat) {
    const Json* name = find_field(record.extra, seat);
    return name != nullptr && *name == std::string(kPersonsName);
  };
  if (is_person("first") == is_person("second")) return std::nullopt;
  return is_person("first") ? Seat::kFirst : Seat::kSecond;
}

}  // namespace gamechip
