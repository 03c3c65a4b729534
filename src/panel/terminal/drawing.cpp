#include "panel/terminal/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "devices/glow.hpp"

namespace gamechip::panel::terminal {
namespace {

struct Drawing {
  std::string_view kind;
  void (*draw)(Site&);
};

constexpr std::array kDrawings{
    Drawing{"bar", draw_bar},           Drawing{"buttons", draw_buttons},
    Drawing{"digits", draw_digits},     Drawing{"fifo", draw_leds},
    Drawing{"keypad", draw_keypad},     Drawing{"lcd", draw_lcd},
    Drawing{"leds", draw_leds},         Drawing{"matrix", draw_matrix},
    Drawing{"monitor", draw_monitor},   Drawing{"switches", draw_switches},
    Drawing{"terminal", draw_terminal}, Drawing{"text", draw_text},
    Drawing{"rgb_leds", draw_rgb_leds},
};

Colour colour_named(std::string_view name) {
  if (name == "green") return Colour::kGreen;
  if (name == "amber") return Colour::kYellow;
  if (name == "blue") return Colour::kCyan;  // A terminal's blue is too dark to be a light.
  return Colour::kRed;
}

void draw_heading(Canvas canvas, std::string_view caption) {
  if (caption.empty()) return;
  if (width_of(caption) + 4 > canvas.width()) {
    canvas.write(std::max((canvas.width() - width_of(caption)) / 2, 0), 0, caption);
    return;
  }
  const int last = canvas.width() - 1;
  for (int x = 0; x <= last; ++x) canvas.put(x, 0, x == 0 ? U'┌' : x == last ? U'┐' : U'─', kDim);
  const std::string padded = " " + std::string(caption) + " ";
  canvas.write((canvas.width() - width_of(padded)) / 2, 0, padded);
}

void draw_box(Canvas canvas) {
  const int right = canvas.width() - 1;
  const int bottom = canvas.height() - 1;
  for (int y = 0; y <= bottom; ++y) {
    const std::u32string_view row = y == 0 ? U"╭─╮" : y == bottom ? U"╰─╯" : U"│ │";
    for (int x = 0; x <= right; ++x) canvas.put(x, y, row[x == 0 ? 0 : x < right ? 1 : 2], kDim);
  }
}

}  // namespace

std::string number_in(const std::string& name) {
  const std::size_t number = name.find_last_not_of("0123456789") + 1;
  return number < name.size() ? name.substr(number) : name;
}

int Site::column(std::size_t element) const {
  const int count = static_cast<int>(part.elements.size());
  const int pitch = canvas.width() / count;
  return (canvas.width() - pitch * count + pitch) / 2 + pitch * static_cast<int>(element);
}

Style Site::name_style(std::size_t element) const {
  if (part.elements[element].unused) return kDim;
  if (std::ranges::count(pointed_at, part.elements[element].name) == 0) return {};
  return {.ink = Colour::kYellow, .bold = true, .reverse = true};
}

void Site::label_elements(int row) {
  const bool is_crowded = part.elements.size() > 1 &&
                          std::ranges::any_of(part.elements, [&](const sim::Element& element) {
                            return width_of(element.name) >= column(1) - column(0);
                          });
  for (std::size_t element = 0; element < part.elements.size(); ++element) {
    const std::string& name = part.elements[element].name;
    canvas.write_centred(column(element), row, is_crowded ? number_in(name) : name,
                         name_style(element));
    canvas.write_centred(column(element), row + 1, part.elements[element].caption, kDim);
  }
}

Style Site::lamp_style(std::uint8_t level) const {
  if (level == 0) return kDim;
  const bool lit = devices::Glow::is_lit(level);
  return {.ink = colour_named(part.colour), .bold = lit, .dim = !lit};
}

void draw_fixture(const Canvas& canvas, const sim::Fixture& fixture) {
  Canvas place = canvas.window(fixture.place);
  const bool is_lettering = fixture.kind == "text";
  if (!is_lettering) draw_box(place);
  place.write_centred(place.width() / 2, (place.height() - 1) / 2, fixture.label,
                      is_lettering ? kBold : kDim);
}

void draw_part(const Canvas& canvas, const sim::Part& part, sim::Look look, const Guide& guide) {
  const Canvas place = canvas.window(part.place);
  if (!part.is_screen()) draw_heading(place, part.caption);
  Site site{place.below(part.is_screen() ? 0 : 1),
            part,
            std::move(look),
            guide.controls,
            guide.labels,
            guide.marks};
  const auto* drawing = std::ranges::find(kDrawings, part.kind, &Drawing::kind);
  if (drawing != kDrawings.end()) {
    drawing->draw(site);
  } else {
    site.canvas.write_wrapped(0, site.look.text);
  }
}

}  // namespace gamechip::panel::terminal
