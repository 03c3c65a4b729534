#include "devices/lcd.hpp"

#include <utility>

#include "devices/pins.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {
namespace {

// The data sheet's limits at its lower supply voltage, which are the stricter.
constexpr Duration kShortestCycle{1000};
constexpr Duration kShortestPulse{450};
constexpr Duration kRsSetup{60};
constexpr Duration kDataSetup{195};

// Real controllers are faster than that. These are the limits of the quickest of them.
constexpr Duration kLeastPulse{140};
constexpr Duration kLeastDataSetup{40};

}  // namespace

Lcd::Lcd(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      rs_pin_(connect(board, part, "rs", 1)),
      rw_pin_(connect_if_wired(board, part, "rw", 1)),
      e_pin_(connect(board, part, "e", 1)),
      data_pins_(connect(board, part, is_wired(part, "data_out") ? "data_out" : "data")),
      data_in_(connect_if_wired(board, part, "data_in", data_pins_.width())),
      data_drive_(connect_if_wired(board, part, "data_drive")) {
  if (rw_pin_ && data_in_) {
    for (const sim::Signal pin : {rs_pin_, rw_pin_, e_pin_}) board.answer(pin);
  }
  if (data_pins_.width() != 4 && data_pins_.width() != 8) {
    throw InputError("{}: data needs 4 or 8 pins, but has {}", part.name, data_pins_.width());
  }
  if (part.elements.size() != kLines) {
    throw InputError("{}: a display has {} lines", part.name, kLines);
  }
}

char Lcd::letter_of(std::uint8_t code) {
  return code >= ' ' && code <= '~' ? static_cast<char>(code) : '?';
}

bool Lcd::Held::follow(sim::Signal pins, Duration now) {
  if (pins.read() == value) return false;
  *this = {pins.read(), now};
  return true;
}

Duration Lcd::update(Duration now) {
  const bool has_edge = e_.follow(e_pin_, now);
  // The fall of E takes what the other pins carried before it.
  if (has_edge && e_.value == 0) {
    if (rw_.value != 0) {
      end_read();
    } else {
      end_write(now);
    }
  }
  rs_.follow(rs_pin_, now);
  rw_.follow(rw_pin_, now);
  data_.follow(data_pins_, now);
  if (has_edge && e_.value != 0) begin_pulse(now);
  drive_bus(now);
  const bool is_polled = e_.value != 0 && rw_.value != 0 && now < controller_.busy_until();
  return is_polled ? controller_.busy_until() : sim::kNever;
}

void Lcd::begin_pulse(Duration now) {
  if (last_rise_) check_time("a cycle of E took", now - *last_rise_, kShortestCycle);
  check_time("RS led the rise of E by", now - rs_.since, kRsSetup);
  last_rise_ = now;
}

void Lcd::end_read() {
  if (controller_.has_narrow_bus() && !high_half_) {
    high_half_ = 0;
    return;
  }
  high_half_.reset();
  if (rs_.value != 0) controller_.step_address();
}

void Lcd::end_write(Duration now) {
  const Duration rise = last_rise_.value_or(now);
  if (!check_time("E was high for", now - rise, kShortestPulse, kLeastPulse) ||
      !check_time("the data led the fall of E by", now - data_.since, kDataSetup,
                  kLeastDataSetup)) {
    return;
  }
  if (rs_.since > rise || rs_pin_.read() != rs_.value) warn("RS", "RS changed before E had fallen");
  if (data_pins_.read() != data_.value) {
    warn("hold", "the data changed as E fell, but must outlast it");
  }
  if (const std::string fault = controller_.why_lost(now); !fault.empty()) {
    return board_.complain(part_, fault);
  }
  warn("early", controller_.why_early(rise));

  auto byte = static_cast<std::uint8_t>(data_.value << (8 - data_pins_.width()));
  if (controller_.has_narrow_bus()) {
    if (!high_half_) {
      high_half_ = byte & 0xF0;
      return;
    }
    byte = static_cast<std::uint8_t>(*high_half_ | byte >> 4);
    high_half_.reset();
  }
  const Hd44780::Write write{rs_.value != 0, byte};
  warn("order", controller_.why_out_of_order(write));
  controller_.take(write, now);
}

bool Lcd::check_time(std::string_view what, Duration length, Duration limit, Duration least) {
  if (length >= limit) return true;
  const std::string fault =
      fmt::format("{} {}, but needs {}", what, format_duration(length), format_duration(limit));
  if (length < least) {
    board_.complain(part_, fault);
  } else {
    warn(what, fault);
  }
  return length >= least;
}

void Lcd::warn(std::string_view rule, const std::string& warning) {
  if (warning.empty() || !broken_rules_.insert(rule).second) return;
  board_.warn(part_, warning + "; most modules put up with that");
}

void Lcd::drive_bus(Duration now) {
  if (!data_in_) return;
  unsigned byte = 0xFF;  // The controller has pull-ups.
  if (e_.value != 0 && rw_.value != 0) {
    byte = controller_.read(rs_.value != 0, now);
    if (controller_.has_narrow_bus()) byte = (high_half_ ? byte << 4 : byte) | 0x0F;
    if (data_drive_.high()) warn("drive", "the chip drives the data pins while it reads them");
  }
  data_in_.write(byte >> (8 - data_in_.width()));
}

sim::Look Lcd::look(Duration /*now*/) const {
  sim::Look look;
  for (int line = 0; line < kLines; ++line) {
    std::string text;
    for (int column = 0; column < kColumns; ++column) {
      const std::uint8_t code = controller_.character_at(line, column);
      look.levels.push_back(code);
      text += letter_of(code);
    }
    look.readings.emplace_back(trim(text));
  }
  look.text = fmt::format("{} / {}", look.readings[0], look.readings[1]);
  return look;
}

}  // namespace gamechip::devices
