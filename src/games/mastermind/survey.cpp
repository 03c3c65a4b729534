#include "games/mastermind/survey.hpp"

#include <algorithm>

#include "games/mastermind/symmetry.hpp"

namespace gamechip::mastermind {
namespace {

/// Counts and measures the parts of every guess. The buffers belong to the thread, so a thread has
/// one Scan at a time.
class Scan {
 public:
  using Totals = Lanes<std::int32_t>;

  Scan(const HintTable& table, SecretSet secrets)
      : table_(table),
        secrets_(secrets),
        size_(static_cast<int>(secrets.size())),
        hint_count_(table.rules().hint_count()) {
    thread_local std::vector<const ByteLanes*> rows;
    thread_local std::vector<ByteLanes> parts;
    rows.resize(secrets.size());
    parts.resize(table.tile_count());
    std::ranges::transform(secrets, rows.begin(), [&](SecretId id) { return table.row(id); });
    rows_ = rows;
    parts_ = parts;
    most_parts_ = kernels().count_parts(hint_count_, rows_, parts_);
  }

  int parts(GuessId guess) const { return parts_[guess / kTileWidth][guess % kTileWidth]; }
  int most_parts() const { return most_parts_; }
  int branching() const { return std::min(most_parts_, hint_count_ - 2); }

  /// A part of up to k + 1 secrets has the bound 2 * size - 1, so while the better guesses leave no
  /// larger part, measuring adds nothing to counting.
  bool needs_sizes() const { return size_ > 3 * most_parts_; }

  /// The least of bounds(), where !needs_sizes().
  int least_bound_by_count() const {
    int most = most_parts_;
    for (const SecretId secret : secrets_)
      most = std::max(most, parts(table_.as_guess(secret)) + 1);
    return 3 * size_ - most;
  }

  /// The bounds of one tile's guesses. Tiles must be asked for in order.
  Totals bounds(std::size_t tile) {
    Totals totals;
    const ByteLanes counts = parts_[tile];
    for (std::size_t i = 0; i < kTileWidth; ++i) totals[i] = 3 * size_ - counts[i];
    if (secrets_.size() > kMaxByteCount) {
      add_excess(large_sizes(tile), totals);
    } else if (needs_sizes()) {
      PartSizes<std::uint8_t> sizes;
      kernels().measure_parts(hint_count_, rows_, tile, sizes);
      add_excess(sizes, totals);
    }

    // A guess that is one of the secrets was charged above for guessing it again.
    for (; next_secret_ < secrets_.size(); ++next_secret_) {
      const GuessId guess = table_.as_guess(secrets_[next_secret_]);
      if (guess / kTileWidth != tile) break;
      --totals[guess % kTileWidth];
    }
    return totals;
  }

 private:
  PartSizes<std::uint32_t> large_sizes(std::size_t tile) const {
    PartSizes<std::uint32_t> sizes{};
    PartSizes<std::uint8_t> batch;
    for (HintRows rest = rows_; !rest.empty();) {
      const HintRows rows = rest.first(std::min(kMaxByteCount, rest.size()));
      kernels().measure_parts(hint_count_, rows, tile, batch);
      add_sizes(hint_count_, batch, sizes);
      rest = rest.subspan(rows.size());
    }
    return sizes;
  }

  /// Adds a guess for each secret that does not fit into two levels of its part, three, and so on.
  template <class Size>
  void add_excess(const PartSizes<Size>& sizes, Totals& totals) const {
    for (int fit = 1 + branching(); fit < size_; fit = 1 + branching() * fit) {
      const auto cap = static_cast<Size>(fit);
      Lanes<Size> excess{};
      for (const Lanes<Size>& part : std::span(sizes).first(hint_count_)) {
        for (std::size_t i = 0; i < kTileWidth; ++i) {
          excess[i] = static_cast<Size>(excess[i] + std::max(part[i], cap) - cap);
        }
      }
      for (std::size_t i = 0; i < kTileWidth; ++i) totals[i] += excess[i];
    }
  }

