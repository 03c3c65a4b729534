#include "panel/game/autosave.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <utility>

#include "panel/game/autosave_format.hpp"
#include "support/background.hpp"
#include "support/digest.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Between two writes, and after one that failed.
constexpr Duration kShortestGap = 100ms;
constexpr Duration kRetryGap = 2s;

constexpr std::string_view kGamesExtension = "jsonl";

void write_games(const fs::path& file, const std::vector<DatedGame>& games) {
  make_folder(file.parent_path());
  AtomicFile draft(file);
  for (const DatedGame& game : games) draft.write(write_autosave_line(game));
  draft.commit();
}

std::string not_saving(const Error& error) {
  return fmt::format("The game is not being saved as it goes: {}.", error.what());
}

}  // namespace

std::vector<DatedGame> Autosave::take_over() {
  std::vector<DatedGame> games;
  try {
    if (folder_.empty()) throw InputError("neither XDG_STATE_HOME nor HOME names a folder");
    make_folder(folder_);
    chmod(folder_.c_str(), S_IRWXU);  // A game may hold a secret code.

    std::map<fs::path, Descriptor> taken_over;
    for (int slot = 1; slot <= kMostPrograms; ++slot) {
      const fs::path path = path_of(slot, kGamesExtension);
      std::error_code unreadable;
      if (lock_ && !fs::exists(path, unreadable)) continue;
      Descriptor lock = try_to_lock(slot);
      if (!lock || (fs::exists(path, unreadable) && !read_file(path, games))) continue;
      if (lock_) {
        taken_over[path] = std::move(lock);
      } else {
        lock_ = std::move(lock);
        file_ = path;
      }
    }
    if (!lock_) throw InputError("{} programs are saving theirs already", kMostPrograms);

    // The other files go only once their games are safe in this one.
    std::ranges::stable_sort(games, {}, &DatedGame::time);
    if (!taken_over.empty()) write_games(file_, games);
    for (const auto& [path, lock] : taken_over) {
      std::error_code ignored;
      fs::remove(path, ignored);
    }
  } catch (const Error& error) {
    start_problem_ = not_saving(error);
  }
  return games;
}

void Autosave::keep_up(Duration real_time, const EarlierGames& earlier, const Snapshot& present) {
  since_write_ += real_time;
  if (writing_.valid() && writing_.wait_for(0s) == std::future_status::timeout) return;
  finish_write();
  const bool changed = earlier.revision() != earlier_revision_ || present != present_;
  if (write_problem_.empty() ? changed && since_write_ >= kShortestGap
                             : since_write_ >= kRetryGap) {
    start_write(earlier, present);
  }
}

void Autosave::save_now(const EarlierGames& earlier, const Snapshot& present) {
  finish_write();
  start_write(earlier, present);
  finish_write();
}

void Autosave::start_write(const EarlierGames& earlier, const Snapshot& present) {
  since_write_ = {};
  earlier_revision_ = earlier.revision();
  present_ = present;
  if (file_.empty()) return;

  std::vector<DatedGame> games;
  for (const EarlierGames::Entry& entry : earlier.entries()) {
    if (entry.is_listed) games.push_back(entry.game);
  }
  if (present.has_progress) games.push_back(DatedGame::now(present));
  writing_ = std::async(kInBackground, write_games, file_, std::move(games));
}

void Autosave::finish_write() {
  if (!writing_.valid()) return;
  try {
    writing_.get();
    write_problem_.clear();
  } catch (const Error& error) {
    write_problem_ = not_saving(error);
  }
}

fs::path Autosave::path_of(int slot, std::string_view extension) const {
  return folder_ / fmt::format("games-{}.{}", slot, extension);
}

/// The result is not open if another program has the lock.
Descriptor Autosave::try_to_lock(int slot) const {
  const fs::path path = path_of(slot, "lock");
  Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (lock && flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (lock && errno == EWOULDBLOCK) return {};
  const std::string cause = last_system_error();
  throw InputError("cannot write {}: {}", printable(path.string()), cause);
}

/// False if the file cannot be read at all, and so must be left alone. A bad line costs only its
/// own game, and the file is then copied, since it will be written over.
bool Autosave::read_file(const fs::path& path, std::vector<DatedGame>& games) {
  constexpr std::uint64_t kLargestFile = 64 << 20;
  std::string bytes;
  try {
    bytes = read_bytes(path, kLargestFile);
  } catch (const Error& error) {
    start_problem_ = fmt::format("Some saved games are missing: {}.", error.what());
    return false;
  }

  std::string fault;
  std::size_t number = 0;
  for (const std::string_view line : split(bytes, '\n')) {
    ++number;
    try {
      if (!line.empty()) games.push_back(read_autosave_line(line));
    } catch (const Error& error) {
      if (fault.empty()) fault = fmt::format("line {}: {}", number, error.what());
    }
  }
  if (fault.empty()) return true;

  const fs::path copy =
      folder_ / fmt::format("unreadable-{}.jsonl", to_hex(digest_of(bytes)).substr(0, 8));
  write_atomically(copy, bytes);
  start_problem_ = fmt::format("A saved game could not be read. It is kept in {}, {}.",
                               printable(copy.string()), fault);
  return true;
}

}  // namespace gamechip::panel
