// A handle on some bits inside a running circuit.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace gamechip::sim {

static_assert(std::endian::native == std::endian::little, "signals are found by byte offset");

/// Up to 64 bits, in memory that the circuit owns. It is as cheap to copy as a pointer, and like a
/// pointer it does not keep its circuit alive.
class Signal {
 public:
  /// Connected to nothing: it reads 0, and writing it does nothing.
  Signal() = default;

  /// `width` bits from bit `lsb` of the integer of `bytes` bytes (1, 2, 4 or 8) at `word`.
  Signal(void* word, int bytes, int lsb, int width)
      : word_(word), mask_(ones(width)), bytes_(bytes), lsb_(lsb) {
    assert(width > 0 && lsb + width <= 8 * bytes);
  }

  explicit operator bool() const { return word_ != nullptr; }
  int width() const { return std::popcount(mask_); }

  std::uint64_t read() const { return (load() >> lsb_ ^ inversion_) & mask_; }
  bool high() const { return read() != 0; }
  int value() const { return static_cast<int>(read()); }

  /// Sets an input. Logic that depends on it follows at the circuit's next settle().
  void write(std::uint64_t value) const {
    store((load() & ~(mask_ << lsb_)) | ((value ^ inversion_) & mask_) << lsb_);
  }
  void set(bool high) const { write(high ? 1 : 0); }

  /// The same wires seen through inverters, for a pin that is active low.
  Signal inverted() const {
    Signal result = *this;
    result.inversion_ = ~inversion_;
    return result;
  }

  Signal slice(int lsb, int width) const {
    assert(lsb + width <= this->width());
    Signal result = *this;
    result.lsb_ += lsb;
    result.mask_ = ones(width);
    return result;
  }

  /// Where it is stored.
  const std::byte* first_byte() const { return static_cast<const std::byte*>(word_); }
  int bytes() const { return bytes_; }
  int lsb() const { return lsb_; }

 private:
  static std::uint64_t ones(int width) { return ~std::uint64_t{0} >> (64 - width); }

  template <class Word>
  Word load_as() const {
    Word word = 0;
    std::memcpy(&word, word_, sizeof word);
    return word;
  }

  std::uint64_t load() const {
    switch (bytes_) {
      case 1: return load_as<std::uint8_t>();
      case 2: return load_as<std::uint16_t>();
      case 4: return load_as<std::uint32_t>();
      case 8: return load_as<std::uint64_t>();
      default: return 0;
    }
  }

  void store(std::uint64_t word) const {
    switch (bytes_) {  // Constant sizes, so that each copy is one instruction.
      case 1: std::memcpy(word_, &word, 1); break;
      case 2: std::memcpy(word_, &word, 2); break;
      case 4: std::memcpy(word_, &word, 4); break;
      case 8: std::memcpy(word_, &word, 8); break;
      default: break;
    }
  }

  void* word_ = nullptr;
  std::uint64_t mask_ = 0;
  std::uint64_t inversion_ = 0;
  int bytes_ = 0;
  int lsb_ = 0;
};

}  // namespace gamechip::sim
