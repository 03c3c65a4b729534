#include "devices/catalog.hpp"

#include <array>
#include <memory>

#include "devices/buzzer.hpp"
#include "devices/contacts.hpp"
#include "devices/ft245r.hpp"
#include "devices/keyboard.hpp"
#include "devices/keypad.hpp"
#include "devices/lcd.hpp"
#include "devices/led_bar.hpp"
#include "devices/led_matrix.hpp"
#include "devices/leds.hpp"
#include "devices/monitor.hpp"
#include "devices/rgb_leds.hpp"
#include "devices/seven_segment.hpp"
#include "devices/terminal.hpp"
#include "devices/text_display.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {
namespace {

struct Kind {
  std::string_view name;
  std::unique_ptr<sim::Device> (*make)(sim::Board&, const sim::Part&);
};

template <class D>
std::unique_ptr<sim::Device> make(sim::Board& board, const sim::Part& part) {
  return std::make_unique<D>(board, part);
}

constexpr std::array kKinds{
    Kind{"bar", make<LedBar>},        Kind{"buttons", make<Buttons>},
    Kind{"buzzer", make<Buzzer>},     Kind{"digits", make<SevenSegment>},
    Kind{"fifo", make<Ft245r>},       Kind{"keyboard", make<Keyboard>},
    Kind{"keypad", make<Keypad>},     Kind{"lcd", make<Lcd>},
    Kind{"leds", make<Leds>},         Kind{"matrix", make<LedMatrix>},
    Kind{"monitor", make<Monitor>},   Kind{"rgb_leds", make<RgbLeds>},
    Kind{"switches", make<Switches>}, Kind{"terminal", make<Terminal>},
    Kind{"text", make<TextDisplay>},
};

const Kind& kind_of(const sim::Part& part) {
  std::vector<std::string> names;
  for (const Kind& kind : kKinds) {
    if (kind.name == part.kind) return kind;
    names.emplace_back(kind.name);
  }
  throw InputError("{}: {}", part.name, unknown_name("kind of device", part.kind, names));
}

}  // namespace

void mount_all(sim::Board& board, const sim::Wiring& wiring) {
  for (const sim::Part& part : wiring.parts) board.mount(part, kind_of(part).make(board, part));
}

}  // namespace gamechip::devices
