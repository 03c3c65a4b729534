#include "panel/game/earlier_games.hpp"

#include <algorithm>
#include <utility>

#include "arena/any_game.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

using Entry = EarlierGames::Entry;

/// Clears a flag on the oldest entry that has it, if more than `limit` do.
void keep_to_limit(std::vector<Entry>& entries, bool Entry::* flag, std::size_t limit) {
  if (std::cmp_greater(std::ranges::count(entries, true, flag), limit)) {
    *std::ranges::find(entries, true, flag).*flag = false;
  }
}

}  // namespace

DatedGame DatedGame::now(Snapshot snapshot) {
  return {std::move(snapshot),
          std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

void EarlierGames::add_undo_step(Snapshot snapshot, Loss loss) {
  const bool is_listed = snapshot.has_progress && loss == Loss::kRestart;
  add(DatedGame::now(std::move(snapshot)), true, is_listed);
}

void EarlierGames::add_to_list(DatedGame game) {
  if (game.snapshot.has_progress) add(std::move(game), false, true);
}

void EarlierGames::remove(std::uint64_t id) {
  std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
  ++revision_;
}

const Entry* EarlierGames::find(std::uint64_t id) const {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  return found == entries_.end() ? nullptr : &*found;
}

const Entry* EarlierGames::last_undo_step() const {
  const auto found =
      std::ranges::find(entries_.rbegin(), entries_.rend(), true, &Entry::is_undo_step);
  return found == entries_.rend() ? nullptr : &*found;
}

void EarlierGames::add(DatedGame game, bool is_undo_step, bool is_listed) {
  const Snapshot& snapshot = game.snapshot;
  const bool is_finished =
      snapshot.record &&
      snapshot.machine->game().replay(*snapshot.record).result != Result::kUnfinished;
  std::string title = snapshot.machine->about().title;
  if (snapshot.moves() == 0) {
    title += ", before the first move";
  } else {
    title += fmt::format(", {}after {}", is_finished ? "finished " : "",
                         count_of(snapshot.moves(), "move"));
  }
  entries_.push_back(
      {++revision_, std::move(game), std::move(title), is_finished, is_undo_step, is_listed});

  keep_to_limit(entries_, &Entry::is_undo_step, kMostUndoSteps);
  keep_to_limit(entries_, &Entry::is_listed, kMostListed);
  std::erase_if(entries_,
                [](const Entry& entry) { return !entry.is_undo_step && !entry.is_listed; });
}

}  // namespace gamechip::panel
