// Opens one project for survey.sh, and prints a line that says what it shows and which control it
// answers, or why it does not open.
//
//   bench_projects_survey PICTURE_STEM PROJECT [TOP PIN_FILE]
//
// With - for the stem, it only opens the project.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <iostream>

#include "panel/terminal/screenshot.hpp"
#include "project/project.hpp"
#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

using namespace std::chrono_literals;

bool is_control(const sim::Board::Mounted& mounted) {
  return mounted.device->control() != sim::Device::Control::kNone ||
         mounted.part.kind == "keyboard";
}

std::string readings(const sim::Board& board) {
  std::vector<std::string> texts;
  for (const sim::Board::Mounted& mounted : board.parts()) {
    if (is_control(mounted) ||
        std::ranges::count(mounted.part.elements, true, &sim::Element::unused) ==
            std::max<std::ptrdiff_t>(std::ssize(mounted.part.elements), 1))
      continue;
    texts.push_back(mounted.part.name + ' ' + quote(board.read(mounted.part.name)));
  }
  return fmt::to_string(fmt::join(texts, ", "));
}

/// Runs two boards side by side, and works the controls of only one. The design has answered when
/// they look different.
class Trial {
 public:
  explicit Trial(const project::Project& project)
      : idle_(project.power_on()), used_(project.power_on()) {}

  sim::Board& idle() { return *idle_; }
  sim::Board& used() { return *used_; }

  bool differs_after(Duration time) {
    idle_->run_for(time);
    used_->run_for(time);
    const auto a = idle_->picture();
    const auto b = used_->picture();
    return readings(*idle_) != readings(*used_) || (a && b && a->pixels != b->pixels);
  }

  /// The first control that makes a difference; empty if none does. A slow game may need a button
  /// to be held for long, and a reset, which has no held key, is the last resort.
  std::string find_answer() {
    for (const Duration hold : {50ms, 300ms}) {
      for (const std::string_view kind :
           {"keyboard", "terminal", "keypad", "buttons", "switches"}) {
        for (const sim::Board::Mounted& mounted : used_->parts()) {
          if (mounted.part.kind != kind) continue;
          if (std::string name = try_part(mounted, hold); !name.empty()) return name;
        }
      }
    }
    return "";
  }

 private:
  std::string try_part(const sim::Board::Mounted& mounted, Duration hold) {
    const sim::Part& part = mounted.part;
    if (mounted.device->takes_keys()) return answers_keys(part, hold) ? part.name : "";
    std::vector<sim::Element> elements = part.elements;
    std::erase_if(elements, [&](const sim::Element& each) {
      return each.unused || (part.kind == "buttons" && each.held_key.empty() && hold < 100ms);
    });
    // A game seldom answers one switch alone, so they are moved together, and left on.
    if (part.kind == "switches" && !elements.empty()) {
      for (const sim::Element& element : elements) used_->operate(element.name, true);
      return differs_after(hold) ? part.name : "";
    }
    for (const sim::Element& element : elements) {
      if (answers([&](bool down) { used_->operate(element.name, down); }, hold))
        return element.name;
    }
    return "";
  }

  bool answers(const std::function<void(bool)>& press, Duration hold) {
    press(true);
    const bool while_held = differs_after(hold);
    press(false);
    return differs_after(40ms) || while_held;
  }

  bool answers_keys(const sim::Part& part, Duration hold) {
    if (part.kind == "terminal") {
      used_->type(part.name, "1w \r");
      return differs_after(hold);
    }
    return std::ranges::any_of(
        std::array{"Space", "Enter", "KeyW", "KeyS", "ArrowUp"}, [&](const char* key) {
          return answers([&](bool down) { used_->key(part.name, key, down); }, hold);
        });
  }

  std::unique_ptr<sim::Board> idle_;
  std::unique_ptr<sim::Board> used_;
};

int survey(const std::string& stem, const std::string& path, const project::Options& options) {
  const auto [project, errors] = project::try_build(path, options);
  if (!errors.empty()) {
    const std::string cause = errors.front().describe();
    fmt::print("{}\n", cause.substr(0, cause.find('\n')));
    return 1;
  }
  fmt::print("{} on {}{}", project.top, project.board.empty() ? "no known board" : project.board,
             project.proposal.empty() ? "" : ", with a proposed wiring");
  if (stem == "-") return 0;
  fmt::print(": ");
  std::cout.flush();
  Trial trial(project);
  trial.differs_after(100ms);
  fmt::print("{}; ", readings(trial.idle()));
  std::cout.flush();
  if (const auto picture = trial.idle().picture())
    write_atomically(stem + ".png", sim::to_png(*picture));

  const std::string control = trial.find_answer();
  fmt::print("{}\n", control.empty() ? "answers no control" : "answers " + control);
  std::cout.flush();
  const auto picture = trial.used().picture();
  write_atomically(stem + ".used.png",
                   sim::to_png(picture ? *picture : panel::terminal::screenshot(trial.used())));
  return 0;
}

}  // namespace
}  // namespace gamechip

int main(int count, char** words) try {
  const std::vector<std::string> arguments(words + 1, words + count);
  if (count != 3 && count != 5) return 2;
  return gamechip::survey(arguments[0], arguments[1],
                          count == 5 ? gamechip::project::Options{arguments[2], arguments[3]}
                                     : gamechip::project::Options{});
} catch (const gamechip::Error& error) {
  fmt::print("{}\n", error.what());
  return 1;
}
