#include "panel/terminal/guide_view.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gamechip::panel::terminal {
namespace {

/// The actions, as rows of the groups' columns.
using ActionRow = std::span<const Guide::Action>;

std::vector<ActionRow> action_rows(const Guide& guide) {
  std::vector<ActionRow> rows;
  for (const Guide::ActionGroup& group : guide.groups) {
    for (ActionRow rest = group.actions; !rest.empty(); rest = rest.subspan(rows.back().size())) {
      rows.push_back(rest.first(std::min<std::size_t>(std::max(group.columns, 1), rest.size())));
    }
  }
  return rows;
}

std::vector<const Guide::Action*> all_actions(const Guide& guide) {
  std::vector<const Guide::Action*> actions;
  for (const Guide::ActionGroup& group : guide.groups) {
    for (const Guide::Action& action : group.actions) actions.push_back(&action);
  }
  return actions;
}

int draw_facts(Canvas& canvas, std::span<const Guide::Fact> facts) {
  int x = 0;
  int y = 0;
  for (const auto& [label, value, active] : facts) {
    if (x > 0 && x + width_of(label + value) + 3 > canvas.width()) {
      x = 0;
      ++y;
    }
    if (active) x = canvas.write(x, y, "▶ ", kAttention);
    x = canvas.write(x, y, label + " ", active ? kAttention : Style{});
    x = canvas.write(x, y, value, kBold) + 3;
  }
  return facts.empty() ? 0 : y + 1;
}

/// There is room for a group's title only where it is needed: before actions with no details, such
/// as bare numbers.
std::string_view heading_of(ActionRow row, const Guide& guide) {
  for (const Guide::ActionGroup& group : guide.groups) {
    if (group.actions.data() == row.data() && row.front().detail.empty()) return group.title;
  }
  return {};
}

/// A row of actions goes on one line with their details if it fits, and else has only the chosen
/// one's detail, at its end. Returns the lines that it took.
int draw_action_row(Canvas canvas, std::string_view heading, ActionRow row,
                    const std::string& chosen) {
  int full_width = 0;
  for (const Guide::Action& action : row) full_width += width_of(action.label + action.detail) + 4;
  const bool detailed = full_width <= canvas.width();

  int x = 0;
  int y = 0;
  const auto append = [&](const std::string& text, Style style) {
    if (x > 0 && x + width_of(text) > canvas.width()) {
      x = 0;
      ++y;
    }
    x = canvas.write(x, y, text, style) + 1;
  };
  if (!heading.empty()) append(std::string(heading) + ":", kDim);
  for (const auto& [id, label, detail, role] : row) {
    append((id == chosen ? ">" : "[") + label + (id == chosen ? "<" : "]"),
           id == chosen ? kReverse : Style{});
    if (detailed && !detail.empty()) append(detail, kDim);
  }
  const auto focus = std::ranges::find(row, chosen, &Guide::Action::id);
  if (!detailed && focus != row.end()) append(focus->detail, kDim);
  return y + 1;
}

}  // namespace

void GuideView::set_guide(Guide guide) {
  guide_ = std::move(guide);
  if (!guide_.entry.empty() &&
      std::ranges::count(all_actions(guide_), guide_.entry, &Guide::Action::id) == 0) {
    const Guide::Action type{std::string(kTypeAMove), "Type a move", "like " + guide_.entry};
    guide_.groups.insert(guide_.groups.begin(), {.actions = {type}});
  }
  const auto actions = all_actions(guide_);
  const bool asked = !guide_.entry.empty() || !guide_.controls.empty();
  std::string first = guide_.routine;
  if (first.empty() && asked && !actions.empty()) first = actions.front()->id;
  if (first != first_ || std::ranges::count(actions, chosen_, &Guide::Action::id) == 0) {
    chosen_ = first;
  }
  first_ = first;
}

bool GuideView::steer(Key key) {
  const int across = key == kRight || key == kTab ? 1 : key == kLeft || key == kBackTab ? -1 : 0;
  const int down = key == kDown ? 1 : key == kUp ? -1 : 0;
  if (across == 0 && down == 0) return false;

  const auto actions = all_actions(guide_);
  const auto at = std::ranges::find(actions, chosen_, &Guide::Action::id);
  const auto wrapped = [](std::ptrdiff_t index, std::ptrdiff_t count) {
    return (index + count) % count;
  };
  if (at == actions.end()) {
    if (!actions.empty()) chosen_ = actions.front()->id;
  } else if (across != 0) {
    chosen_ = actions[wrapped(at - actions.begin() + across, std::ssize(actions))]->id;
  } else {
    const std::vector<ActionRow> rows = action_rows(guide_);
    const auto row = std::ranges::find_if(rows, [&](ActionRow each) {
      return std::ranges::count(each, chosen_, &Guide::Action::id) > 0;
    });
    const ActionRow next = rows[wrapped(row - rows.begin() + down, std::ssize(rows))];
    chosen_ = next[std::min(*at - row->data(), std::ssize(next) - 1)].id;
  }
  return true;
}

int GuideView::draw(Canvas canvas) const {
  int top = draw_facts(canvas, guide_.facts);
  top = canvas.write_wrapped(top, guide_.prompt, kBold);
  top = canvas.write_wrapped(top, guide_.warning, kAttention);

  // Once on a canvas of no height, to find how far to scroll.
  const std::vector<ActionRow> rows = action_rows(guide_);
  const Canvas room = canvas.window({0, top, canvas.width() - 2, canvas.height() - top});
  int count = 0;
  int focus = 0;
  for (const ActionRow row : rows) {
    if (std::ranges::count(row, chosen_, &Guide::Action::id) > 0) focus = count;
    count += draw_action_row(Canvas(room.width(), 0), heading_of(row, guide_), row, chosen_);
  }
  const int first = scroll_to(focus, count, room.height());
  int y = -first;
  for (const ActionRow row : rows)
    y += draw_action_row(room.below(y), heading_of(row, guide_), row, chosen_);

  if (first > 0) canvas.put(canvas.width() - 1, top, U'↑', kBold);
  if (y > room.height()) canvas.put(canvas.width() - 1, canvas.height() - 1, U'↓', kBold);
  return std::min(top + y, canvas.height());
}

}  // namespace gamechip::panel::terminal
