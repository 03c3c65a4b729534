#include "panel/desk.hpp"

#include <algorithm>
#include <utility>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"
#include "panel/saved_settings.hpp"

namespace gamechip::panel {
namespace {

/// A sentence for each saved setting that a game goes on without.
std::string describe_departures(const std::map<std::string, std::string>& saved,
                                const Settings& settings) {
  std::string text;
  for (const Setting& setting : settings.known()) {
    const auto then = saved.find(setting.name);
    const std::string& now = settings.get(setting.name);
    if (then == saved.end() || then->second == now) continue;
    text += fmt::format(" {} is now {}, not {}.", setting.label, quote(now), quote(then->second));
  }
  return text;
}

}  // namespace

Session& Desk::require_session() const {
  if (!session_) throw Failure("no machine is switched on");
  return *session_;
}

void Desk::advance(Duration real_time) {
  const std::vector<std::string> rebuilt = circuits_.update();
  if (!session_) return;
  reseat_due_ = reseat_due_ || std::ranges::any_of(rebuilt, [this](const std::string& player) {
                  return session_->uses(player);
                });
  if (reseat_due_ && (session_->paused() || session_->hands_off())) reseat_circuits();
  session_->advance(real_time);
}

void Desk::open(const Machine& machine, const std::map<std::string, std::string>& changes) {
  Settings settings = settings_for(machine);
  for (const auto& [name, value] : changes) settings.set(name, value);
  replace_session(std::make_unique<Session>(machine, std::move(settings)));
}

std::string Desk::load(LineReader& file, const std::map<std::string, std::string>& kept) {
  const std::unique_ptr<RecordReader> games = read_games(file);
  const std::optional<RecordEntry> entry = games->next();
  if (!entry) throw InputError("{} holds no game", file.name());
  const bool has_more = games->next().has_value();

  const Record& record = entry->record;
  std::map<std::string, std::string> saved = noted_settings(record);
  for (const auto& [name, value] : kept) saved.erase(to_lower(trim(name)));
  try {
    if (!entry->error.empty()) throw InputError("{}", entry->error);
    if (record.moves.size() > kMostMovesLoaded) {
      throw InputError("the game is longer than the limit of {} moves", kMostMovesLoaded);
    }
    const Machine& machine = find_machine(record.game);
    const Verdict verdict = machine.game().replay(record);
    if (!verdict.ok()) throw InputError("{}", verdict.error);
    replace_session(std::make_unique<Session>(machine, settings_for(machine, saved), &record));
  } catch (const Error& error) {
    throw InputError("{}: {}", place_in_file(file.name(), entry->line), error.what());
  }
  return fmt::format("Loaded {} of {} {}.{}", count_of(record.moves.size(), "move"),
                     has_more ? "the first game in" : "the game in", file.name(),
                     describe_departures(saved, require_session().settings()));
}

Desk::SavedGame Desk::save() const {
  Record record = require_session().record();
  note_settings(record, *session_);
  if (const RecordFormat* format = session_->machine().game().format()) {
    return {record.game + std::string(format->extension()), format->write(record)};
  }
  return {record.game + ".jsonl", to_line(record_to_json(record)) + '\n'};
}

Settings Desk::settings_for(const Machine& machine) const {
  const bool is_on = session_ && &session_->machine() == &machine;
  Settings settings = is_on ? session_->settings() : Settings(machine.settings());
  settings.seed = seed_;
  settings.real_time = true;
  circuits_.lend_to(settings, machine);
  return settings;
}

Settings Desk::settings_for(const Machine& machine,
                            const std::map<std::string, std::string>& saved) const {
  Settings settings = settings_for(machine);
  for (const auto& [name, value] : saved) {
    if (circuits_.offers(machine, name, value) && !settings.circuits.contains(settings.get(name))) {
      settings.set(name, value);
    }
  }
  return settings;
}

/// The chip plays the game again from its start, which tells the new circuit of every play.
void Desk::reseat_circuits() {
  reseat_due_ = false;
  try {
    replace_session(session_->rerun(settings_for(session_->machine())));
  } catch (const Error& error) {
    session_->set_notice(fmt::format("The new circuit could not join the game: {}.", error.what()));
  }
}

void Desk::replace_session(std::unique_ptr<Session> next) {
  if (session_) {
    next->set_auto_continue(session_->auto_continue());
    next->set_bounce(session_->board().bounce().length);
  }
  session_ = std::move(next);
  reseat_due_ = false;
  ++generation_;
}

}  // namespace gamechip::panel
