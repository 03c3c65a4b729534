#include "panel/terminal/menus.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <utility>

#include "machines/registry/registry.hpp"
#include "support/atomic_file.hpp"
#include "support/environment.hpp"
#include "support/text.hpp"

namespace gamechip::panel::terminal {
namespace {

/// There is no shell here to expand "~/". A "-" is a file too: the standard streams are in use.
std::string typed_path(const std::string& text) {
  const std::string home(environment_variable("HOME"));
  if (text.starts_with("~/") && !home.empty()) return home + text.substr(1);
  return text == "-" ? "./-" : text;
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
  Session& session = desk_.require_session();
  std::vector<Menu::Item> items;
  for (const Setting* setting : session.shown_settings()) {
    items.push_back({setting->label,
                     label_of_value(*setting, session.settings().get(setting->name)),
                     [this, setting] { open_choices(*setting); }});
  }

  const auto toggle_auto_continue = [this, &session] {
    session.set_auto_continue(!session.auto_continue());
    message_ = session.auto_continue() ? "Auto-continue is on." : "Auto-continue is off.";
  };
  const auto set_bounce = [this, &session](const std::string& time) {
    session.set_bounce(parse_duration(time));
    message_ = fmt::format("Contacts bounce for {}.", time);
  };
  const auto save_waveforms = [this, &session] {
    ask_for_target("Waveforms (.vcd or .fst) to:", fmt::format("{}.vcd", session.machine().name()),
                   [&session](const std::string& path) { session.write_trace(path); });
  };
  items.insert(items.end(),
               {{"Auto-continue", session.auto_continue() ? "on" : "off", toggle_auto_continue},
                {"Contact bounce", format_duration(session.board().bounce().length),
                 [this, set_bounce] { ask({"Bounce, such as 10ms:", "", set_bounce}); }},
                {"Save the game", "", [this] { ask_to_save(); }},
                {"Open a saved game", "", [this] { ask_to_load(); }},
                {"Save the waveforms", "", save_waveforms},
                {"Another machine", "", [this] { open_machines(); }}});
  menu_ = {"Menu", std::move(items)};
}

void Menus::open_machines() {
  Menu menu{"Choose a machine"};
  for (const Machine* machine : all_machines()) {
    const Machine::About about = machine->about();
    const bool is_on = desk_.session() != nullptr && &desk_.session()->machine() == machine;
    if (is_on) menu.chosen = static_cast<int>(menu.items.size());
    menu.items.push_back({about.title, about.summary, [this, machine, is_on] {
                            if (!is_on) desk_.open(*machine, {});
                          }});
  }
  menu.items.push_back({"A saved game", "Carry on from a file.", [this] { ask_to_load(); }});
  menu_ = std::move(menu);
}

void Menus::open_choices(const Setting& setting) {
  const Session& session = desk_.require_session();
  Menu menu{setting.label + " (a change starts a new game)"};
  for (const Setting::Choice& choice : desk_.circuits().choices(session.machine(), setting)) {
    const bool is_present = choice.value == session.settings().get(setting.name);
    if (is_present) menu.chosen = static_cast<int>(menu.items.size());
    menu.items.push_back({choice.label, "", [&, is_present, value = choice.value] {
                            if (is_present) return;
                            desk_.open(session.machine(), {{setting.name, value}});
                          }});
  }
  menu_ = std::move(menu);
}

void Menus::ask_to_save() {
  const Desk::SavedGame game = desk_.save();
  ask_for_target("Save to:", game.file_name,
                 [game](const std::string& path) { write_atomically(path, game.text); });
}

void Menus::ask_to_load() {
  ask({"Open the file:", "", [this](const std::string& name) {
         std::istringstream no_input;
         LineReader file = LineReader::open(typed_path(name), no_input);
         message_ = desk_.load(file);
       }});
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
