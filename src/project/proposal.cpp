#include "project/proposal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <list>
#include <optional>

#include "project/config.hpp"
#include "project/signals.hpp"
#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using Test = std::function<bool(const NamedSignal&)>;

struct ProposedWire {
  std::string_view pin;
  Bits bits;
  bool active_low = false;
};

constexpr std::string_view kProposalHeading =
    R"(# gamechip proposed this wiring from the names of the ports. Correct what is wrong.
# A wire lists bits from the highest or leftmost, and a ~ before them means that 0 is active.
)";

Bits slice(const Bits& bits, std::size_t first, std::size_t count) {
  const auto part = std::span(bits).subspan(first, count);
  return {part.begin(), part.end()};
}

/// For segments, `[0:6]` and `[6:0]` both have segment a at index 0.
Bits by_falling_index(Bits bits) {
  if (bits.front()->index < bits.back()->index) std::ranges::reverse(bits);
  return bits;
}

bool is_named_clock(const NamedSignal& signal) {
  return signal.bits.size() == 1 && signal.contains({"clk", "clock", "osc", "mhz"});
}

bool is_named_button(const NamedSignal& signal) {
  return !signal.has_word({"sw", "switch"}) &&
         (signal.is_reset() || signal.contains({"btn", "button", "key", "push"}) ||
          signal.has_word({"pb", "up", "down", "left", "right", "start", "fire", "enter"}));
}

/// The 50 of `CLOCK_50`, or the 12 of `clk12MHz`, unless it only numbers the clock.
std::optional<std::int64_t> megahertz_in(const NamedSignal& clock) {
  constexpr std::int64_t kSlowest = 8;
  constexpr std::int64_t kFastest = 400;
  std::int64_t number = clock.number;
  for (const std::string& word : clock.words) {
    if (const auto value = parse_unsigned(word); value && clock.number < 0)
      number = static_cast<std::int64_t>(*value);
  }
  return number >= kSlowest && number <= kFastest ? std::optional(number) : std::nullopt;
}

