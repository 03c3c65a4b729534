#include "support/process/descriptor.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "support/computer_fault.hpp"

namespace gamechip {

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

std::ptrdiff_t Descriptor::read_onto(std::string& bytes) const {
  std::array<char, 1 << 12> chunk{};  // Small, as the stacks of the server's threads are.
  std::ptrdiff_t count = 0;
  do {
    count = ::read(number_, chunk.data(), chunk.size());
  } while (count < 0 && errno == EINTR);
  if (count > 0) bytes.append(chunk.data(), count);
  return count;
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::pair<Descriptor, Descriptor> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw ComputerFault("cannot connect two processes: {}", last_system_error());
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor file_in_memory(const char* name, std::string_view bytes) {
  Descriptor file(memfd_create(name, MFD_CLOEXEC));
  if (file && !file.write_all(bytes)) file.close();
  return file;
}

}  // namespace gamechip
