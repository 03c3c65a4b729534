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

std::string too_brief(std::string_view what, Duration length, Duration least) {
  if (length >= least) return "";
  return fmt::format("{} {}, but needs {}", what, format_duration(length), format_duration(least));
}

std::string first_of(std::initializer_list<std::string> faults) {
  for (const std::string& fault : faults) {
    if (!fault.empty()) return fault;
  }
  return "";
}

}  // namespace

Lcd::Lcd(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      rs_pin_(connect(board, part, "rs", 1)),
      e_pin_(connect(board, part, "e", 1)),
      data_pins_(connect(board, part, "data")) {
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
  rs_.follow(rs_pin_, now);
  data_.follow(data_pins_, now);
  if (!e_.follow(e_pin_, now)) return sim::kNever;

  if (e_.value != 0) {
    fault_ = check_rise(now);
    last_rise_ = now;
    return sim::kNever;
  }
  if (fault_.empty()) fault_ = check_fall(now);
  if (fault_.empty()) fault_ = take_bus(now);
  if (!fault_.empty()) board_.complain(part_, fault_);
  return sim::kNever;
}

std::string Lcd::check_rise(Duration now) const {
  return first_of(
      {last_rise_ ? too_brief("a cycle of E took", now - *last_rise_, kShortestCycle) : "",
       controller_.why_busy(now), too_brief("RS led the rise of E by", now - rs_.since, kRsSetup)});
}

std::string Lcd::check_fall(Duration now) const {
  const Duration rise = last_rise_.value_or(now);
  if (rs_.since > rise) return "RS changed before E had fallen";
  if (data_.since == now) return "the data changed as E fell, but must outlast it";
  return first_of({too_brief("E was high for", now - rise, kShortestPulse),
                   too_brief("the data led the fall of E by", now - data_.since, kDataSetup)});
}

std::string Lcd::take_bus(Duration now) {
  auto byte = static_cast<std::uint8_t>(data_.value << (8 - data_pins_.width()));
  if (controller_.has_narrow_bus()) {
    if (!high_half_) {
      high_half_ = byte & 0xF0;
      return "";
    }
    byte = static_cast<std::uint8_t>(*high_half_ | byte >> 4);
    high_half_.reset();
  }

  const Hd44780::Write write{rs_.value != 0, byte};
  std::string fault = controller_.why_out_of_order(write);
  if (fault.empty()) controller_.take(write, now);
  return fault;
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
