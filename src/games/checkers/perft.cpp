#include "games/checkers/perft.hpp"

#include <atomic>
#include <thread>
#include <vector>

#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {
namespace {

/// Nearly all the time goes here.
template <Seat Mover>
GAMECHIP_BITBOARD_KERNEL std::uint64_t count_two_plies(const Position& position) {
  int paths = 0;
  Generator<Mover>(position).for_each(
      [&](Move move) { paths += Generator<other(Mover)>(position.after<Mover>(move)).size(); });
  return paths;
}

template <Seat Mover>
std::uint64_t count_paths(const Position& position, int depth) {
  if (depth == 2) return count_two_plies<Mover>(position);
  if (depth == 0) return 1;
  std::uint64_t paths = 0;
  Generator<Mover>(position).for_each([&](Move move) {
    paths += count_paths<other(Mover)>(position.after<Mover>(move), depth - 1);
  });
  return paths;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth, int threads,
                    const std::function<void(double)>& progress) {
  // Many more jobs than threads, so that all finish together and progress is smooth.
  constexpr std::size_t kEnoughJobs = 4096;
  constexpr int kSmallestJob = 4;
  std::vector<Position> jobs{position};
  for (; depth > kSmallestJob && jobs.size() < kEnoughJobs; --depth) {
    std::vector<Position> next;
    for (const Position& job : jobs) {
      for (const Move move : legal_moves(job)) next.push_back(job.after(move));
    }
    jobs = std::move(next);
  }

  std::atomic<std::size_t> taken = 0;
  std::atomic<std::uint64_t> paths = 0;
  const auto work = [&] {
    for (std::size_t i = taken++; i < jobs.size(); i = taken++) {
      if (progress) progress(static_cast<double>(i) / static_cast<double>(jobs.size()));
      paths += jobs[i].mover == kBlack ? count_paths<kBlack>(jobs[i], depth)
                                       : count_paths<kWhite>(jobs[i], depth);
    }
  };
  {
    std::vector<std::jthread> pool;
    for (int i = 1; i < threads && i < std::ssize(jobs); ++i) pool.emplace_back(work);
    work();
  }
  return paths;
}

}  // namespace gamechip::checkers
