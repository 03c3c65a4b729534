// The whole terminal panel as keys in and a canvas out, so that it needs no terminal to be tested.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "panel/desk.hpp"
#include "panel/terminal/fingers.hpp"
#include "panel/terminal/guide_view.hpp"
#include "panel/terminal/menus.hpp"
#include "panel/terminal/pages.hpp"

namespace gamechip::panel::terminal {

class View {
 public:
  /// `greeting` is shown until the first key.
  explicit View(Desk& desk, std::string greeting = "");
  ~View() { desk_.viewers().remove(viewer_); }
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  /// Lets that much real time pass.
  void advance(Duration real_time);
  /// Whatever cannot be done is said on the screen.
  void press(Key key);
  /// Clicks and drags count only on a screen of the board.
  void press(Click click);
  bool wants_mouse() const;
  void draw(const Canvas& canvas);

  bool has_quit() const { return has_quit_; }

 private:
  enum class Topic : std::uint8_t { kNone, kHelp, kLog, kInside, kProblems };

  /// The board is drawn this far from the top and from the left.
  static constexpr int kMargin = 1;

  void follow_desk();
  void follow_circuits();
  void report_errors(const std::function<void()>& work);
  void act(std::string_view action);
  void dispatch(Key key);
  bool command(Session& session, Key key);
  bool scroll(Key key);
  void toggle(Topic topic);

  int draw_footer(const Canvas& canvas) const;
  void draw_table(const Canvas& canvas, int rows, const Session& session);
  void draw_topic(Canvas canvas, const Session& session);

  Desk& desk_;
  Viewers::Handle viewer_ = desk_.viewers().add("terminal");
  std::string message_;
  Menus menus_{desk_, message_};
  GuideView guide_;
  Fingers fingers_;
  int generation_ = -1;
  std::uint64_t newest_undo_step_ = 0;
  std::map<std::string, int> circuit_versions_;
  sim::Wiring wiring_;
  std::string autosave_problem_;  // The last that was told.
  std::optional<Stroke::Point> stroke_start_;
  Topic topic_ = Topic::kNone;
  int first_line_ = 0;
  bool board_shown_ = false;
  bool hold_next_ = false;
  bool show_secrets_ = false;
  bool has_quit_ = false;
};

}  // namespace gamechip::panel::terminal
