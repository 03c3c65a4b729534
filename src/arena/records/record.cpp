#include "arena/records/record.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

bool is_own_field(std::string_view name) {
  constexpr std::array<std::string_view, 4> kOwn{"version", "game", "setup", "moves"};
  return std::ranges::any_of(kOwn, [&](auto own) { return equal_ignoring_case(trim(name), own); });
}

void check_record_version(const Json& json) {
  if (find_field(json, "version") == nullptr) return;
  const std::uint64_t version = unsigned_field(json, "version");
  if (version == 0) throw InputError("there is no record version 0; the first is 1");
  if (version > kRecordVersion) {
    throw InputError("the record has version {}, and this gamechip reads up to version {}", version,
                     kRecordVersion);
  }
}

}  // namespace

Record record_from_json(const Json& json) {
  if (!json.is_object()) throw InputError("a record is a JSON object, one to a line");
  check_record_version(json);

  Record record{.game = to_lower(trim(string_field(json, "game")))};
  if (const Json* setup = find_field(json, "setup")) {
    if (!setup->is_object()) throw InputError("\"setup\" must be an object");
    record.setup = *setup;
  }
  const Json& moves = required_field(json, "moves");
  if (!moves.is_array()) throw InputError("\"moves\" must be a list");
  for (const Json& move : moves) {
    record.moves.push_back(as_text(move, fmt::format("move {}", record.moves.size() + 1)));
  }
  for (const auto& [key, value] : json.items()) {
    if (!is_own_field(key)) record.extra[key] = value;
  }
  return record;
}

Json record_to_json(const Record& record) {
  Json json{{"version", kRecordVersion}, {"game", record.game}};
  if (!record.setup.is_null()) json["setup"] = record.setup;
  json["moves"] = record.moves;
  for (const auto& [key, value] : record.extra.items()) {
    // Another format may have a field named like one of ours, such as the PDN tag `Game`.
    std::string name = key;
    while (is_own_field(name) || (name != key && record.extra.contains(name))) name += '_';
    json[name] = value;
  }
  return json;
}

}  // namespace gamechip
