#include "games/checkers/endgame/tables.hpp"

#include <algorithm>
#include <atomic>

#include "games/checkers/endgame/table_file.hpp"
#include "games/checkers/movegen.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::endgame {

/// A file, and those blocks of its values that have been asked about.
class Tables::Table {
 public:
  Table(const std::filesystem::path& folder, Material material, const Report& report)
      : file_(folder, material), pages_(TableFile::blocks_per_section(material)), report_(report) {
    file_.prefetch(Section::kValues);
  }
  ~Table() {
    for (const auto& page : pages_) delete page.load();
  }
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  bool trusted() const { return trusted_.load(std::memory_order_relaxed); }

  Value value(std::size_t index) const {
    const Page* page = pages_[index / kBlockSize].load(std::memory_order_acquire);
    if (page == nullptr) page = load_page(index / kBlockSize);
    if (page == nullptr) return Value::kUnknown;
    const std::size_t place = index % kBlockSize;
    return static_cast<Value>((*page)[place % kPageSize] >> place / kPageSize * 2 & 3);
  }

  std::optional<int> distance(std::size_t index) const {
    Block block;
    if (!read(Section::kDistances, index / kBlockSize, block)) return std::nullopt;
    return block[index % kBlockSize] - 1;
  }

 private:
  /// The four quarters of a block, laid over each other in two bits apiece.
  static constexpr std::size_t kPageSize = kBlockSize / 4;
  using Page = std::array<std::uint8_t, kPageSize>;

  /// Two threads may both expand a block, and then the slower one's work is dropped.
  [[gnu::noinline]] const Page* load_page(std::size_t number) const {
    Block block;
    if (!read(Section::kValues, number, block)) return nullptr;
    auto page = std::make_unique_for_overwrite<Page>();
    for (std::size_t i = 0; i < kPageSize; ++i) {
      (*page)[i] =
          static_cast<std::uint8_t>(block[i] | block[i + kPageSize] << 2 |
                                    block[i + 2 * kPageSize] << 4 | block[i + 3 * kPageSize] << 6);
    }
    const Page* earlier = nullptr;
    return pages_[number].compare_exchange_strong(earlier, page.get()) ? page.release() : earlier;
  }

  bool read(Section section, std::size_t number, Block& block) const {
    try {
      file_.read(section, number, block);
      return true;
    } catch (const InputError& fault) {
      if (trusted_.exchange(false)) report_(fault.what());
      return false;
    }
  }

  TableFile file_;
  mutable std::vector<std::atomic<const Page*>> pages_;
  mutable std::atomic<bool> trusted_ = true;
  const Report& report_;
};

Tables::Tables(const std::filesystem::path& folder, Report report)
    : report_([this, report = std::move(report)](const std::string& fault) {
        const std::lock_guard lock(mutex_);
        if (first_fault_.empty()) first_fault_ = fault;
        report(fault);
      }),
      tables_(Material::kKeys) {
  for (const Material material : Material::up_to(kMostPieces)) {
    if (!TableFile::exists(folder, material)) continue;
    try {
      tables_[material.key()] = std::make_unique<Table>(folder, material, report_);
      pieces_ = material.pieces();
    } catch (const InputError& fault) {
      report_(fault.what());
    }
  }
}

Tables::~Tables() = default;

std::string Tables::first_fault() const {
  const std::lock_guard lock(mutex_);
  return first_fault_;
}

Value Tables::probe(const Position& position) const {
  if (count(position.occupied()) > pieces_) return Value::kUnknown;
  if (can_capture(position, position.mover)) return probe_captures(position);
  if (!can_step(position, position.mover)) return Value::kLoss;
  if (position.of(other(position.mover)) == 0) return Value::kWin;

  const Material material = Material::of(position);
  const Table* const table = tables_[material.key()].get();
  const Bitboard uncrowned = (position.men_of(kBlack) & crowning_row(kBlack)) |
                             (position.men_of(kWhite) & crowning_row(kWhite));
  if (table == nullptr || !table->trusted() || uncrowned != 0) return Value::kUnknown;
  return table->value(material.index_of(position));
}

Value Tables::probe_captures(const Position& position) const {
  Value best = Value::kLoss;
  bool all_known = true;
  for (const Move move : legal_moves(position)) {
    const Value value = -probe(position.after(move));
    if (value == Value::kWin) return value;
    all_known = all_known && value != Value::kUnknown;
    best = std::max(best, value);
  }
  return all_known ? best : Value::kUnknown;
}

std::optional<int> Tables::plies_to_progress(const Position& position) const {
  const Value value = probe(position);
  if (value == Value::kWin) return plies_of_win(position);
  if (value != Value::kLoss) return std::nullopt;
  if (can_capture(position, position.mover)) return 1;
  if (!can_step(position, position.mover)) return 0;
  const Material material = Material::of(position);
  return tables_[material.key()]->distance(material.index_of(position));
}

std::optional<int> Tables::plies_of_win(const Position& position) const {
  std::optional<int> fewest;
  bool all_known = true;
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    const Value value = probe(next);
    if (value == Value::kDraw || value == Value::kWin) continue;
    if (value == Value::kLoss && position.is_progress(move)) return 1;
    if (const std::optional<int> rest = plies_to_progress(next)) {
      fewest = std::min(fewest.value_or(1 + *rest), 1 + *rest);
    } else {
      all_known = false;
    }
  }
  return all_known ? fewest : std::nullopt;
}

}  // namespace gamechip::checkers::endgame
