#include "games/mastermind/hint_table.hpp"

#include <algorithm>
#include <utility>

namespace gamechip::mastermind {

HintTable::HintTable(const Rules& rules, std::vector<Code> secrets)
    : rules_(rules), guesses_(rules.codes()), secrets_(std::move(secrets)) {
  for (const Code secret : secrets_) secret_as_guess_.push_back(rules.index_of(secret));

  const std::vector<GuessTile> tiles = make_tiles(rules, guesses_);
  tile_count_ = tiles.size();
  hints_.resize(secrets_.size() * tile_count_);
  for (std::size_t tile = 0; tile < tile_count_; ++tile) {
    kernels().score(rules.pegs, tiles[tile], secrets_, &hints_[tile], tile_count_);
  }
}

std::vector<SecretId> HintTable::ids_of(std::span<const Code> secrets) const {
  std::vector<SecretId> ids;
  ids.reserve(secrets.size());
  for (const Code code : secrets) {
    ids.push_back(
        static_cast<SecretId>(std::ranges::lower_bound(secrets_, code) - secrets_.begin()));
  }
  return ids;
}

std::vector<Code> HintTable::codes_of(SecretSet secrets) const {
  std::vector<Code> codes(secrets.size());
  std::ranges::transform(secrets, codes.begin(), [&](SecretId id) { return secrets_[id]; });
  return codes;
}

Partition::Partition(const HintTable& table, SecretSet secrets, GuessId guess)
    : members_(secrets.size()) {
  std::array<std::uint16_t, kMaxHints> cursor{};
  for (const SecretId secret : secrets) ++cursor[table.hint(secret, guess)];

  const int win = table.rules().winning_hint().index();
  std::uint16_t start = 0;
  for (int hint = 0; hint <= win; ++hint) {
    const std::uint16_t size = std::exchange(cursor[hint], start);
    if (size != 0 && hint != win) parts_[size_++] = {start, size};
    start = static_cast<std::uint16_t>(start + size);
  }
  for (const SecretId secret : secrets) members_[cursor[table.hint(secret, guess)]++] = secret;
  std::ranges::sort(std::span(parts_).first(size_), {}, &Extent::size);
}

}  // namespace gamechip::mastermind
