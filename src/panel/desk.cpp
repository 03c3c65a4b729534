#include "panel/desk.hpp"

#include <algorithm>
#include <utility>

#include "panel/saved_settings.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

/// A sentence for each saved setting that a game goes on without.
std::string describe_departures(const std::map<std::string, std::string>& saved,
                                const Settings& settings) {
  std::string text;
  for (const Setting& setting : settings.known()) {
    const auto then = saved.find(setting.name);
    const std::string& now = settings.get(setting.name);
    if (then == saved.end() || then->second == now || !settings.matters(setting)) continue;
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
  if (viewers_.any_shows_board() || !session_->only_persons_clock_runs()) {
    session_->advance(real_time);
  }
  keep_lost_games();
  const Snapshot& present = session_->snapshot();
  if (present.has_progress && present.moves() > 0) offer_id_ = 0;
  if (autosave_) autosave_->keep_up(real_time, earlier_, present);
}

void Desk::open(const Machine& machine, const std::map<std::string, std::string>& changes) {
  Settings settings = settings_for(machine);
  for (const auto& [name, value] : changes) settings.set(name, value);
  auto next = std::make_unique<Session>(machine, settings);
  for (const Setting& setting : settings.known()) {
    given_settings_.emplace(&machine, setting.name, settings.get(setting.name));
  }
  keep_present_game(true);
  replace_session(std::move(next));
}

std::string Desk::load(const ChosenGame& game, const std::map<std::string, std::string>& kept) {
  const auto& [machine, record, place, description] = game;
  std::map<std::string, std::string> saved = noted_settings(record);
  for (const auto& [name, value] : kept) saved.erase(to_lower(trim(name)));
  std::unique_ptr<Session> next;
  try {
    next = std::make_unique<Session>(*machine, settings_for(*machine, saved), &record);
  } catch (const Error& error) {
    throw InputError("{}: {}", place, error.what());
  }
  keep_present_game(true);
  replace_session(std::move(next));

  // A problem opens before the moves of its solution.
  const bool at_start =
      record.moves.empty() || session_->record().moves.size() < record.moves.size();
  return fmt::format("Loaded {} of {}.{}",
                     at_start ? "the start" : count_of(record.moves.size(), "move"), description,
                     describe_departures(saved, session_->settings()));
}

SavedGame Desk::save() const {
  Record record = require_session().record();
  note_settings(record, *session_);
  return write_game(session_->machine(), record);
}

std::string Desk::undo() {
  if (session_) catch_up();
  const EarlierGames::Entry* step = earlier_.last_undo_step();
  if (step == nullptr) throw Failure("there is nothing to undo");
  return go_back_to(*step, false);
}

std::string Desk::resume(std::uint64_t id) {
  const EarlierGames::Entry* entry = earlier_.find(id);
  if (entry == nullptr) throw Failure("that game is no longer among the earlier games");
  return go_back_to(*entry, true);
}

void Desk::start_autosave(const std::filesystem::path& folder) {
  for (DatedGame& game : autosave_.emplace(folder).take_over()) {
    earlier_.add_to_list(std::move(game));
    const EarlierGames::Entry& newest = earlier_.entries().back();
    offer_id_ = newest.is_finished ? 0 : newest.id;
  }
}

void Desk::finish_autosave() {
  if (!autosave_ || !session_) return;
  catch_up();
  autosave_->save_now(earlier_, session_->snapshot());
}

Settings Desk::settings_for(const Machine& machine) const {
  Settings settings(machine.settings());
  if (session_ && &session_->machine() == &machine) {
    settings = session_->settings();
  } else if (const auto last = last_settings_.find(&machine); last != last_settings_.end()) {
    settings = last->second;
  }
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

/// A game of an earlier run may name a player's file that this run's command line has not named.
/// A setting with no choices is plain data, such as a position.
Settings Desk::settings_for(const Snapshot& snapshot) const {
  const Machine& machine = *snapshot.machine;
  Settings settings = settings_for(machine);
  for (const Setting& setting : machine.settings()) {
    const auto saved = snapshot.settings.find(setting.name);
    if (saved == snapshot.settings.end()) continue;
    const auto& [name, value] = *saved;
    if (setting.choices.empty() || circuits_.offers(machine, name, value) ||
        given_settings_.contains({&machine, name, value})) {
      settings.set(name, value);
    }
  }
  return settings;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the list that holds the entry changes.
std::string Desk::go_back_to(EarlierGames::Entry entry, bool can_undo) {
  const Snapshot& snapshot = entry.game.snapshot;
  auto next = std::make_unique<Session>(snapshot, settings_for(snapshot));
  earlier_.remove(entry.id);
  keep_present_game(can_undo);
  replace_session(std::move(next));
  return fmt::format("Back at {}.{}", entry.title,
                     describe_departures(snapshot.settings, session_->settings()));
}

/// The chip plays the game again from its start, which tells the new circuit of every play.
void Desk::reseat_circuits() {
  reseat_due_ = false;
  catch_up();
  try {
    auto next = std::make_unique<Session>(session_->snapshot(), settings_for(session_->machine()));
    next->set_paused(session_->paused());
    replace_session(std::move(next));
  } catch (const Error& error) {
    session_->set_notice(fmt::format("The new circuit could not join the game: {}.", error.what()));
  }
}

/// Makes the session's snapshot exact, which may show a reset that has only just happened.
void Desk::catch_up() {
  session_->update_snapshot();
  keep_lost_games();
}

void Desk::keep_lost_games() {
  for (auto& [snapshot, loss] : session_->take_lost_games()) {
    earlier_.add_undo_step(std::move(snapshot), loss);
  }
}

void Desk::keep_present_game(bool can_undo) {
  if (!session_) return;
  catch_up();
  if (can_undo) {
    earlier_.add_undo_step(session_->snapshot(), Loss::kRestart);
  } else {
    earlier_.add_to_list(DatedGame::now(session_->snapshot()));
  }
}

void Desk::replace_session(std::unique_ptr<Session> next) {
  if (session_) {
    next->set_auto_continue(session_->auto_continue());
    next->set_bounce(session_->board().bounce().length);
    last_settings_.insert_or_assign(&session_->machine(), session_->settings());
  }
  session_ = std::move(next);
  reseat_due_ = false;
  ++generation_;
}

}  // namespace gamechip::panel
