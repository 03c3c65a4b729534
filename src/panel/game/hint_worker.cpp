#include "panel/game/hint_worker.hpp"

#include <utility>

#include "support/error.hpp"

namespace gamechip::panel {

void HintWorker::start(Table::HintJob job) {
  std::packaged_task<Table::Hint(std::stop_token)> task(std::move(job));
  result_ = task.get_future();
  thread_ = std::jthread(std::move(task));
}

void HintWorker::cancel() {
  thread_ = {};
  result_ = {};
}

Table::Hint HintWorker::hint() const {
  if (!result_.valid()) return {};
  if (result_.wait_for(Duration::zero()) != std::future_status::ready) return {"Thinking..."};
  try {
    return result_.get();
  } catch (const Error& error) {
    return {fmt::format("No hint: {}.", error.what())};
  }
}

}  // namespace gamechip::panel
