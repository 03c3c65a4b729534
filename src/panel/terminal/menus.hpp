// The terminal's menus and questions: machines, settings, typed moves and files.
#pragma once

#include <optional>
#include <string>

#include "panel/terminal/dialogs.hpp"
#include "panel/workspace.hpp"

namespace gamechip::panel::terminal {

/// At most one is open. While one is, it takes every key.
class Menus {
 public:
  /// The result of an answer is put in `message`. Both arguments must outlive the menus.
  Menus(Workspace& workspace, std::string& message) : workspace_(workspace), message_(message) {}

  const std::optional<Menu>& menu() const { return menu_; }
  const std::optional<Question>& question() const { return question_; }

  /// False if none is open. Throws Error if an answer cannot be carried out.
  bool press(Key key);

  void open_main();
  void open_machines();
  void open_earlier_games();
  void ask_to_save();
  void ask_to_load();
  void ask(Question question) { question_ = std::move(question); }

 private:
  void add_project_items(std::vector<Menu::Item>& items);
  void open_choices(const Setting& setting);
  /// Lists the games of a file whose lines contain `words`.
  void open_games(const std::string& path, const std::vector<GameHeading>& games,
                  const std::string& words);
  void load(const std::string& path, std::size_t number);
  /// Asks where to write, and asks again before it replaces a file.
  void ask_for_target(std::string prompt, std::string usual,
                      const std::function<void(const std::string&)>& write);

  Workspace& workspace_;
  std::string& message_;
  std::optional<Menu> menu_;
  std::optional<Question> question_;
};

}  // namespace gamechip::panel::terminal
