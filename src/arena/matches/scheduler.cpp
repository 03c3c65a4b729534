#include "arena/matches/scheduler.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <thread>

namespace gamechip {
namespace {

using namespace std::chrono_literals;

class Scheduler {
 public:
  Scheduler(const Plan& plan, const Schedule& schedule)
      : plan_(plan),
        schedule_(schedule),
        batch_time_(plan.lanes() > 1 ? kBatchTimeWithLanes : kBatchTime),
        end_(plan.rounds * plan.pairings().size()),
        claimed_(schedule.first),
        taken_(schedule.first) {}

  void run() {
    {
      std::vector<std::jthread> workers;
      guarded([&] {
        const auto threads =
            std::min<std::uint64_t>(schedule_.threads, end_ - std::min(end_, taken_));
        while (workers.size() < threads)
          workers.emplace_back([this] { guarded([this] { work(); }); });
        std::unique_lock lock(mutex_);
        const auto over = [this] { return stop_.stop_requested() || taken_ >= end_; };
        while (!finished_.wait_for(lock, 50ms, over)) {
          if (!schedule_.watch()) stop();
        }
      });
    }
    if (error_) std::rethrow_exception(error_);
  }

 private:
  /// A game may take a microsecond or a minute, so each thread sizes its batches by the clock.
  static constexpr auto kBatchTime = 2ms;
  /// Lanes save round trips only in a batch that is large enough to keep them full.
  static constexpr auto kBatchTimeWithLanes = 200ms;
  static constexpr std::uint64_t kLargestBatch = 1024;
  /// Bounds the memory that waits behind one slow game.
  static constexpr std::size_t kMostWaitingBatches = 1024;

  void work() {
    PairPlayer player(plan_, schedule_.keep_records, making_, stop_.get_token());
    std::uint64_t size = 1;
    std::unique_lock lock(mutex_);
    while (true) {
      room_.wait(
          lock, [this] { return stop_.stop_requested() || waiting_.size() < kMostWaitingBatches; });
      if (stop_.stop_requested() || claimed_ >= end_) return;
      const std::uint64_t first = claimed_;
      const std::uint64_t fair_share = (end_ - first - 1) / schedule_.threads + 1;
      const std::uint64_t last = claimed_ = first + std::min(size, fair_share);
      lock.unlock();

      const auto start = std::chrono::steady_clock::now();
      std::vector<PlayedPair> batch = player.play(first, last);
      const bool quick = std::chrono::steady_clock::now() - start < batch_time_;
      size = std::clamp<std::uint64_t>(quick ? 2 * size : size / 2, 1, kLargestBatch);

      lock.lock();
      if (!batch.empty()) waiting_.emplace(first, std::move(batch));
      hand_over();
    }
  }

  void hand_over() {
    while (wanted_ && !waiting_.empty() && waiting_.begin()->first == taken_) {
      const auto batch = waiting_.extract(waiting_.begin());
      wanted_ = false;  // Also if it throws.
      wanted_ = schedule_.take(batch.mapped());
      taken_ += batch.mapped().size();
    }
    if (!wanted_ || taken_ >= end_) stop();
    room_.notify_all();
  }

  void stop() {
    stop_.request_stop();
    room_.notify_all();
    finished_.notify_all();
  }

  template <class Job>
  void guarded(Job job) {
    try {
      job();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!error_) error_ = std::current_exception();
      stop();
    }
  }

  const Plan& plan_;
  const Schedule& schedule_;
  const std::chrono::milliseconds batch_time_;
  const std::uint64_t end_;
  std::mutex making_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards all that follows, and the callbacks.
  std::condition_variable room_;
  std::condition_variable finished_;
  std::uint64_t claimed_;
  std::uint64_t taken_;
  std::map<std::uint64_t, std::vector<PlayedPair>> waiting_;  // By their first pair.
  bool wanted_ = true;
  std::exception_ptr error_;
};

}  // namespace

void play_in_order(const Plan& plan, const Schedule& schedule) { Scheduler(plan, schedule).run(); }

}  // namespace gamechip
