// Files of games, in JSON Lines or in a game's own format.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "arena/any_game.hpp"
#include "arena/records/record_format.hpp"
#include "support/files/atomic_file.hpp"

namespace gamechip {

/// Tells the format from the first lines, or failing that from the name. `lines` must outlive the
/// reader. Throws InputError.
std::unique_ptr<RecordReader> read_records(LineReader& lines,
                                           std::span<const AnyGame* const> games);

/// Writes the game's own format if the path has its extension, and JSON Lines otherwise. The file
/// only appears on commit(). Every method throws Error.
class RecordWriter {
 public:
  RecordWriter(const std::filesystem::path& path, const AnyGame& game);

  void add(const Record& record);
  void commit() { file_.commit(); }

 private:
  const RecordFormat* format_;
  AtomicFile file_;
};

}  // namespace gamechip
