#include "hdl/netlist/rtlil.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <unordered_map>

#include "support/text.hpp"

namespace gamechip::hdl {
namespace {

using Words = std::span<const std::string_view>;

/// The number with which the text begins, or 0.
std::int64_t leading_number(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// In a statement such as "wire width 4 input 1 \a".
std::int64_t number_after(Words words, std::string_view key, std::int64_t fallback) {
  const auto found = std::ranges::find(words, key);
  return words.end() - found < 2 ? fallback : leading_number(found[1]);
}

Bit constant_bit(char digit) {
  switch (digit) {
    case '0': return kZero;
    case '1': return kOne;
    default: return kUnknown;
  }
}

/// A name as a string parameter gives it.
std::string unquoted(std::string_view text) {
  std::string name;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const bool is_octal = text[i] == '\\' && text[i + 1] >= '0' && text[i + 1] <= '7';
    if (is_octal) {
      name += static_cast<char>(parse_unsigned(text.substr(i + 1, 3), 8).value_or(0));
      i += 3;
    } else {
      name += text[text[i] == '\\' ? ++i : i];
    }
  }
  return name;
}

DesignError unreadable_netlist() {
  return unsupported({}, "Yosys made a netlist that cannot be simulated", "");
}

class RtlilReader {
 public:
  explicit RtlilReader(const Translation& source) : source_(source) {}

  Rtlil read(std::string_view text) && {
    for (const std::string_view line : split(text, '\n')) {
      const std::vector<std::string_view> words = words_of(line);
      if (!words.empty()) read_statement(words);
    }
    return std::move(module_);
  }

 private:
  void read_statement(Words words) {
    const std::string_view keyword = words.front();
    if (keyword == "end") in_cell_ = false;
    if (words.size() < 2) return;
    if (keyword == "attribute") {
      if (words[1] == "\\src") place_ = source_.place_in(words.back());
      if (words[1] == "\\init" && words.size() == 3) initial_ = constant(words[2]);
      return;
    }

    if (keyword == "wire") {
      read_wire(words);
    } else if (keyword == "memory") {
      module_.memories[std::string(words.back())] = {
          user_name(words.back()), place_, number_after(words, "width", 1),
          number_after(words, "size", 0), number_after(words, "offset", 0)};
    } else if (keyword == "cell") {
      module_.cells.push_back({std::string(words[1]), place_});
      in_cell_ = true;
    } else if (in_cell_) {
      read_pin(words);
    } else if (keyword == "connect") {
      read_connection(words.subspan(1));
    }
    place_ = {};
    initial_.clear();
  }

  void read_wire(Words words) {
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    Rtlil::Wire wire{user_name(words.back()), place_};
    wire.bits.resize(afford(number_after(words, "width", 1)));
    for (Bit& bit : wire.bits) bit = module_.bit_count++;
    wire.is_inout = has("inout");
    if (has("input") || wire.is_inout) wire.direction = sim::Net::Direction::kInput;
    if (has("output")) wire.direction = sim::Net::Direction::kOutput;
    wire.initial = initial_;
    // A block's new value for `q` is "$0\q[3:0]".
    if (const std::size_t mark = words.back().find("$0\\"); mark != std::string_view::npos) {
      const std::string_view path =
          words.back().substr(mark + 3, words.back().rfind('[') - mark - 3);
      module_.variables.insert(source_.user_name(path.substr(path.rfind('.') + 1)));
    }
    wires_[words.back()] = module_.wires.size();
    module_.wires.push_back(std::move(wire));
  }

  void read_pin(Words words) {
    Rtlil::Cell& cell = module_.cells.back();
    if (words[1] == "signed") words = words.subspan(1);
    if (words.size() < 3 || words[1] == "real") return;
    if (words[1] == "\\MEMID") cell.memory = unquoted(words[2]);
    if (words[2].starts_with('"')) return;
    Words value = words.subspan(2);
    cell.pins[std::string(words[1].substr(1))] = take_signal(value);
  }

