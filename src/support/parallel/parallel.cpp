#include "support/parallel/parallel.hpp"

#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>

namespace gamechip {

void with_threads(int threads, const std::function<void()>& job) {
  tbb::task_arena(std::clamp(threads, 1, tbb::info::default_concurrency())).execute(job);
}

void parallel_each(std::size_t count, const std::function<void(std::size_t)>& visit) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t i = next++; i < count; i = next++) visit(i);
  };

  // Otherwise an exception in an enclosing loop would end this one early, and without a word.
  tbb::task_group_context own(tbb::task_group_context::isolated);
  tbb::task_group helpers(own);
  const auto threads = std::min<std::size_t>(tbb::this_task_arena::max_concurrency(), count);
  for (std::size_t i = 1; i < threads; ++i) helpers.run(take_turns);
  helpers.run_and_wait(take_turns);
}

}  // namespace gamechip
