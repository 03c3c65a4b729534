#include "sim/script_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/script_words.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

/// Calls `read` on each line that is not empty, until it returns false, and gives its errors their
/// place.
template <class Read>
void for_each_line(LineReader& lines, Read read) {
  while (const auto line = lines.next()) {
    try {
      Words words(*line);
      if (words.empty()) continue;
      if (!read(words)) return;
      words.expect_end();
    } catch (const InputError& error) {
      throw InputError("{}: {}", place_in_file(lines.name(), lines.line_number()), error.what());
    }
  }
}

void check_script_version(const std::string& word) {
  const auto version = parse_unsigned(word);
  if (!version || *version == 0) throw InputError("{} is not a version", quote(word));
  if (*version > kScriptVersion) {
    throw InputError("the script has version {}, and this gamechip reads up to version {}", word,
                     kScriptVersion);
  }
}

double take_hertz(Words& words, double least, double most) {
  const std::string text = words.take_amount("a rate");
  const auto [hz, unit] = parse_amount(text).value_or(Amount{});
  if (unit != "hz" || hz < least || hz > most) {
    throw InputError("{} is not a rate from {}Hz to {}Hz", quote(text), least, most);
  }
  return hz;
}

int take_coordinate(Words& words) {
  constexpr std::uint64_t kMost = 4095;
  const std::string word = words.take("a pixel's column and row");
  const auto number = parse_unsigned(word);
  if (!number || *number > kMost) throw InputError("{} is not a column or a row", quote(word));
  return static_cast<int>(*number);
}

std::string take_colour(Words& words) {
  std::string word = to_lower(words.take("a colour, such as red or 0xFF0000,"));
  if (word.size() == 8 && word.starts_with("0x") && parse_number_in_any_base(word)) {
    return "0x" + to_upper(word.substr(2));
  }
  if (std::ranges::count(kColourNames, word) != 0) return word;
  std::vector<std::string> known(kColourNames.begin(), kColourNames.end());
  known.emplace_back("0xRRGGBB");
  throw InputError("{}", unknown_name("colour", word, known));
}

std::string checked_value(std::string value) {
  constexpr std::size_t kLongestValue = 256;
  if (value.size() <= kLongestValue) return value;
  throw InputError("the value is longer than the limit of {} bytes", kLongestValue);
}

