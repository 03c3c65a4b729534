#include "machines/record_notes.hpp"

#include "arena/records/record.hpp"

namespace gamechip {

bool noted_flag(const Record& record, std::string_view field) {
  return find_field(record.extra, field) != nullptr && bool_field(record.extra, field);
}

bool is_from_panel(const Record& record) {
  return find_field(record.extra, kSettingsField) != nullptr;
}

bool is_from_match(const Record& record) {
  return find_field(record.extra, "round") != nullptr &&
         find_field(record.extra, "termination") != nullptr;
}

}  // namespace gamechip
