// Works out a hint while the board keeps running. Where there are no threads, std::async defers the
// work until the hint is read.
#pragma once

#include <future>
#include <stop_token>

#include "machines/table.hpp"

namespace gamechip::panel {

class HintWorker {
 public:
  ~HintWorker() { cancel(); }

  void start(Table::HintJob job);
  /// Stops the work, and forgets the hint.
  void cancel();

  /// The hint; "Thinking..." until it is ready; or no text if none was asked for.
  Table::Hint hint() const;

 private:
  std::shared_future<Table::Hint> result_;
  std::stop_source stop_;
};

}  // namespace gamechip::panel
