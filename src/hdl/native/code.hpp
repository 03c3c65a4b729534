// Straight-line C++ over the bits of a netlist, in functions that are short enough to compile fast.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hdl/netlist/bits.hpp"

namespace gamechip::hdl {

/// Bits live in words. A word is a local constant, and gets a slot of the state `s` as well only
/// if something outside its function reads it. No text of the user's ever enters the code.
class Code {
 public:
  explicit Code(Bit bit_count) : homes_(bit_count) {}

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

  /// Starts a function `Word name(Word* s)`, which returns what its statements put in `changed`.
  void begin(std::string name);
  /// Goes on in a new part of it, if this one is long. No expression may be kept across this.
  void split_function_if_long();

  /// Up to a word of bits, as an expression that needs no brackets.
  std::string gather(std::span<const Bit> bits);
  /// Gives up to a word of bits their value, which must have no other bit set. If they have been
  /// kept, their slot stays theirs.
  void define(std::span<const Bit> bits, const std::string& value);
  void add(std::string statement);
  /// A name for a constant.
  std::string fresh_name();

  std::string text() const;
  /// The statements since begin(), for a caller that makes its own functions and stores its own
  /// words.
  std::string take_statements();

 private:
  struct Home {
    std::size_t word = 0;
    std::size_t offset = 0;
  };
  struct Word {
    std::size_t width = 0;
    std::optional<std::size_t> part;  ///< In which it is a constant.
    std::optional<std::size_t> slot;
  };
  struct Statement {
    std::string text;
    std::optional<std::size_t> defines;
  };
  struct Part {
    std::string function;
    std::vector<Statement> statements;
    std::size_t length = 0;
  };

  void house(std::span<const Bit> bits, Word word);
  std::size_t stored(std::size_t word);
  /// How many of the bits follow each other in one word.
  std::size_t run_length(std::span<const Bit> bits) const;
  std::string read(Home home, std::size_t width);

  std::vector<std::optional<Home>> homes_;
  std::vector<Word> words_;
  std::vector<Part> parts_;
  std::size_t slots_ = 0;
  std::size_t names_ = 0;
};

/// "0xffull" for 8.
std::string mask_text(std::size_t width);

}  // namespace gamechip::hdl
