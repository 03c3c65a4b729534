#include <ftdi.h>

#include "machines/checkers/link/port.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

class FtdiPort final : public Port {
 public:
  explicit FtdiPort(const std::string& description) {
    constexpr int kLatencyMs = 2;
    constexpr int kWritePatienceMs = 50;
    if (!context_) throw InputError("cannot use USB on this computer; try --device");
    if (ftdi_usb_open_string(context_.get(), description.c_str()) < 0 ||
        ftdi_set_bitmode(context_.get(), 0, BITMODE_RESET) < 0 ||
        ftdi_set_latency_timer(context_.get(), kLatencyMs) < 0) {
      throw InputError("cannot open the adapter {}: {}", quote(description), cause());
    }
    context_->usb_write_timeout = kWritePatienceMs;
  }

  Bytes read() override {
    constexpr int kChunk = 4096;
    Bytes bytes(kChunk);
    const int count = ftdi_read_data(context_.get(), bytes.data(), kChunk);
    if (count < 0) throw Failure("the adapter has been disconnected: {}", cause());
    bytes.resize(count);
    return bytes;
  }

  /// A write to a full FIFO fails without saying how much of it went. That is only more lost bytes,
  /// which the link makes good; and the next read notices an adapter that has gone.
  std::size_t write(std::span<const std::uint8_t> bytes) override {
    ftdi_write_data(context_.get(), bytes.data(), static_cast<int>(bytes.size()));
    return bytes.size();
  }

 private:
  std::string cause() const { return ftdi_get_error_string(context_.get()); }

  std::unique_ptr<ftdi_context, decltype(&ftdi_free)> context_{ftdi_new(), ftdi_free};
};

}  // namespace

std::unique_ptr<Port> open_ftdi_port(const std::string& description) {
  return std::make_unique<FtdiPort>(description);
}

}  // namespace gamechip::checkers
