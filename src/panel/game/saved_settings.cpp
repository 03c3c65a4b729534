#include "panel/game/saved_settings.hpp"

#include "machines/record_notes.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {

void note_settings(Record& record, const GameSession& game) {
  std::string text;
  for (const Setting* setting : game.shown_settings()) {
    if (setting->is_equipment) continue;
    text += fmt::format("{}{}={}", text.empty() ? "" : "; ", setting->name,
                        game.settings().get(setting->name));
  }
  record.extra[kSettingsField] = text;
}

std::map<std::string, std::string> noted_settings(const Record& record) {
  std::map<std::string, std::string> settings;
  const Json* field = find_field(record.extra, kSettingsField);
  if (field == nullptr || !field->is_string()) return settings;
  for (const std::string_view item : split(field->get_ref<const std::string&>(), ';')) {
    if (const auto noted = name_and_value(item)) settings[noted->first] = noted->second;
  }
  return settings;
}

}  // namespace gamechip::panel