  void read_connection(Words words) {
    const Bits to = take_signal(words);
    const Bits from = take_signal(words);
    if (to.size() != from.size()) throw unreadable_netlist();
    for (std::size_t i = 0; i < to.size(); ++i) module_.connections.push_back({to[i], from[i]});
  }

  /// A constant, a wire, a slice of one, or a list of those in braces, the highest first.
  Bits take_signal(Words& words) {
    const std::string_view word = take_word(words);
    if (word == "{") {
      Bits bits;
      while (!words.empty() && words.front() != "}") {
        const Bits part = take_signal(words);
        bits.insert(bits.end(), part.rbegin(), part.rend());
      }
      take_word(words);
      std::ranges::reverse(bits);
      return bits;
    }
    const auto wire = wires_.find(word);
    if (wire == wires_.end()) return constant(word);

    std::span<const Bit> bits = module_.wires[wire->second].bits;
    if (!words.empty() && words.front().starts_with('[')) {
      const std::string_view range = take_word(words).substr(1);
      const auto high = static_cast<std::size_t>(leading_number(range));
      const auto low = static_cast<std::size_t>(leading_number(range.substr(range.find(':') + 1)));
      if (low > high || high >= bits.size()) throw unreadable_netlist();
      bits = bits.subspan(low, high - low + 1);
    }
    afford(std::ssize(bits));
    return {bits.begin(), bits.end()};
  }

  static std::string_view take_word(Words& words) {
    if (words.empty()) throw unreadable_netlist();
    const std::string_view word = words.front();
    words = words.subspan(1);
    return word;
  }

  /// "4'01x0", "8'x", or a 32-bit integer.
  Bits constant(std::string_view word) {
    const std::int64_t number = leading_number(word);
    const std::size_t mark = word.find('\'');
    if (mark == std::string_view::npos) {
      Bits bits(32);
      for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = (number >> i & 1) != 0 ? kOne : kZero;
      return bits;
    }
    Bits bits(afford(number), kUnknown);
    for (std::size_t i = 0; i < std::min(bits.size(), word.size() - mark - 1); ++i) {
      bits[i] = constant_bit(word[word.size() - 1 - i]);
    }
    return bits;
  }

  std::size_t afford(std::int64_t bits) {
    const auto count = static_cast<std::size_t>(bits);
    if (count > kMostBits - spent_) throw too_large(kMostBits, "bits of wiring");
    spent_ += count;
    return count;
  }

  std::string user_name(std::string_view id) const {
    if (id.find('$') != std::string_view::npos) return "";
    return source_.user_name(id.substr(1));
  }

  const Translation& source_;
  Rtlil module_;
  std::unordered_map<std::string_view, std::size_t> wires_;
  std::size_t spent_ = 0;
  bool in_cell_ = false;
  // The attributes of the next statement.
  Place place_;
  Bits initial_;
};

}  // namespace

const Bits& Rtlil::Cell::bits(std::string_view pin) const {
  static const Bits none;
  const auto found = pins.find(pin);
  return found == pins.end() ? none : found->second;
}

std::uint64_t Rtlil::Cell::number(std::string_view pin) const {
  const Bits& value = bits(pin);
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(value.size(), 64); ++i) {
    if (value[i] == kOne) number |= std::uint64_t{1} << i;
  }
  return number;
}

std::string_view Rtlil::Cell::output() const {
  if (type.starts_with("$memrd")) return "DATA";
  return pins.contains("Q") ? "Q" : "Y";
}

Rtlil read_rtlil(std::string_view text, const Translation& source) {
  return RtlilReader(source).read(text);
}

DesignError too_large(std::size_t most, std::string_view things) {
  return DesignError(Problem{"limit",
                             {},
                             fmt::format("the design has more than {} {}", most, things),
                             "look for a huge vector or array, or a loop with too many rounds"});
}

}  // namespace gamechip::hdl
