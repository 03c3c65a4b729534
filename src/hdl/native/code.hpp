// Straight-line code over the bits of a netlist, in functions that are short enough to compile
// fast.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hdl/ir/module.hpp"
#include "hdl/netlist/bits.hpp"

namespace gamechip::hdl {

/// Bits live in words. A word is a local variable, and gets a slot of the state as well only if
/// something outside its function reads it.
class Code {
 public:
  /// With `stand_ins`, those locals take the place of the slots.
  explicit Code(Bit bit_count, std::vector<ir::Expr> stand_ins = {})
      : homes_(bit_count), stand_ins_(std::move(stand_ins)) {}

  /// Takes the next slots, and returns the first.
  std::size_t reserve(std::size_t slots);
  std::size_t slot_count() const { return slots_; }

  /// Gives bits a home in the next slots, and returns the first.
  std::size_t keep(std::span<const Bit> bits);
  bool has_home(Bit bit) const { return homes_[bit].has_value(); }
  /// The slot where exactly these bits begin, if they lie together.
  std::optional<std::size_t> slot_of(std::span<const Bit> bits);

  /// The same for more than a word of bits, if their words already have slots in a row.
  std::optional<std::size_t> array_of(std::span<const Bit> bits) const;

  /// The slot of a bit that has a home, and its place in that slot.
  std::pair<std::size_t, std::size_t> locate(Bit bit);

  /// Starts a function, which returns the bits that its statements set in result().
  void begin(std::string name);
  const ir::Expr& result() const { return result_; }
  /// Goes on in a new part of it, if this one is long. No expression may be kept across this.
  void split_function_if_long();

  /// Up to a word of bits.
  ir::Expr gather(std::span<const Bit> bits);
  ir::Expr gather(Bit bit) { return gather({&bit, 1}); }
  /// Gives up to a word of bits their value, which must have no other bit set. If they have been
  /// kept, their slot stays theirs.
  void define(std::span<const Bit> bits, const ir::Expr& value);
  void add(ir::Body statements);

  /// All that have been begun. Call it last.
  std::vector<ir::Function> take_functions();
  /// The statements since begin(), for a caller that makes its own functions and stores its own
  /// words.
  ir::Body take_statements();

 private:
  struct Home {
    std::size_t word = 0;
    std::size_t offset = 0;
  };
  struct Word {
    std::size_t width = 0;
    std::optional<std::size_t> part;  ///< In which it is `local`.
    std::optional<std::size_t> slot;
    ir::Expr local = 0;
  };
  struct Step {
    ir::Body statements;
    std::optional<std::size_t> defines;
  };
  struct Part {
    std::string function;
    std::vector<Step> steps;
    std::size_t size = 0;
  };

  void house(std::span<const Bit> bits, Word word);
  std::size_t stored(std::size_t word);
  /// How many of the bits follow each other in one word.
  std::size_t run_length(std::span<const Bit> bits) const;
  ir::Expr read(Home home, std::size_t width);

  std::vector<std::optional<Home>> homes_;
  std::vector<ir::Expr> stand_ins_;
  std::vector<Word> words_;
  std::vector<Part> parts_;
  std::size_t slots_ = 0;
  ir::Expr result_ = ir::local();
};

/// Sets the bits of the mask in a slot or an element as they are in the value, and adds those that
/// change to the local `changed`.
ir::Body force(const ir::Expr& place, const ir::Expr& mask, const ir::Expr& value,
               const std::optional<ir::Expr>& changed = {});

}  // namespace gamechip::hdl