Condition take_condition(Words& words, const Part& part) {
  if (words.take_if("contains"))
    return Contains{checked_value(words.take_text("the text to expect"))};
  if (words.take_if("tone")) {
    if (part.kind != "buzzer") throw InputError("{} is not a buzzer", part.name);
    return Sounds{take_hertz(words, 20, 12'000)};
  }
  if (words.take_if("pixel")) {
    if (!part.is_screen()) throw InputError("{} is not a monitor", part.name);
    return HasPixel{take_coordinate(words), take_coordinate(words), take_colour(words)};
  }
  return ReadsAs{checked_value(words.take("the value to expect"))};
}

class BodyReader {
 public:
  explicit BodyReader(const Board& board) : board_(board) {}

  void read_line(Words& words, std::size_t line) {
    using Verb = std::pair<std::string_view, void (BodyReader::*)(Words&)>;
    static constexpr std::array<Verb, 10> kVerbs{{{"press", &BodyReader::press},
                                                  {"hold", &BodyReader::hold},
                                                  {"release", &BodyReader::release},
                                                  {"set", &BodyReader::set},
                                                  {"type", &BodyReader::type},
                                                  {"wait", &BodyReader::wait},
                                                  {"expect", &BodyReader::expect},
                                                  {"pace", &BodyReader::pace},
                                                  {"bounce", &BodyReader::bounce},
                                                  {"baud", &BodyReader::baud}}};
    const std::string word = to_lower(words.take("a command"));
    if (word == "setup" || word == "version") {
      throw InputError("a {} line must come before the first action", word);
    }
    const auto verb = std::ranges::find(kVerbs, word, &Verb::first);
    if (verb == kVerbs.end()) {
      std::vector<std::string> known{"setup"};
      for (const Verb& each : kVerbs) known.emplace_back(each.first);
      const bool may_be_title = script_.steps().empty() && !nearest_name(word, known);
      throw InputError("{}{}", unknown_name("command", word, known),
                       may_be_title ? "; a title needs a # before it" : "");
    }

    const std::size_t first_step = script_.steps().size();
    script_.set_line(line);
    (this->*verb->second)(words);
    check_limits(first_step);
  }

  Script take() { return std::move(script_); }

 private:
  /// The steps that work a button or a key.
  struct Button {
    Script::Action down;
    Script::Action up;
  };

  void press(Words& words) {
    constexpr std::uint64_t kMostPresses = 1000;
    const Button button = take_button(words);
    Duration length = Script::kUsualPress;
    std::uint64_t times = 1;
    while (!words.empty()) {
      if (words.take_if("for")) {
        length = words.take_time();
        continue;
      }
      const std::string count = words.take("a count");
      times = parse_unsigned(count).value_or(0);
      if (times == 0 || times > kMostPresses || !words.take_if("times")) {
        throw InputError(R"(expected "for TIME" or "N times", up to {}, at {})", kMostPresses,
                         quote(count));
      }
    }
    for (std::uint64_t i = 0; i < times; ++i) tap(button, length);
  }

  void hold(Words& words) {
    const Button button = take_button(words);
    if (words.take_if("for") || !words.empty()) {
      tap(button, words.take_time());
    } else {
      script_.add(button.down).rest();
    }
  }

  void release(Words& words) { script_.add(take_button(words).up).rest(); }

  void tap(const Button& button, Duration length) {
    script_.add(button.down).wait(length).add(button.up).rest();
  }

  void set(Words& words) {
    do {
      const std::string name = words.take("a switch");
      const Board::Spot spot = board_.locate(name);
      if (spot.mounted->device->control() != Device::Control::kLatching) {
        throw InputError("{} is not a switch", quote(name));
      }
      const std::span<const Element> all = spot.mounted->part.elements;
      set_switches(spot.element ? all.subspan(*spot.element, 1) : all, words.take("on or off"));
    } while (!words.empty());
    script_.rest();
  }

  void set_switches(std::span<const Element> switches, const std::string& value) {
    const std::uint64_t all_on = (std::uint64_t{1} << switches.size()) - 1;
    const std::string word = to_lower(value);
    const auto bits = word == "on" ? all_on : word == "off" ? 0 : parse_number_in_any_base(word);
    if (!bits || *bits > all_on) {
      throw InputError("expected on, off or a number up to {}, not {}", all_on, quote(value));
    }
    for (std::size_t i = 0; i < switches.size(); ++i) {
      script_.add(Script::Operate{switches[i].name, (*bits >> (switches.size() - 1 - i) & 1) != 0});
    }
  }

  void wait(Words& words) { script_.wait(words.take_time()); }

  void expect(Words& words) {
    const std::string name = words.take("a device");
    const Board::Spot spot = board_.locate(name);
    const Part& part = spot.mounted->part;
    const std::string& device = spot.element ? part.elements[*spot.element].name : part.name;
    if (words.take_if("steady")) {
      script_.add(Script::ExpectBlink{device, 0});
    } else if (words.take_if("blinking")) {
      script_.add(Script::ExpectBlink{device, take_hertz(words, 1, 10)});
    } else {
      script_.add(
          Script::Expect{device, take_condition(words, part),
                         words.take_if("within") ? words.take_time() : Script::kUsualPatience});
    }
  }

  void type(Words& words) {
    const std::string name = words.take("a keyboard or a terminal");
    const Device& device = board_.locate_keyboard(name);
    const std::string text = checked_value(words.take_text("the text to type"));
    device.check_text(text);
    script_.add(Script::Type{name, text}).rest();
  }

  void baud(Words& words) {
    const std::string name = words.take("a terminal");
    if (board_.locate(name).mounted->part.kind != "terminal") {
      throw InputError("{} is not a terminal", quote(name));
    }
    script_.add(Script::SetBaud{name, parse_baud(words.take("a baud rate"))});
  }

  void pace(Words& words) { script_.set_pace(words.take_time()); }

  void bounce(Words& words) {
    const Duration length = words.take_time();
    script_.add(Script::SetBounce{Bounce::checked(length)});
  }

  Button take_button(Words& words) const {
    const std::string name = words.take("a button");
    const Board::Spot spot = board_.locate(name);
    if (spot.mounted->device->takes_keys()) {
      const std::string key = words.take("a key, such as A or Enter,");
      spot.mounted->device->check_key(key);
      return {Script::Key{name, key, true}, Script::Key{name, key, false}};
    }
    if (!spot.element || spot.mounted->device->control() != Device::Control::kMomentary) {
      throw InputError("{} is not a button", quote(name));
    }
    return {Script::Operate{name, true}, Script::Operate{name, false}};
  }

  void check_limits(std::size_t first_new_step) {
    for (const Script::Step& step : std::span(script_.steps()).subspan(first_new_step)) {
      if (const auto* pause = std::get_if<Script::Wait>(&step.action)) waits_ += pause->length;
    }
    if (waits_ > kMaxScriptTime) throw InputError("the script lasts past the limit of 24 hours");
    if (script_.steps().size() > kMaxScriptSteps) {
      throw InputError("the script is longer than the limit of {} steps", kMaxScriptSteps);
    }
  }

  const Board& board_;
  Script script_;
  Duration waits_{};
};

}  // namespace

std::vector<ScriptSetup> read_script_head(LineReader& lines) {
  constexpr std::size_t kMostSetups = 100;
  std::vector<ScriptSetup> setups;
  for_each_line(lines, [&](Words& words) {
    if (words.take_if("version")) {
      check_script_version(words.take("a version"));
    } else if (words.take_if("setup")) {
      if (setups.size() == kMostSetups) throw InputError("more than {} setup lines", kMostSetups);
      std::string name = to_lower(words.take("a setting"));
      setups.push_back({std::move(name), words.take("its value"), lines.line_number()});
    } else {
      lines.put_back();
      return false;
    }
    return true;
  });
  return setups;
}

Script read_script_body(LineReader& lines, const Board& board) {
  BodyReader reader(board);
  for_each_line(lines, [&](Words& words) {
    reader.read_line(words, lines.line_number());
    return true;
  });
  return reader.take();
}

}  // namespace gamechip::sim
