// An engine library, loaded in a process of its own so that it can take nothing down with it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "games/checkers/checkerboard/message.hpp"
#include "support/process/descriptor.hpp"
#include "support/process/process.hpp"

namespace gamechip::checkers::checkerboard {

/// Whatever talks to the engine throws Forfeit if it crashes, exits or takes longer than
/// `patience`. The object is then of no further use.
class HostedEngine {
 public:
  /// The engine runs in the library's folder. Also throws InputError, if it cannot be loaded.
  HostedEngine(const std::filesystem::path& library, Duration patience);

  /// Its reply, if it has understood.
  std::optional<std::string> command(std::string_view text);

  /// Sends a kMove. After `stop` the engine is told to play at once; nothing if it does not.
  std::optional<Message> move(const Message& request, const std::stop_token& stop);

  /// Of all its threads.
  Duration cpu_time() const;

 private:
  void post(const Message& message);
  std::optional<Message> await(std::string_view doing, const std::stop_token& stop = {});

  Duration patience_;
  Descriptor channel_;
  std::unique_ptr<Process> process_;
};

/// A message's text, which the engine may have left without an end, or in Latin-1.
std::string text_of(const Message& message);

}  // namespace gamechip::checkers::checkerboard