/// Whether a video signal's name is one of these, once the name of its connector is left out.
bool is_video(const NamedSignal& signal, NamedSignal::Words names) {
  std::string_view name = signal.joined;
  for (const std::string_view prefix : {"vga", "dvi", "video", "pixel"}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  if (name.ends_with("out")) name.remove_suffix(3);
  return std::ranges::count(names, name) > 0;
}

class Proposer {
 public:
  Proposer(const std::vector<Port>& ports, const ProposalRules& rules) : rules_(rules) {
    std::ranges::move(name_signals(ports), std::back_inserter(signals_));
  }

  Proposal propose() && {
    // The more particular names go first: `ps2_clk` is no clock, and `key_row` no button.
    signals_.remove_if([](const NamedSignal& each) { return each.contains({"tmds", "hdmitx"}); });
    settle_buttons();
    monitor();
    keyboard();
    keypad();
    lcd();
    matrix();
    static_digits();
    multiplexed_digits();
    terminal();
    buzzer();
    const std::string clock_table = clocks();
    contacts_and_lamps();
    if (proposal_.summary.empty()) return {};
    proposal_.text = fmt::format("{}version = {}\n{}{}", kProposalHeading, Config::kVersion,
                                 clock_table, proposal_.text);
    return std::move(proposal_);
  }

 private:
  /// The bits of the first signal that passes a test and is not yet wired; none if there is none.
  Bits find(bool is_input, const Test& test) const {
    const auto found = std::ranges::find_if(signals_, [&](const NamedSignal& signal) {
      return signal.is_input() == is_input && test(signal);
    });
    return found == signals_.end() ? Bits() : found->bits;
  }
  Bits input(const Test& test) const { return find(true, test); }
  Bits output(const Test& test) const { return find(false, test); }
  Bits either(const Test& test) const { return input(test).empty() ? output(test) : input(test); }

  /// Wires that have no bits are left out.
  void add(std::string_view kind, std::string_view name, const std::vector<ProposedWire>& wires) {
    proposal_.text += fmt::format("\n[[parts]]\nkind = \"{}\"\nname = \"{}\"\n", kind, name);
    std::vector<std::string> spelt;
    for (const auto& [pin, bits, active_low] : wires) {
      if (bits.empty()) continue;
      spelt.push_back((active_low ? "~" : "") + spell(bits));
      proposal_.text += fmt::format("wires.{} = \"{}\"\n", pin, spelt.back());
      signals_.remove_if([&wired = bits](const NamedSignal& signal) {
        return std::ranges::find_first_of(signal.bits, wired) != signal.bits.end();
      });
    }
    proposal_.summary.push_back(fmt::format("{} on `{}`", name, fmt::join(spelt, ", ")));
  }

  /// A reset of the wrong polarity would stop the whole design.
  void settle_buttons() {
    for (NamedSignal& signal : signals_) {
      if (!signal.is_input() || !is_named_button(signal) || signal.is_active_low) continue;
      // Terasic calls its buttons KEY, and they give 0 when pressed.
      signal.is_active_low = rules_.are_buttons_low || signal.stem == "KEY";
      if (rules_.trial != nullptr && signal.is_reset() && signal.bits.size() == 1)
        signal.is_active_low =
            signal.is_active_low != rules_.trial->is_reset_reversed(*signal.bits.front());
    }
  }

  std::optional<bool> is_scanned_low(const Bits& lines) const {
    return rules_.trial == nullptr ? std::nullopt : rules_.trial->is_scanned_low(lines);
  }

  void monitor() {
    const auto sync = [&](NamedSignal::Words pieces, std::string_view word) {
      return output([&](const NamedSignal& each) {
        return each.bits.size() == 1 &&
               (each.contains(pieces) || each.has_word({word}) || is_video(each, {word}));
      });
    };
    const auto colour = [&](NamedSignal::Words names) {
      const Bits bits = output([&](const NamedSignal& each) {
        return each.has_word(names) && !each.contains({"led", "seg"});
      });
      const Bits likelier = output([&](const NamedSignal& each) { return is_video(each, names); });
      const Bits& found = likelier.empty() ? bits : likelier;
      return slice(found, 0, std::min<std::size_t>(found.size(), 8));
    };
    const Bits hsync = sync({"hsync", "horizsync", "horizontalsync", "synch"}, "hs");
    const Bits vsync = sync({"vsync", "vertsync", "verticalsync", "syncv"}, "vs");
    Bits red = colour({"r", "red"});
    Bits green = colour({"g", "green", "grn"});
    Bits blue = colour({"b", "blue", "blu"});
    const Bits all = output([](const NamedSignal& each) {
      return each.bits.size() >= 3 && each.bits.size() <= 24 &&
             (each.contains({"rgb"}) || is_video(each, {"color", "colour", ""}));
    });
    if (red.empty() && !all.empty()) {
      // 8 bits are 3, 3 and 2; 16 are 5, 6 and 5.
      const std::size_t reds = (all.size() + 1) / 3;
      const std::size_t greens = (all.size() + 2) / 3;
      red = slice(all, 0, reds);
      green = slice(all, reds, greens);
      blue = slice(all, reds + greens, all.size() - reds - greens);
    }
    if (hsync.empty() || vsync.empty() || hsync == vsync || red.empty() || green.empty() ||
        blue.empty())
      return;
    const Bits enable = output([](const NamedSignal& each) {
      return each.bits.size() == 1 &&
             (is_video(each, {"de"}) || (each.is_active_low && is_video(each, {"blank"})));
    });
    add("monitor", "MONITOR",
        {{"hsync", hsync},
         {"vsync", vsync},
         {"red", red},
         {"green", green},
         {"blue", blue},
         {"enable", enable}});
  }

  void keyboard() {
    const auto line = [&](NamedSignal::Words pieces, std::string_view letter) {
      return either([&](const NamedSignal& each) {
        return each.bits.size() == 1 && each.contains({"ps2", "kb", "keyboard"}) &&
               (each.contains(pieces) || each.has_word({letter}));
      });
    };
    const Bits clock = line({"clk", "clock"}, "c");
    const Bits data = line({"dat"}, "d");
    if (!clock.empty() && !data.empty() && clock != data)
      add("keyboard", "KEYBOARD", {{"clock", clock}, {"data", data}});
  }

  void keypad() {
    const auto four = [](std::string_view piece) {
      return
          [=](const NamedSignal& each) { return each.bits.size() == 4 && each.contains({piece}); };
    };
    Bits columns = output(four("col"));
    Bits rows = input(four("row"));
    // Digilent's Pmod KYPD, as one port: the chip drives its lower half and reads its upper.
    const Bits pmod = either([](const NamedSignal& each) {
      return each.bits.size() == 8 && each.bits.front()->direction == PortBit::Direction::kInout &&
             std::ranges::all_of(each.bits, [](const PortBit* bit) {
               return bit->is_live && bit->is_driven == (bit->pad.bit < 4);
             });
    });
    if (!pmod.empty()) {
      rows = slice(pmod, 0, 4);
      columns = slice(pmod, 4, 4);
    }
    if (!columns.empty() && !rows.empty()) {
      add("keypad", "KEYPAD", {{"driven_columns", columns, true}, {"sensed_rows", rows, true}});
    } else if (!output(four("row")).empty() && !input(four("col")).empty()) {
      add("keypad", "KEYPAD",
          {{"rows", output(four("row")), true}, {"columns", input(four("col")), true}});
    }
  }

  void lcd() {
    const auto line = [&](NamedSignal::Words names, bool is_bus) {
      return output([&](const NamedSignal& each) {
        const std::size_t width = each.bits.size();
        return each.has_word(names) && (is_bus ? width == 4 || width == 8 : width == 1) &&
               (each.has_word({"lcd"}) || each.words.size() == 1);
      });
    };
    const Bits rs = line({"rs"}, false);
    const Bits e = line({"e", "en", "enable"}, false);
    const Bits data = line({"data", "dat", "db", "d"}, true);
    if (!rs.empty() && !e.empty() && !data.empty())
      add("lcd", "LCD", {{"rs", rs}, {"rw", line({"rw"}, false)}, {"e", e}, {"data", data}});
  }

  /// The rows are anodes and the columns cathodes, or the other way round, and either is scanned.
  void matrix() {
    const auto eight = [&](std::string_view piece, NamedSignal::Words colours) {
      return output([&](const NamedSignal& each) {
        return each.bits.size() == 8 && each.contains({piece}) &&
               !each.contains({"color", "colour"}) &&
               (colours.size() == 0 || each.has_word(colours));
      });
    };
    const Bits rows = eight("row", {});
    const Bits green = eight("col", {"g", "green"});
    Bits red = eight("col", {"r", "red"});
    if (red.empty() && green.empty()) red = eight("col", {});
    if (rows.empty() || (red.empty() && green.empty())) return;
    const bool are_rows_low = is_scanned_low(rows).value_or(!is_scanned_low(red).value_or(false));
    add("matrix", "MATRIX",
        {{"rows", rows, are_rows_low},
         {"red", red, !are_rows_low},
         {"green", green, !are_rows_low}});
  }

  static bool is_segments(const NamedSignal& signal) {
    return (signal.bits.size() == 7 || signal.bits.size() == 8) &&
           signal.contains({"seg", "seven", "hex", "ssd", "cat", "disp"});
  }

  /// Seven outputs such as `seg_a` to `seg_g`, from g down to a.
  Bits lettered_segments() const {
    for (const NamedSignal& first : signals_) {
      if (!first.joined.ends_with('a')) continue;
      Bits segments;
      for (std::string name = first.joined; name.back() <= 'g'; ++name.back()) {
        const Bits bits = output([&](const NamedSignal& each) { return each.joined == name; });
        if (bits.size() == 1) segments.insert(segments.begin(), bits.front());
      }
      if (segments.size() == 7) return segments;
    }
    return {};
  }

  /// `ports` are those of the digits from the left, or the one that all digits share.
  void add_digits(const std::vector<Bits>& ports, const Bits& anodes, Bits points) {
    const SegmentCode code =
        rules_.trial == nullptr ? SegmentCode() : rules_.trial->segment_code(ports);
    Bits segments;
    for (const Bits& port : ports) {
      std::ranges::copy(code.segments_of(port), std::back_inserter(segments));
      std::ranges::copy(code.point_of(port), std::back_inserter(points));
    }
    if (points.size() != ports.size()) points.clear();
    add("digits", "DISPLAY",
        {{"segments", segments, code.active_low},
         {"points", points, code.active_low},
         {"anodes", anodes, anodes.empty() || is_scanned_low(anodes).value_or(true)}});
  }

  /// `HEX0`, `HEX1` and so on, each with its own segments.
  void static_digits() {
    std::map<int, Bits, std::greater<>> digits;
    for (const NamedSignal& signal : signals_) {
      if (!signal.is_input() && is_segments(signal) && signal.number >= 0)
        digits.emplace(signal.number, by_falling_index(signal.bits));
    }
    if (digits.size() < 2 || digits.size() > 8) return;
    std::vector<Bits> ports;
    ports.reserve(digits.size());
    for (const auto& [number, bits] : digits) ports.push_back(bits);
    add_digits(ports, {}, {});
  }

  void multiplexed_digits() {
    const auto is_anodes = [](const NamedSignal& each) {
      return each.bits.size() <= 8 &&
             (each.has_word({"an", "sel", "en", "com"}) || each.contains({"anode", "dig"}));
    };
    Bits segments =
        output([&](const NamedSignal& each) { return is_segments(each) && !is_anodes(each); });
    segments = segments.empty() ? lettered_segments() : by_falling_index(segments);
    if (segments.empty()) return;
    const Bits anodes = output([&](const NamedSignal& each) {
      return each.bits.size() > 1 &&
             (is_anodes(each) || (each.bits.size() < 7 && each.contains({"seg"})));
    });
    add_digits({segments}, anodes, output([&](const NamedSignal& each) {
                 return segments.size() == 7 && each.bits.size() == 1 && each.has_word({"dp"});
               }));
  }

  void terminal() {
    const auto is_serial = [](const NamedSignal& each) {
      return each.bits.size() == 1 && !each.contains({"led", "rts", "cts"}) &&
             each.has_word({"uart", "rx", "rxd", "tx", "txd", "serial"});
    };
    if (!either(is_serial).empty())
      add("terminal", "TERMINAL", {{"tx", output(is_serial)}, {"rx", input(is_serial)}});
  }

  void buzzer() {
    const Bits pin = output([](const NamedSignal& each) {
      return each.bits.size() == 1 && each.bits.front()->is_live &&
             each.contains({"buzz", "speaker", "spk", "sound", "audio", "beep", "tone", "piezo"});
    });
    if (!pin.empty()) add("buzzer", "BUZZER", {{"pin", pin}});
  }

  /// The clocks are the inputs that are both named and used as clocks, or else named so, or else
  /// used so.
  std::string clocks() {
    const auto likeness = [](const NamedSignal& signal) {
      if (!signal.is_input() || signal.bits.size() > 1 || is_named_button(signal)) return 0;
      return 2 * static_cast<int>(is_named_clock(signal)) +
             static_cast<int>(signal.bits.front()->is_clock);
    };
    int best = 1;
    for (const NamedSignal& signal : signals_) best = std::max(best, likeness(signal));
    const auto is_clock = [&](const NamedSignal& signal) {
      return signal.is_input() ? rules_.needs_clock && likeness(signal) == best
                               : is_named_clock(signal);
    };

    std::string table;
    for (const NamedSignal& signal : signals_) {
      if (!signal.is_input() || !is_clock(signal)) continue;
      const std::optional<std::int64_t> megahertz = megahertz_in(signal);
      const std::int64_t stated = signal.bits.front()->clock_hz;
      const std::int64_t hz = megahertz    ? *megahertz * 1'000'000
                              : stated > 0 ? stated
                                           : rules_.usual_hz;
      const std::string& name = signal.bits.front()->name;
      table += fmt::format("\"{}\" = {}  # In Hz.\n", name, hz);
      proposal_.summary.push_back(
          fmt::format("{} MHz on {}", static_cast<double>(hz) / 1e6, backquoted(name)));
    }
    signals_.remove_if(is_clock);
    return table.empty() ? "" : "\n[clocks]\n" + table;
  }

  /// A bus is a part of its own, and the single bits of each sort share one.
  void contacts_and_lamps() {
    constexpr std::size_t kMostInRow = 16;
    std::map<std::pair<std::string_view, bool>, Bits> singles;
    const auto add_rows = [&](std::string_view kind, const std::string& name, const Bits& bits,
                              bool active_low) {
      for (std::size_t first = 0;
           first < bits.size() && proposal_.summary.size() < Config::kMaxParts;
           first += kMostInRow) {
        add(kind, to_upper(name),
            {{kind == "leds" ? "lamps" : "contacts",
              slice(bits, first, std::min(kMostInRow, bits.size() - first)), active_low}});
      }
    };
    for (const NamedSignal& signal : std::exchange(signals_, {})) {
      const auto is_like_first = [&](const PortBit* bit) {
        return bit->direction == signal.bits.front()->direction &&
               bit->is_driven == signal.bits.front()->is_driven;
      };
      if (!std::ranges::all_of(signal.bits, is_like_first) ||
          (!signal.is_input() && !rules_.shows_all_outputs && !signal.contains({"led"})))
        continue;
      const std::string_view kind = !signal.is_input()        ? "leds"
                                    : is_named_button(signal) ? "buttons"
                                                              : "switches";
      if (signal.bits.size() > 1) {
        add_rows(kind, signal.stem, signal.bits, signal.is_active_low);
      } else {
        singles[{kind, signal.is_active_low}].push_back(signal.bits.front());
      }
    }
    for (const auto& [sort, bits] : singles)
      add_rows(sort.first, std::string(sort.first), bits, sort.second);
  }

  const ProposalRules& rules_;
  std::list<NamedSignal> signals_;  // Those that are not wired yet.
  Proposal proposal_;
};

}  // namespace

Proposal propose_wiring(const std::vector<Port>& ports, const ProposalRules& rules) {
  return Proposer(ports, rules).propose();
}

}  // namespace gamechip::project
