#include "panel/game/hint_worker.hpp"

#include <utility>

#include "support/background.hpp"
#include "support/error.hpp"

namespace gamechip::panel {

void HintWorker::start(Table::HintJob job) {
  cancel();
  result_ = std::async(kInBackground, std::move(job), stop_.get_token());
}

void HintWorker::cancel() {
  if (!result_.valid()) return;
  std::exchange(stop_, {}).request_stop();
  result_ = {};
}

Table::Hint HintWorker::hint() const {
  if (!result_.valid()) return {};
  if (result_.wait_for(Duration::zero()) == std::future_status::timeout) return {"Thinking..."};
  try {
    return result_.get();
  } catch (const Error& error) {
    return {fmt::format("No hint: {}.", error.what())};
  }
}

}  // namespace gamechip::panel