  const HintTable& table_;
  SecretSet secrets_;
  int size_;
  int hint_count_;
  HintRows rows_;
  std::span<ByteLanes> parts_;
  int most_parts_ = 0;
  std::size_t next_secret_ = 0;
};

}  // namespace

// A secret that tells all the others apart gives 2n - 1. Nothing else gives less than 2n, which is
// what a secret gives if it leaves one pair.
Bound glance(const HintTable& table, SecretSet secrets) {
  const int size = static_cast<int>(secrets.size());
  if (size <= 2) return {2 * size - 1, true};
  if (size > table.rules().hint_count()) return {2 * size, false};

  bool leaves_one_pair = false;
  for (const SecretId guess : secrets) {
    std::uint64_t seen = 0;
    int shared = 0;
    for (const SecretId secret : secrets) {
      // Hints are the same both ways, and this way they all lie in one row.
      const int hint = table.hint(guess, table.as_guess(secret));
      shared += static_cast<int>(seen >> hint & 1);
      seen |= std::uint64_t{1} << hint;
    }
    if (shared == 0) return {2 * size - 1, true};
    leaves_one_pair = leaves_one_pair || shared == 1;
  }
  return {2 * size, leaves_one_pair};
}

Bound survey(const HintTable& table, SecretSet secrets) {
  Scan scan(table, secrets);
  if (!scan.needs_sizes()) {
    // A guess whose bound is 2n or less leaves at most one pair, so it reaches its bound.
    const int total = scan.least_bound_by_count();
    return {total, total <= 2 * static_cast<int>(secrets.size())};
  }

  int least = kNoLimit;
  for (std::size_t tile = 0; tile < table.tile_count(); ++tile) {
    for (const int bound : scan.bounds(tile)) least = std::min(least, bound);
  }
  return {least, false};
}

int most_parts(const HintTable& table, SecretSet secrets) {
  return Scan(table, secrets).most_parts();
}

Shortlist::Shortlist(const HintTable& table, SecretSet secrets, int limit)
    : table_(table), secrets_(secrets) {
  Scan scan(table, secrets);
  branching_ = scan.branching();
  for (std::size_t tile = 0; tile < table.tile_count(); ++tile) {
    const Scan::Totals bounds = scan.bounds(tile);
    int least = kNoLimit;
    int least_left_out = bound_of_rest_;
    for (const int bound : bounds) {
      least = std::min(least, bound);
      least_left_out = std::min(least_left_out, bound < limit ? kNoLimit : bound);
    }
    bound_of_rest_ = least_left_out;
    if (least >= limit) continue;

    const std::size_t end = std::min((tile + 1) * kTileWidth, table.guess_count());
    for (auto guess = static_cast<GuessId>(tile * kTileWidth); guess < end; ++guess) {
      const int bound = bounds[guess % kTileWidth];
      if (bound < limit && scan.parts(guess) > 1) entries_.push_back({guess, bound});
    }
  }
}

std::optional<Shortlist::Entry> Shortlist::favourite() const {
  if (entries_.empty()) return std::nullopt;
  return std::ranges::min(entries_, {}, &Entry::bound);
}

std::vector<Shortlist::Entry> Shortlist::ranking(int limit) const {
  std::vector<Code> distinct;
  for (const auto [guess, bound] : entries_) {
    if (bound < limit) distinct.push_back(table_.code_of(guess));
  }
  if (distinct.size() > 1)
    Symmetry(table_.rules(), table_.codes_of(secrets_)).keep_distinct(distinct);

  std::vector<Entry> ranked;
  ranked.reserve(distinct.size());
  auto entry = entries_.begin();
  for (const Code code : distinct) {
    while (table_.code_of(entry->guess) != code) ++entry;
    ranked.push_back(*entry);
  }
  std::ranges::stable_sort(ranked, {}, &Entry::bound);
  return ranked;
}

}  // namespace gamechip::mastermind
