#include "devices/text_display.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "devices/pins.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {

TextDisplay::TextDisplay(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      address_(connect(board, part, "address", 4)),
      data_(connect(board, part, "data", 7)),
      write_(connect(board, part, "write", 1)) {}

Duration TextDisplay::update(Duration now) {
  if (!pulse_) {
    if (write_.high()) pulse_ = {now, address_.value(), data_.value()};
    return sim::kNever;
  }
  if (address_.value() != pulse_->address || data_.value() != pulse_->data) pulse_->steady = false;
  if (write_.high()) return sim::kNever;

  if (now - pulse_->since < kShortestPulse) {
    board_.complain(
        part_, fmt::format("the write pulse lasted {}, and needs {}",
                           format_duration(now - pulse_->since), format_duration(kShortestPulse)));
  } else if (!pulse_->steady) {
    board_.complain(part_, "the address or the data changed during the write pulse");
  } else {
    codes_[pulse_->address] = static_cast<char>(pulse_->data);
  }
  pulse_.reset();
  return sim::kNever;
}

sim::Look TextDisplay::look(Duration /*now*/) const {
  std::string text = codes_;
  std::ranges::replace_if(text, [](char code) { return code < ' ' || code > '~'; }, '?');
  return {.levels = {codes_.begin(), codes_.end()}, .text = std::string(trim(text))};
}

}  // namespace gamechip::devices
