// What a memory holds at power-on, from the vendors' kinds of file. Each reader throws DesignError
// with the line at fault.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "hdl/tools/source_file.hpp"

namespace gamechip::project::ip {

class Contents {
 public:
  static constexpr std::size_t kMaxWidth = 4608;
  static constexpr std::size_t kMaxBits = std::size_t{64} << 20;

  /// All zeros. Throws DesignError, at that place, past the limits above.
  Contents(std::size_t width, std::size_t depth, const hdl::Place& place);

  std::size_t depth() const { return text_.size() / (digits() + 1); }

  /// A number in base 2, 8, 10 or 16 as a word for set(), or empty if it is no number. The bits
  /// that do not fit are dropped, and a negative number is in two's complement.
  std::string word(std::string_view number, unsigned radix) const;
  void set(std::size_t address, std::string_view word);

  /// For $readmemh: a word on each line.
  const std::string& text() const { return text_; }
  /// For a VHDL array of vectors: (0 => "01", 5 => "10", others => (others => '0')).
  std::string aggregate() const;

 private:
  std::size_t digits() const { return (width_ + 3) / 4; }

  std::size_t width_;
  std::string text_;
};

/// Intel's Memory Initialization File, which gives its own width and depth.
Contents read_mif(const hdl::SourceFile& file);

/// Intel HEX as Quartus reads it: addresses count words, and a word's high byte is first.
Contents read_intel_hex(const hdl::SourceFile& file, std::size_t width);

/// Xilinx's coefficient file. The words after its last one keep their values.
void read_coe(const hdl::SourceFile& file, Contents& contents);

/// The .mif that Xilinx's tools make of a .coe, with a binary word on each line.
void read_binary_words(const hdl::SourceFile& file, Contents& contents);

}  // namespace gamechip::project::ip
