#include "panel/desk.hpp"

#include <utility>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"

namespace gamechip::panel {

Session& Desk::require_session() const {
  if (!session_) throw Failure("no machine is switched on");
  return *session_;
}

void Desk::open(const Machine& machine, const std::map<std::string, std::string>& changes) {
  Settings settings = settings_for(machine);
  for (const auto& [name, value] : changes) settings.set(name, value);
  replace_session(std::make_unique<Session>(machine, std::move(settings)));
}

std::string Desk::load(LineReader& file) {
  const std::unique_ptr<RecordReader> games = read_games(file);
  const std::optional<RecordEntry> entry = games->next();
  if (!entry) throw InputError("{} holds no game", file.name());
  const bool has_more = games->next().has_value();

  const Record& record = entry->record;
  try {
    if (!entry->error.empty()) throw InputError("{}", entry->error);
    if (record.moves.size() > kMostMovesLoaded) {
      throw InputError("the game is longer than the limit of {} moves", kMostMovesLoaded);
    }
    const Machine& machine = find_machine(record.game);
    const Verdict verdict = machine.game().replay(record);
    if (!verdict.ok()) throw InputError("{}", verdict.error);
    replace_session(std::make_unique<Session>(machine, settings_for(machine), &record));
  } catch (const Error& error) {
    throw InputError("{}: {}", place_in_file(file.name(), entry->line), error.what());
  }
  return fmt::format("Loaded {} of {} {}.", count_of(record.moves.size(), "move"),
                     has_more ? "the first game in" : "the game in", file.name());
}

Desk::SavedGame Desk::save() const {
  const Record record = require_session().record();
  if (const RecordFormat* format = session_->machine().game().format()) {
    return {record.game + std::string(format->extension()), format->write(record)};
  }
  return {record.game + ".jsonl", to_line(record_to_json(record)) + '\n'};
}

Settings Desk::settings_for(const Machine& machine) const {
  if (session_ && &session_->machine() == &machine) return session_->settings();
  Settings settings(machine.settings());
  settings.seed = seed_;
  settings.real_time = true;
  return settings;
}

void Desk::replace_session(std::unique_ptr<Session> next) {
  if (session_) {
    next->set_auto_continue(session_->auto_continue());
    next->set_bounce(session_->board().bounce().length);
  }
  session_ = std::move(next);
  ++generation_;
}

}  // namespace gamechip::panel
