#include "support/parallel/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

namespace gamechip {
namespace {

TEST(ParallelEach, VisitsAllThoughAnEnclosingLoopHasThrown) {
  using namespace std::chrono_literals;
  std::atomic<int> visits = 0;
  const auto visit = [&](std::size_t i) {
    std::this_thread::sleep_for(i == 0 ? 100ms : 20ms);
    if (i == 1) throw std::runtime_error("interrupted");
    parallel_each(10, [&](std::size_t /*i*/) { ++visits; });
  };
  EXPECT_THROW(with_threads(2, [&] { parallel_each(2, visit); }), std::runtime_error);
  EXPECT_EQ(visits, 10);
}

}  // namespace
}  // namespace gamechip
