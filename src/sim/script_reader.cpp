#include "sim/script_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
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

double parse_blink_rate(const std::string& text) {
  double hz = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), hz);
  if (error != std::errc{} || !equal_ignoring_case(trim(stop), "Hz") || !(hz >= 1 && hz <= 10)) {
    throw InputError("{} is not a rate from 1Hz to 10Hz", quote(text));
  }
  return hz;
}

class BodyReader {
 public:
  explicit BodyReader(const Board& board) : board_(board) {}

  void read_line(Words& words, std::size_t line) {
    using Verb = std::pair<std::string_view, void (BodyReader::*)(Words&)>;
    static constexpr std::array<Verb, 8> kVerbs{{{"press", &BodyReader::press},
                                                 {"hold", &BodyReader::hold},
                                                 {"release", &BodyReader::release},
                                                 {"set", &BodyReader::set},
                                                 {"wait", &BodyReader::wait},
                                                 {"expect", &BodyReader::expect},
                                                 {"pace", &BodyReader::pace},
                                                 {"bounce", &BodyReader::bounce}}};
    const std::string word = to_lower(words.take("a command"));
    if (word == "setup" || word == "version") {
      throw InputError("a {} line must come before the first action", word);
    }
    const auto* verb = std::ranges::find(kVerbs, word, &Verb::first);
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
  void press(Words& words) {
    constexpr std::uint64_t kMostPresses = 1000;
    const std::string name = button(words);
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
    for (std::uint64_t i = 0; i < times; ++i) script_.press(name, length);
  }

  void hold(Words& words) {
    const std::string name = button(words);
    if (words.take_if("for") || !words.empty()) {
      script_.press(name, words.take_time());
    } else {
      script_.set(name, true);
    }
  }

  void release(Words& words) { script_.set(button(words), false); }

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
      script_.add(Script::ExpectBlink{device, parse_blink_rate(words.take_amount("a rate"))});
    } else {
      constexpr std::size_t kLongestValue = 256;
      const std::string value = words.take("the value to expect");
      if (value.size() > kLongestValue)
        throw InputError("the value is longer than the limit of {} bytes", kLongestValue);
      script_.expect(device, value,
                     words.take_if("within") ? words.take_time() : Script::kUsualPatience);
    }
  }

  void pace(Words& words) { script_.set_pace(words.take_time()); }

  void bounce(Words& words) {
    const Duration length = words.take_time();
    script_.add(Script::SetBounce{Bounce::checked(length)});
  }

  std::string button(Words& words) const {
    std::string name = words.take("a button");
    const Board::Spot spot = board_.locate(name);
    if (!spot.element || spot.mounted->device->control() != Device::Control::kMomentary) {
      throw InputError("{} is not a button", quote(name));
    }
    return name;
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
