// Gives a whole design's registers, memories and ports their places in the state.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hdl/native/cell_writer.hpp"
#include "hdl/native/fpga_program.hpp"

namespace gamechip::hdl {

class FpgaState {
 public:
  struct Input {
    Bits bits;
    std::size_t slot = 0;
    std::size_t written_slot = 0;  ///< Where the parent puts the next value.
  };

  struct Output {
    Bits bits;
    FpgaProgram::Piece home;
  };

  /// Outputs are packed into few words, since each word is compared after every edge.
  FpgaState(const StateMachine& machine, Code& code, CellWriter& cells);

  const std::vector<Input>& inputs() const { return inputs_; }
  const std::vector<Output>& outputs() const { return outputs_; }
  /// The clocks and then the registers have a slot each, from this one on.
  std::size_t first_register() const { return first_register_; }
  /// Sets some bits of a slot at power-on.
  void set_initial(std::size_t slot, std::uint64_t ones) { initial_[slot] |= ones; }

  /// Once all the code has been written: where the nets are, and the state at power-on.
  void describe(FpgaProgram& program);
  FpgaProgram::NetWord locate(std::span<const Bit> bits);

 private:
  void place_memories(CellWriter& cells);
  static void describe_memory(const Netlist::Memory& memory, ir::Array home, FpgaProgram& program);

  const StateMachine& machine_;
  Code& code_;
  std::vector<Input> inputs_;
  std::vector<Output> outputs_;
  std::size_t output_words_ = 0;
  std::size_t first_register_ = 0;
  std::vector<ir::Array> memories_;
  std::size_t large_words_ = 0;
  std::map<std::size_t, std::uint64_t> initial_;
};

}  // namespace gamechip::hdl
