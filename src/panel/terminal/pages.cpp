#include "panel/terminal/pages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kKeyHelp{{
    {"(a) [7]", "Taps that button, or flips that switch"},
    {"Space, a", "Holds the button down, until its key is pressed again"},
    {"Arrows", "Choose an action, as Tab does; Enter has its presses made for you"},
    {":", "Type a move"},
    {"H", "Hint. This and the rest are capitals, since the board has the small letters"},
    {"L  I  ?", "The log; the signals inside the chip; this page"},
    {"P", "Pause or run"},
    {"C  T  N", "Step one clock, one tick, or to the next move"},
    {"X", "Show or hide secret signals"},
    {"E", "The errors and warnings of your own circuit"},
    {"U  G", "Undo a reset, new game, load or change of setting; list the earlier games"},
    {"S  O", "Save the game; open a saved one"},
    {"M", "Menu: settings, waveform files and the other machines"},
    {"Q", "Quit, as Ctrl-C does"},
}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 15> kProjectKeyHelp{{
    {"(a) [7]", "Taps that button, or flips that switch"},
    {"Arrows", "These and the other keys under the board press a button while they repeat"},
    {"Space, a", "Holds the button down, until its key is pressed again"},
    {"F", "Show the monitor, the serial terminal and the board in turn"},
    {"PgUp PgDn", "Scroll a board that does not fit"},
    {"K", "Type on the board's keyboard or serial terminal, until Esc"},
    {"I  ?", "The signals inside the design; this page"},
    {"/", "Find the signals whose names contain any of some words, and record the first 64"},
    {"W  + -", "Show those signals as waves; zoom in and out"},
    {"P", "Pause or run"},
    {"C  T", "Step one clock, or one millisecond"},
    {"R", "Switch the board off and on"},
    {"E", "The errors and warnings of the design"},
    {"M", "Menu: contact bounce; save waveforms, a screenshot or a proposed wiring"},
    {"Q", "Quit, as Ctrl-C does"},
}};

/// Adds a paragraph with a hanging indent, in which `lead` stands.
void add_item(Page& page, std::string lead, std::string_view text, int width, Style style = {}) {
  const int indent = width_of(lead);
  for (const std::string& line : wrap(text.empty() ? " " : text, width - indent)) {
    page.push_back({std::exchange(lead, std::string(indent, ' ')) + line, style});
  }
}

void add_states(Page& page, const sim::StateDiagram& diagram, int width) {
  const auto present = static_cast<int>(diagram.present.read());
  std::string states;
  for (const auto& state : diagram.states) {
    states += state.value == present ? fmt::format(">{} {}<  ", state.value, state.name)
                                     : fmt::format("{} {}  ", state.value, state.name);
  }
  std::string exits;
  for (const auto& [from, to, label] : diagram.transitions) {
    if (from == present) exits += fmt::format("{} → {}   ", label, to);
  }
  add_item(page, "States  ", states, width);
  add_item(page, "Leaves  ", exits, width);
}

}  // namespace

Page help_page(const Workspace& workspace, int width) {
  const ProjectSession* open = workspace.project();
  Page page;
  if (open != nullptr) {
    page.push_back({printable(open->project().title), kBold});
    for (const auto& choice : open->project().choices)
      add_item(page, "- ", printable(choice), width);
    if (const std::string& proposal = open->project().proposal; !proposal.empty()) {
      page.insert(page.end(),
                  {{}, {"The wiring is a guess. M saves it as gamechip.toml.", kAttention}});
      for (const auto line : split(trim(proposal), '\n'))
        add_item(page, "  ", printable(line), width);
    }
  } else {
    const Machine::About about = workspace.require_game().machine().about();
    page.push_back({"The rules of " + about.title, kBold});
    for (const std::string& rule : about.rules) add_item(page, "- ", rule, width);
  }
  page.insert(page.end(), {{}, {"Keys", kBold}});
  using KeyHelp = std::span<const std::pair<std::string_view, std::string_view>>;
  for (const auto& [keys, meaning] : open != nullptr ? KeyHelp(kProjectKeyHelp) : kKeyHelp) {
    add_item(page, fmt::format("{:10}", keys), meaning, width);
  }
  return page;
}

