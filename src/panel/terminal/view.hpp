// The whole terminal panel as keys in and a canvas out, so that it needs no terminal to be tested.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "panel/terminal/guide_view.hpp"
#include "panel/terminal/key_presser.hpp"
#include "panel/terminal/menus.hpp"
#include "panel/terminal/pages.hpp"
#include "panel/terminal/project_view.hpp"
#include "panel/terminal/wave_view.hpp"
#include "panel/workspace.hpp"

namespace gamechip::panel::terminal {

class View {
 public:
  /// `greeting` is shown until the first key.
  explicit View(Workspace& workspace, std::string greeting = "");
  ~View() { workspace_.viewers().remove(viewer_); }
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  /// As Workspace::advance().
  void advance(Duration real_time, Duration budget = sim::kNever);
  /// An error is shown on the screen, and not thrown.
  void press(Key key);
  /// Clicks and drags count only on a screen of the board.
  void press(Click click);
  bool wants_mouse() const;
  void draw(const Canvas& canvas);

  bool has_quit() const { return has_quit_; }

 private:
  enum class Topic : std::uint8_t { kNone, kHelp, kLog, kInside, kWaves, kProblems };

  /// The board is drawn this far from the top and from the left.
  static constexpr int kMargin = 1;

  void follow_workspace();
  void follow_builds();
  void report_errors(const std::function<void()>& work);
  void act(std::string_view action);
  void dispatch(Key key);
  bool common_command(Key key);
  bool game_command(Key key);
  bool project_command(Key key);
  void choose_keyboard();
  void ask_for_signals(Topic topic);
  void find_signals(const std::string& text);
  bool scroll(Key key);
  void toggle(Topic topic);

  std::string key_line() const;
  int draw_footer(const Canvas& canvas) const;
  void draw_game(const Canvas& canvas, int rows, const session::Session& session);
  void draw_project(const Canvas& canvas, const session::Session& session);
  void draw_topic(Canvas canvas);

  Workspace& workspace_;
  Viewers::Handle viewer_ = workspace_.viewers().add("terminal");
  std::string message_;
  Menus menus_{workspace_, message_};
  GuideView guide_;
  ProjectView project_view_;
  WaveView wave_view_;
  KeyPresser presser_;
  std::optional<sim::Part> keyboard_;  // The part that gets the keys, if any.
  std::size_t keyboards_chosen_ = 0;
  std::string signal_filter_;
  int generation_ = -1;
  std::uint64_t newest_undo_step_ = 0;
  std::map<std::string, int> design_versions_;
  sim::Wiring wiring_;
  std::string autosave_problem_;  // The last problem that was shown.
  std::optional<Stroke::Point> stroke_start_;
  Topic topic_ = Topic::kNone;
  std::vector<std::uint32_t> found_probes_;  // The first few that match the filter.
  int first_line_ = 0;
  bool board_shown_ = false;
  bool hold_next_ = false;
  bool show_secrets_ = false;
  bool has_quit_ = false;
};

}  // namespace gamechip::panel::terminal
