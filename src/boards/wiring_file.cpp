#include "boards/wiring_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "boards/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr int kMaxCells = 200;
constexpr int kMaxPixels = 4096;
constexpr std::size_t kMaxParts = 100;

/// A text of `count` whole numbers, such as "0 4 12 6".
std::vector<int> read_numbers(const TomlTable& table, std::string_view key, std::size_t count,
                              int most) {
  const std::string text = table.text(key);
  const std::vector<std::string_view> words = words_of(trim(text));
  std::vector<int> numbers;
  for (const std::string_view word : words) {
    const auto number = parse_unsigned(word);
    if (number && std::cmp_less_equal(*number, most)) numbers.push_back(static_cast<int>(*number));
  }
  if (words.size() != count || numbers.size() != count)
    table.refuse(key, fmt::format("{} takes {} numbers from 0 to {}", key, count, most));
  return numbers;
}

sim::Place read_rectangle(const TomlTable& table, std::string_view key, int most) {
  const std::vector<int> numbers = read_numbers(table, key, 4, most);
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

sim::Place read_place(const TomlTable& table, const sim::Wiring& wiring) {
  const sim::Place place = read_rectangle(table, "place", kMaxCells);
  if (place.width == 0 || place.height == 0 || place.x + place.width > wiring.width ||
      place.y + place.height > wiring.height) {
    table.refuse("place", fmt::format("this is no place on a board whose size is {} by {}",
                                      wiring.width, wiring.height));
  }
  return place;
}

/// A text for each element. They are all empty if the key is absent.
std::vector<std::string> read_for_each(const TomlTable& table, std::string_view key,
                                       std::size_t count) {
  std::vector<std::string> texts = table.texts(key);
  if (table.has(key) && texts.size() != count)
    table.refuse(key, fmt::format("{} takes {}", key, count_of(count, "text")));
  texts.resize(count);
  return texts;
}

std::vector<sim::Element> read_elements(const TomlTable& table) {
  const std::vector<std::string> names = read_words(table, "elements");
  const std::vector<std::string> captions = read_for_each(table, "captions", names.size());
  const std::vector<std::string> held_keys = read_for_each(table, "held_keys", names.size());
  const std::string keys = table.text("keys", std::string(names.size(), ' '));
  if (keys.size() != names.size() ||
      std::ranges::any_of(keys, [](char key) { return key < ' ' || key > '~'; })) {
    table.refuse("keys", "keys takes an ASCII character for each element, or a space for none");
  }

  std::vector<sim::Element> elements;
  elements.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    elements.push_back({.name = names[i],
                        .caption = printable(captions[i]),
                        .key = keys[i] == ' ' ? '\0' : keys[i],
                        .held_key = printable(held_keys[i])});
  }
  return elements;
}

sim::Part read_part(const TomlTable& table, const sim::Wiring& wiring,
                    const WireReader& read_wire) {
  table.allow_only({"kind", "name", "caption", "place", "colour", "elements", "captions", "keys",
                    "held_keys", "view", "cross", "debounced", "power_on_reset", "wires"});
  sim::Part part{.kind = to_lower(read_word(table, "kind")),
                 .name = read_word(table, "name"),
                 .caption = printable(table.text("caption", "")),
                 .place = read_place(table, wiring),
                 .elements = read_elements(table)};
  if (std::ranges::count(wiring.parts, part.name, &sim::Part::name) > 0)
    table.refuse("name", fmt::format("there is a part {} already", part.name));
  if (table.has("colour"))
    part.colour = read_choice(table, "colour", {"red", "green", "amber", "blue"});
  if (table.has("view")) part.view = read_rectangle(table, "view", kMaxPixels);
  part.is_cross = table.flag("cross");
  if (part.is_cross && part.elements.size() != 5) table.refuse("cross", "a cross has five buttons");
  part.is_debounced = table.flag("debounced");
  part.is_power_on_reset = table.flag("power_on_reset");

  const auto wires = table.table("wires");
  if (!wires || wires->keys().empty())
    table.refuse("wires", fmt::format("the part {} needs wires", part.name));
  for (const std::string& device_pin : wires->keys()) read_wire(*wires, device_pin, part);
  return part;
}

sim::Fixture read_fixture(const TomlTable& table, const sim::Wiring& wiring) {
  table.allow_only({"kind", "label", "place"});
  return {read_choice(table, "kind", {"chip", "header", "port", "text"}),
          printable(table.text("label", "")), read_place(table, wiring)};
}

std::string read_board_colour(const TomlTable& file) {
  std::string colour = to_lower(file.text("colour"));
  if (colour.size() != 7 || colour.front() != '#' || !parse_unsigned(colour.substr(1), 16))
    file.refuse("colour", "a board's colour is like \"#1d6b3c\"");
  return colour;
}

}  // namespace

sim::Wiring read_wiring(const TomlTable& file, const WireReader& read_wire) {
  sim::Wiring wiring;
  if (file.has("colour")) wiring.colour = read_board_colour(file);
  if (!file.has("size") && !file.has("parts") && !file.has("fixtures")) return wiring;

  const std::vector<int> size = read_numbers(file, "size", 2, kMaxCells);
  wiring.width = size[0];
  wiring.height = size[1];
  for (const TomlTable& table : file.tables("parts")) {
    if (wiring.parts.size() == kMaxParts)
      table.refuse("", fmt::format("a board has a limit of {} parts", kMaxParts));
    wiring.parts.push_back(read_part(table, wiring, read_wire));
  }
  for (const TomlTable& table : file.tables("fixtures"))
    wiring.fixtures.push_back(read_fixture(table, wiring));
  return wiring;
}

}  // namespace gamechip::boards
