#include "panel/terminal/screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>
#include <utility>

#include "panel/terminal/palette.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <ncurses.h>

namespace gamechip::panel::terminal {
namespace {

/// What stands in for each glyph of the drawings where the locale lacks it.
constexpr std::array<std::pair<std::u32string_view, wchar_t>, 11> kLookalikes{{
    {U"█▀▄▌▐■▮", L'#'},
    {U"●", L'@'},
    {U"○·░▯", L'.'},
    {U"─━▔", L'-'},
    {U"▁", L'_'},
    {U"│┃", L'|'},
    {U"┌┐└┘├┤┬┴┼╭╮╰╯", L'+'},
    {U"↑▲", L'^'},
    {U"↓▼", L'v'},
    {U"←◀", L'<'},
    {U"→▶", L'>'},
}};

/// Also keeps control characters, and those of two cells, from upsetting the grid.
wchar_t displayable(char32_t glyph) {
  if (wcwidth(static_cast<wchar_t>(glyph)) == 1) return static_cast<wchar_t>(glyph);
  for (const auto& [glyphs, lookalike] : kLookalikes) {
    if (glyphs.find(glyph) != std::u32string_view::npos) return lookalike;
  }
  return L'?';
}

int colour_pair(Style style) {
  const auto number = [](Colour colour) {
    if (colour == Colour::kUsual) return -1;
    return static_cast<int>(COLORS == 256 ? colour : basic_colour(colour));
  };
  return std::max(alloc_pair(number(style.ink), number(style.paper)), 0);
}

std::optional<Key> named_key(wint_t code) {
  switch (code) {
    case KEY_UP: return kUp;
    case KEY_DOWN: return kDown;
    case KEY_LEFT: return kLeft;
    case KEY_RIGHT: return kRight;
    case KEY_PPAGE: return kPageUp;
    case KEY_NPAGE: return kPageDown;
    case KEY_BTAB: return kBackTab;
    case KEY_ENTER: return kEnter;
    case KEY_BACKSPACE: return kBackspace;
    default: return std::nullopt;
  }
}

std::optional<Input> mouse_click() {
  MEVENT event{};
  if (getmouse(&event) != OK || (event.bstate & (BUTTON1_PRESSED | BUTTON1_RELEASED)) == 0) {
    return std::nullopt;
  }
  return Click{event.x, event.y, (event.bstate & BUTTON1_PRESSED) != 0};
}

bool has_hung_up() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR)) != 0;
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): the screen is made before any other thread.
Screen::Screen() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw InputError(
        "--terminal needs a terminal for its input and output; over ssh, use `ssh -t`");
  }
  static_cast<void>(std::setlocale(LC_CTYPE, ""));  // An unknown locale leaves plain ASCII.
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr || tigetstr("cup") == nullptr) {
    if (screen_ != nullptr) endwin();
    throw InputError("cannot draw on a terminal of type {}; set TERM to one such as xterm",
                     quote(environment_variable("TERM")));
  }
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  set_escdelay(50);
  colours_ = environment_variable("NO_COLOR").empty() && has_colors() && start_color() == OK &&
             use_default_colors() == OK;
}
// NOLINTEND(concurrency-mt-unsafe)

Screen::~Screen() {
  endwin();
  delscreen(screen_);
}

Canvas Screen::blank() { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void Screen::show(const Canvas& canvas) {
  const bool resized = canvas.width() != shown_.width() || canvas.height() != shown_.height();
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      if (!resized && canvas.at(x, y) == shown_.at(x, y)) continue;
      const auto& [glyph, style] = canvas.at(x, y);
      const std::array text{displayable(glyph), L'\0'};
      const attr_t attributes =
          (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0);
      cchar_t cell{};
      const int pair = colours_ ? colour_pair(style) : 0;
      setcchar(&cell, text.data(), attributes, 0,
               &pair);  // The short argument holds too few pairs.
      mvadd_wch(y, x, &cell);
    }
  }
  shown_ = canvas;
  refresh();
}

void Screen::follow_mouse(bool on) {
  if (std::exchange(mouse_, on) == on) return;
  mouseinterval(0);
  mousemask(on ? BUTTON1_PRESSED | BUTTON1_RELEASED : 0, nullptr);
}

std::optional<Input> Screen::read(std::chrono::milliseconds patience) {
  constexpr wint_t kControlL = 0x0C;
  timeout(static_cast<int>(patience.count()));
  wint_t code = 0;
  const int kind = get_wch(&code);
  if (kind == ERR) {
    if (has_hung_up()) throw Failure("the terminal has closed");
    return std::nullopt;
  }
  if (code == (kind == KEY_CODE_YES ? KEY_RESIZE : kControlL)) {
    shown_ = {0, 0};
    clear();
    return std::nullopt;
  }
  if (kind == KEY_CODE_YES && code == KEY_MOUSE) return mouse_click();
  if (kind == KEY_CODE_YES) return named_key(code);
  return code == '\b' ? kBackspace : static_cast<Key>(code);
}

}  // namespace gamechip::panel::terminal
