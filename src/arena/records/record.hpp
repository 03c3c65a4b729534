// A game as it is stored: one line of JSON. docs/players/records.md describes the format.
#pragma once

#include <string>
#include <vector>

#include "games/commentary.hpp"
#include "support/formats/json.hpp"

namespace gamechip {

inline constexpr int kRecordVersion = 1;

struct Record {
  std::string game;
  Json setup;  ///< Null for a game that needs none.
  std::vector<std::string> moves;
  Json extra = Json::object();  ///< Any other fields, such as who played.
  Commentary commentary;        ///< Only a game's own file format holds this.
};

/// Checks the form alone, not the rules. Throws InputError.
Record record_from_json(const Json& json);
Json record_to_json(const Record& record);

}  // namespace gamechip
