#include "panel/terminal/menus.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <sstream>
#include <utility>

#include "machines/registry/registry.hpp"
#include "project/save_wiring.hpp"
#include "support/environment.hpp"
#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

/// There is no shell here to expand "~/". A "-" is a file too: the standard streams are in use.
std::string typed_path(const std::string& text) {
  const std::string home(environment_variable("HOME"));
  if (text.starts_with("~/") && !home.empty()) return home + text.substr(1);
  return text == "-" ? "./-" : text;
}

LineReader open_game_file(const std::string& path) {
  static std::istringstream no_input;
  return LineReader::open(path, no_input);
}

std::string local_time(std::chrono::sys_seconds time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  return fmt::format("{:%F %R}", local);
}

std::string label_of_value(const Setting& setting, const std::string& value) {
  const auto choice = std::ranges::find(setting.choices, value, &Setting::Choice::value);
  return choice != setting.choices.end() ? choice->label : value;
}

}  // namespace

bool Menus::press(Key key) {
  if (!menu_ && !question_) return false;
  if (key == kEscape) {
    menu_.reset();
    question_.reset();
  } else if (question_ && key == kEnter) {
    const Question asked = *std::exchange(question_, {});
    if (!trim(asked.answer).empty()) asked.take(std::string(trim(asked.answer)));
  } else if (question_) {
    question_->edit(key);
  } else if (key == kEnter) {
    const Menu shown = *std::exchange(menu_, {});
    shown.items[shown.chosen].choose();
  } else {
    menu_->steer(key);
  }
  return true;
}

void Menus::open_main() {
  // A reload may replace the session while the menu is open, so each item looks it up again.
  const auto set_bounce = [this](const std::string& time) {
    workspace_.require_session().set_bounce(parse_duration(time));
    message_ = fmt::format("Contacts bounce for {}.", time);
  };
  const auto write_trace = [this](const std::string& path) {
    workspace_.require_session().waves().write_trace(path, workspace_.design_name());
  };
  const Menu::Item bounce{"Contact bounce",
                          format_duration(workspace_.require_session().board().bounce().length),
                          [this, set_bounce] { ask({"Bounce, such as 10ms:", "", set_bounce}); }};
  const Menu::Item waveforms{"Save the waveforms", "", [this, write_trace] {
                               ask_for_target("Waveforms (.vcd or .fst) to:",
                                              workspace_.design_name() + ".vcd", write_trace);
                             }};
  if (workspace_.project() != nullptr) {
    menu_ = {"Menu", {bounce, waveforms}};
    return add_project_items(menu_->items);
  }

  const GameSession& game = workspace_.require_game();
  std::vector<Menu::Item> items;
  for (const Setting* setting : game.shown_settings()) {
    if (setting->is_equipment) continue;
    items.push_back({setting->label, label_of_value(*setting, game.settings().get(setting->name)),
                     [this, setting] { open_choices(*setting); }});
  }
  const auto toggle_auto_continue = [this, on = !game.auto_continue()] {
    workspace_.require_game().set_auto_continue(on);
    message_ = on ? "Auto-continue is on." : "Auto-continue is off.";
  };
  items.insert(items.end(),
               {{"Auto-continue", game.auto_continue() ? "on" : "off", toggle_auto_continue},
                bounce,
                {"Save the game", "", [this] { ask_to_save(); }},
                {"Open a saved game", "", [this] { ask_to_load(); }},
                {"Earlier games", "", [this] { open_earlier_games(); }},
                waveforms,
                {"Another machine", "", [this] { open_machines(); }}});
  menu_ = {"Menu", std::move(items)};
}

void Menus::add_project_items(std::vector<Menu::Item>& items) {
  if (const auto picture = workspace_.require_session().board().picture()) {
    const auto write = [picture](const std::string& path) {
      write_atomically(path, sim::to_png(*picture));
    };
    items.push_back({"Save a screenshot", "The monitor's picture, as it was when this menu opened",
                     [this, write] { ask_for_target("Picture to:", "screenshot.png", write); }});
  }
  if (!workspace_.project()->project().proposal.empty()) {
    items.push_back({"Save the proposed wiring", "As gamechip.toml; ? shows it", [this] {
                       project::save_wiring(workspace_.project()->project());
                       message_ = "Saved gamechip.toml. Edit it to correct the wiring.";
                     }});
  }
}

