#include <fcntl.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>

#include "machines/checkers/link/port.hpp"
#include "support/error.hpp"
#include "support/process/descriptor.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

class SerialPort final : public Port {
 public:
  explicit SerialPort(const std::string& path)
      : name_(printable(path)),
        device_(::open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
    if (!device_) throw InputError("cannot open {}: {}", name_, to_lower(last_system_error()));
  }

  /// Makes it pass every byte unchanged. A FIFO has no baud rate to set.
  void claim() const {
    termios mode{};
    if (::tcgetattr(device_.number(), &mode) != 0)
      throw InputError("{} is not a serial device", name_);
    if (::flock(device_.number(), LOCK_EX | LOCK_NB) != 0) {
      throw InputError("another program is using {}", name_);
    }
    ::cfmakeraw(&mode);
    mode.c_cflag |= CLOCAL | CREAD;
    mode.c_iflag &= ~static_cast<tcflag_t>(IXOFF);
    if (::tcsetattr(device_.number(), TCSANOW, &mode) != 0) {
      throw InputError("cannot set up {}: {}", name_, to_lower(last_system_error()));
    }
  }

  Bytes read() override {
    constexpr std::size_t kChunk = 4096;
    Bytes bytes(kChunk);
    bytes.resize(moved(::read(device_.number(), bytes.data(), bytes.size())));
    return bytes;
  }

  std::size_t write(std::span<const std::uint8_t> bytes) override {
    return bytes.empty() ? 0 : moved(::write(device_.number(), bytes.data(), bytes.size()));
  }

 private:
  std::size_t moved(ssize_t result) const {
    if (result > 0) return result;
    if (result < 0 && (errno == EAGAIN || errno == EINTR)) return 0;
    throw Failure("{} has been disconnected", name_);
  }

  std::string name_;
  Descriptor device_;
};

}  // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path) {
  auto port = std::make_unique<SerialPort>(path);
  port->claim();
  return port;
}

}  // namespace gamechip::checkers
