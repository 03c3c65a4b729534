// The nets of a whole design, as plain memory for sim::Signal to point at.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hdl/native/child/channel.hpp"
#include "hdl/native/fpga_program.hpp"

namespace gamechip::hdl {

inline std::uint64_t gather(const FpgaProgram::NetWord& word, const child::Word* state) {
  std::uint64_t value = word.ones;
  for (const auto& [slot, offset, width, shift] : word.pieces)
    value |= (state[slot] >> offset & ~std::uint64_t{0} >> (kWordBits - width)) << shift;
  return value;
}

/// A net's bits may lie anywhere in the program's state, which also runs ahead of the board's time.
/// So each net has a copy here.
class NetView {
 public:
  explicit NetView(const FpgaProgram& program);

  /// In the order of the program's nets.
  void* data_of(std::size_t net) { return &values_[first_words_[net]]; }

  /// The numbers of the one or two words that a signal lies in.
  std::vector<std::size_t> words_of(sim::Signal signal) const;
  const FpgaProgram::NetWord& source_of(std::size_t word) const { return *sources_[word]; }
  std::span<const std::size_t> outputs() const { return outputs_; }

  void update(std::span<const std::size_t> words, const child::Word* state);
  void update_all(const child::Word* state);

  /// Copies the inputs into the state. Returns whether any has changed.
  bool send_inputs(child::Word* state) const;

 private:
  std::vector<std::uint64_t> values_;
  std::vector<const FpgaProgram::NetWord*> sources_;
  std::vector<std::size_t> first_words_;
  std::vector<std::size_t> inputs_;
  std::vector<std::size_t> outputs_;
  std::vector<std::size_t> others_;
};

}  // namespace gamechip::hdl
