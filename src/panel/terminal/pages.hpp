// The texts that a person can open and scroll: the rules, the log and the chip's signals.
#pragma once

#include <string>
#include <vector>

#include "panel/terminal/canvas.hpp"
#include "panel/workspace.hpp"

namespace gamechip::panel::terminal {

struct Line {
  std::string text;
  Style style;
};
using Page = std::vector<Line>;

/// A machine's rules or what was chosen for a project, and what every key does.
Page help_page(const Workspace& workspace, int width);
Page log_page(const Guide& guide, int width);
Page problems_page(const Workspace& workspace, int width);

struct SignalChoice {
  bool show_secrets = false;
  std::string_view filter;  ///< As for matches().
  int most_lines = 0;       ///< A project may have too many signals to format in each frame.
};
/// The states with the present one marked, and each block's signals. Users' circuits come before
/// the chip's blocks.
Page inside_page(const Workspace& workspace, const SignalChoice& choice, int width);
/// Whether "block.probe" contains any word of the text, in any case. All match an empty text.
bool matches(const sim::Block& block, const sim::Probe& probe, std::string_view text);

/// Draws from the line `first`, or as near as fills the canvas, and returns the line that it took.
int draw_page(Canvas canvas, const Page& page, int first);

}  // namespace gamechip::panel::terminal
