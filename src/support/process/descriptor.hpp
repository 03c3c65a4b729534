// Open files, pipes and sockets that close themselves.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace gamechip {

class Descriptor {
 public:
  Descriptor() = default;
  /// Takes over what open() or the like returned, which may be -1.
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }
  void close();

  /// Appends what one read() gives. Returns the count, 0 at the end, or -1 with errno set.
  std::ptrdiff_t read_onto(std::string& bytes) const;
  /// False, with errno set, if some of the bytes could not be written.
  [[nodiscard]] bool write_all(std::string_view bytes) const;

 private:
  int number_ = -1;
};

/// Two connected sockets, which other programs do not inherit. Unlike a pipe they work both ways,
/// and can be written without SIGPIPE. Throws ComputerFault.
std::pair<Descriptor, Descriptor> socket_pair();

/// A file with these bytes that exists only in memory, and which other programs do not inherit.
/// `name` is what `ps` shows if it is run. Not open, with errno set, if it cannot be made.
Descriptor file_in_memory(const char* name, std::string_view bytes);

}  // namespace gamechip