void Menus::open_machines() {
  Menu menu{"Choose a machine"};
  for (const Machine* machine : all_machines()) {
    const Machine::About about = machine->about();
    const bool is_on = workspace_.game() != nullptr && &workspace_.game()->machine() == machine;
    if (is_on) menu.chosen = static_cast<int>(menu.items.size());
    menu.items.push_back({about.title, about.summary, [this, machine, is_on] {
                            if (!is_on) workspace_.open(*machine, {});
                          }});
  }
  menu.items.push_back({"A saved game", "Carry on from a file.", [this] { ask_to_load(); }});
  menu_ = std::move(menu);
}

void Menus::open_earlier_games() {
  Menu menu{"Earlier games"};
  for (const EarlierGames::Entry& entry : workspace_.earlier_games().entries()) {
    if (!entry.is_listed) continue;
    menu.items.insert(menu.items.begin(),
                      {entry.title, local_time(entry.game.time),
                       [this, id = entry.id] { message_ = workspace_.resume(id); }});
  }
  if (menu.items.empty()) throw Failure("there are no earlier games");
  menu_ = std::move(menu);
}

void Menus::open_choices(const Setting& setting) {
  const GameSession& game = workspace_.require_game();
  const Machine& machine = game.machine();
  Menu menu{setting.label + " (a change starts a new game)"};
  for (const Setting::Choice& choice : workspace_.circuits().choices(machine, setting)) {
    const bool is_present = choice.value == game.settings().get(setting.name);
    if (is_present) menu.chosen = static_cast<int>(menu.items.size());
    menu.items.push_back({choice.label, "", [&, is_present, value = choice.value] {
                            if (is_present) return;
                            workspace_.open(machine, {{setting.name, value}});
                          }});
  }
  menu_ = std::move(menu);
}

void Menus::ask_to_save() {
  const SavedGame game = workspace_.save();
  ask_for_target("Save to:", game.file_name,
                 [game](const std::string& path) { write_atomically(path, game.text); });
}

void Menus::ask_to_load() {
  ask({"Open the file:", "", [this](const std::string& name) {
         LineReader file = open_game_file(typed_path(name));
         const std::vector<GameHeading> games = list_games(file);
         games.size() == 1 ? load(typed_path(name), 1) : open_games(typed_path(name), games, "");
       }});
}

void Menus::open_games(const std::string& path, const std::vector<GameHeading>& games,
                       const std::string& words) {
  constexpr std::size_t kMostShown = 200;
  const auto search = [this, path, games](const std::string& text) {
    open_games(path, games, text);
  };
  Menu menu{
      .items = {{"Search", "", [this, search] { ask({"A name or a number:", "", search}); }}}};
  std::size_t found = 0;
  for (std::size_t number = 1; number <= games.size(); ++number) {
    const GameHeading& game = games[number - 1];
    const std::string label =
        fmt::format("{}. {} ({})", number, game.title,
                    game.error.empty() ? count_of(game.moves, "move") : "unreadable");
    if (to_lower(label).find(to_lower(words)) == std::string::npos || ++found > kMostShown)
      continue;
    menu.items.push_back({label, "", [this, path, number] { load(path, number); }});
  }
  menu.title = fmt::format("{} of {}", menu.items.size() - 1, count_of(games.size(), "game"));
  menu.chosen = found > 0 ? 1 : 0;
  menu_ = std::move(menu);
}

void Menus::load(const std::string& path, std::size_t number) {
  LineReader file = open_game_file(path);
  message_ = workspace_.load(read_game(file, number));
}

void Menus::ask_for_target(std::string prompt, std::string usual,
                           const std::function<void(const std::string&)>& write) {
  ask({std::move(prompt), std::move(usual), [this, write](const std::string& name) {
         const auto go_ahead = [this, write, name] {
           write(typed_path(name));
           message_ = fmt::format("Saved {}.", quote(name));
         };
         std::error_code unreadable;
         if (!std::filesystem::exists(typed_path(name), unreadable)) return go_ahead();
         menu_ = {quote(name) + " exists", {{"Keep it", "", [] {}}, {"Replace it", "", go_ahead}}};
       }});
}

}  // namespace gamechip::panel::terminal
