// The loop that commands share which give a line of output for each game in a file.
#pragma once

#include <functional>

#include "arena/records/record_reader.hpp"
#include "machines/machine.hpp"
#include "support/console/command.hpp"

namespace gamechip::cli {

/// What a command has to say about one game.
struct GameReport {
  Json fields;          ///< For --json, apart from `ok` and `error`.
  std::string text;     ///< For people.
  std::string error;    ///< Empty if all is well.
  std::string warning;  ///< For standard error, of a game that is still good.
};

/// May throw Error for a bad game.
using JudgeGame = std::function<GameReport(const Machine&, const RecordEntry&)>;

/// Reports on each game in the argument FILE; a bad one does not stop the rest. `blank` has the
/// fields for a game that could not be judged at all.
ExitStatus report_each_game(const Arguments& arguments, const Console& console, const Json& blank,
                            const JudgeGame& judge);

/// Thrown by a judge for a fault that is the command line's, and so ends the command.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace gamechip::cli