Page log_page(const Guide& guide, int width) {
  Page page;
  for (std::size_t index = 0; index < guide.log.size(); ++index) {
    add_item(page, fmt::format("{:2}. ", index + 1), guide.log[index], width);
  }
  if (page.empty()) page.push_back({"Each move will be explained here.", kDim});
  return page;
}

bool matches(const sim::Block& block, const sim::Probe& probe, std::string_view text) {
  const std::string path = to_lower(block.name + '.' + probe.name);
  return text.empty() || std::ranges::any_of(words_of(text), [&](std::string_view word) {
           return path.find(to_lower(word)) != std::string::npos;
         });
}

Page inside_page(const Workspace& workspace, const SignalChoice& choice, int width) {
  const session::Session& session = workspace.require_session();
  const sim::Board& board = session.board();
  Page page{{fmt::format("Time    {:.6f} s, clock {}; a tick is {}", in_seconds(board.now()),
                         board.clocks(), session.inspector().tick_name)}};
  if (!session.inspector().diagram.states.empty()) {
    add_states(page, session.inspector().diagram, width);
  }
  std::vector<const sim::Block*> blocks;
  for (const sim::Block& block : session.inspector().blocks) blocks.push_back(&block);
  std::stable_partition(blocks.begin(), blocks.end(), [&](const sim::Block* block) {
    return workspace.circuits().is_shown_by(*block);
  });
  for (const sim::Block* block : blocks) {
    bool has_title = false;
    for (const sim::Probe& probe : block->probes) {
      if (std::ssize(page) > choice.most_lines) return page;
      if (!matches(*block, probe, choice.filter)) continue;
      if (!std::exchange(has_title, true)) {
        page.insert(page.end(), {{}, {printable(block->title), kBold}});
      }
      const bool hidden = probe.secret && !choice.show_secrets;
      const std::uint64_t value = probe.signal.read();
      const bool high = !hidden && probe.signal.width() == 1 && value == 1;
      add_item(page,
               fmt::format("{:>14} {:9} ", probe.name, hidden ? "hidden" : probe.format(value)),
               probe.meaning, width, high ? Style{.ink = Colour::kGreen, .bold = true} : Style{});
    }
  }
  if (page.size() == 1) page.push_back({"No signal has such a name.", kDim});
  return page;
}

Page problems_page(const Workspace& workspace, int width) {
  Page page;
  for (const UserDesign* design : workspace.user_designs()) {
    for (auto [problem, line] : design->status.notes) {
      const std::string fix = std::exchange(problem.fix, "");
      add_item(page, "", problem.describe(), width, problem.is_error() ? kAttention : Style{});
      if (!line.empty()) add_item(page, fmt::format("{:5} | ", problem.place.line), line, width);
      if (!fix.empty()) add_item(page, "  fix: ", printable(fix), width);
    }
  }
  for (const std::string& warning : workspace.require_session().board().warnings()) {
    add_item(page, "", warning, width);
  }
  if (page.empty())
    page.push_back({"Any problem in a circuit of your own will be shown here.", kDim});
  return page;
}

int draw_page(Canvas canvas, const Page& page, int first) {
  const int count = static_cast<int>(page.size());
  first = std::clamp(first, 0, std::max(count - canvas.height(), 0));
  for (int y = 0; y < canvas.height() && first + y < count; ++y) {
    canvas.write(0, y, page[first + y].text, page[first + y].style);
  }
  if (first > 0) canvas.put(canvas.width() - 1, 0, U'↑', kBold);
  if (first + canvas.height() < count) {
    canvas.put(canvas.width() - 1, canvas.height() - 1, U'↓', kBold);
  }
  return first;
}

}  // namespace gamechip::panel::terminal
