// Works out a hint on a thread of its own, so that the board keeps running.
#pragma once

#include <future>
#include <string>
#include <thread>

#include "machines/table.hpp"

namespace gamechip::panel {

class HintWorker {
 public:
  void start(Table::HintJob job);
  /// Stops the work, and forgets the hint.
  void cancel();

  /// The hint; "Thinking..." until it is ready; or no text if none was asked for.
  Table::Hint hint() const;

 private:
  std::shared_future<Table::Hint> result_;
  std::jthread thread_;
};

}  // namespace gamechip::panel
