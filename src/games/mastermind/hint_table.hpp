// The hint of every guess for each of a list of secrets, which the exact searches look up.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/mastermind/kernels.hpp"

namespace gamechip::mastermind {

/// A secret is its place in the table's list, and a guess its place among all codes.
using SecretId = std::uint16_t;
using GuessId = std::uint32_t;
/// Always sorted.
using SecretSet = std::span<const SecretId>;

class HintTable {
 public:
  /// `secrets` is sorted, and has no more than a SecretId can number.
  HintTable(const Rules& rules, std::vector<Code> secrets);

  const Rules& rules() const { return rules_; }
  std::size_t guess_count() const { return guesses_.size(); }
  std::size_t tile_count() const { return tile_count_; }

  Code code_of(GuessId guess) const { return guesses_[guess]; }
  std::vector<Code> codes_of(SecretSet secrets) const;
  GuessId as_guess(SecretId secret) const { return secret_as_guess_[secret]; }
  /// The codes must be among the table's secrets.
  std::vector<SecretId> ids_of(std::span<const Code> secrets) const;

  const ByteLanes* row(SecretId secret) const { return &hints_[secret * tile_count_]; }
  int hint(SecretId secret, GuessId guess) const {
    return row(secret)[guess / kTileWidth][guess % kTileWidth];
  }

 private:
  Rules rules_;
  std::vector<Code> guesses_;
  std::vector<Code> secrets_;
  std::vector<GuessId> secret_as_guess_;
  std::size_t tile_count_;
  std::vector<ByteLanes> hints_;
};

/// The parts into which a guess splits some secrets, from the smallest. A secret that the guess
/// has found is in none of them.
class Partition {
 public:
  Partition(const HintTable& table, SecretSet secrets, GuessId guess);

  std::size_t size() const { return size_; }
  SecretSet operator[](std::size_t part) const {
    return {&members_[parts_[part].start], parts_[part].size};
  }

 private:
  struct Extent {
    std::uint16_t start;
    std::uint16_t size;
  };

  std::vector<SecretId> members_;
  std::array<Extent, kMaxHints> parts_;
  std::size_t size_ = 0;
};

}  // namespace gamechip::mastermind
