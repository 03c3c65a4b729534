#include "games/checkers/endgame/solver/storage.hpp"

#include "games/checkers/endgame/solver/cell.hpp"
#include "games/checkers/endgame/table_file.hpp"
#include "support/parallel/parallel.hpp"

namespace gamechip::checkers::endgame {
namespace {

constexpr Alphabet kValueSymbols = [] {
  Alphabet symbols{};
  symbols[kWon] = static_cast<std::uint8_t>(Value::kWin);
  symbols[kDrawn] = static_cast<std::uint8_t>(Value::kDraw);
  std::fill(symbols.begin() + kLost, symbols.end(), static_cast<std::uint8_t>(Value::kLoss));
  return symbols;
}();

constexpr Alphabet kDistanceSymbols = [] {
  Alphabet symbols{};
  for (std::size_t entry = kLost; entry < symbols.size(); ++entry) {
    symbols[entry] = static_cast<std::uint8_t>(entry - kLost + 1);
  }
  return symbols;
}();

template <class Item>
std::span<Item> block_of(std::span<Item> table, std::size_t number) {
  const std::span<Item> rest = table.subspan(number * kBlockSize);
  return rest.first(std::min(rest.size(), kBlockSize));
}

Census census_of(std::span<const Entry> block) {
  const auto at_least = [&](Entry least) {
    std::uint16_t count = 0;  // Narrow, so that many fit in a vector register.
    for (const Entry entry : block) {
      if (entry >= least) ++count;
    }
    return std::uint64_t{count};
  };
  Entry highest = kHole;
  for (const Entry entry : block) highest = std::max(highest, entry);
  const std::uint64_t losses = at_least(kLostByCapture);
  const std::uint64_t not_won = at_least(kDrawnByCapture);
  const int longest = highest == kLostByCapture ? 1 : std::max(highest - kLost, 0);
  return {at_least(kWonByCapture) - not_won, not_won - losses, losses, longest};
}

}  // namespace

void save_table(const TableStore& store, Material material, const std::filesystem::path& folder) {
  const std::size_t count = TableFile::blocks_per_section(material);
  std::vector<std::string> blocks(2 * count);
  std::vector<Census> parts(count);
  parallel_each(count, [&](std::size_t number) {
    const std::span<const Entry> entries = block_of(store[material], number);
    blocks[number] = compress_block(entries, kValueSymbols);
    blocks[count + number] = compress_block(entries, kDistanceSymbols);
    parts[number] = census_of(entries);
  });
  Census census;
  for (const Census& part : parts) census += part;
  TableFile::write(folder, material, census, blocks);
}

void load_table(TableStore& store, Material material, const std::filesystem::path& folder) {
  constexpr std::array kEntryByValue{kHole, kLost, kDrawn, kWon};
  const TableFile file(folder, material);
  const std::span<Entry> table = store.add(material);
  parallel_each(TableFile::blocks_per_section(material), [&](std::size_t number) {
    Block symbols;
    file.read(Section::kValues, number, symbols);
    const std::span<Entry> entries = block_of(table, number);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      entries[i] = kEntryByValue[symbols[i] % kEntryByValue.size()];
    }
  });
  parallel_each(material.mover.placements_of_men(), [&](std::size_t mover_men) {
    for (std::uint32_t enemy_men = 0; enemy_men < material.enemy.placements_of_men(); ++enemy_men) {
      restore_cell(store, material, {static_cast<std::uint32_t>(mover_men), enemy_men});
    }
  });
}

}  // namespace gamechip::checkers::endgame
