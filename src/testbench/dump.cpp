#include "testbench/dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::testbench {
namespace {

char hex_digit_of(std::string_view bits) {
  if (const std::optional<std::uint64_t> value = parse_unsigned(bits, 2))
    return "0123456789ABCDEF"[*value];
  return bits.find_first_not_of('z') == std::string_view::npos ? 'z' : 'x';
}

class VcdReader {
 public:
  explicit VcdReader(std::string_view text) : rest_(text.substr(0, text.rfind('\n') + 1)) {}

  Dump read() && {
    for (std::string_view word = next(); !word.empty() && word != "$enddefinitions"; word = next())
      declare(word, rest_of_command());
    for (std::string_view word = next(); !word.empty(); word = next()) follow(word);
    return std::move(dump_);
  }

 private:
  /// Empty at the end.
  std::string_view next() {
    constexpr std::string_view kSpaces = " \t\r\n";
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpaces), rest_.size()));
    const std::string_view word = rest_.substr(0, rest_.find_first_of(kSpaces));
    rest_.remove_prefix(word.size());
    return word;
  }

  std::vector<std::string_view> rest_of_command() {
    std::vector<std::string_view> words;
    for (std::string_view word = next(); !word.empty() && word != "$end"; word = next())
      words.push_back(word);
    return words;
  }

  void declare(std::string_view command, const std::vector<std::string_view>& words) {
    constexpr std::size_t kDeepest = 200;
    if (command == "$timescale") set_timescale(fmt::to_string(fmt::join(words, "")));
    if (command == "$scope" && !words.empty()) scopes_.push_back(words.back());
    if (command == "$upscope" && !scopes_.empty()) scopes_.pop_back();
    if (scopes_.size() > kDeepest)
      throw InputError("the waves have modules more than {} deep", kDeepest);
    if (command == "$var" && words.size() >= 4) add_signal(words);
  }

  void set_timescale(std::string_view text) {
    constexpr std::array<std::string_view, 6> kUnits{"s", "ms", "us", "ns", "ps", "fs"};
    const std::size_t digits = std::min(text.find_first_not_of("01"), text.size());
    const auto unit = std::ranges::find(kUnits, text.substr(digits));
    const std::uint64_t count = parse_unsigned(text.substr(0, digits)).value_or(0);
    if (unit == kUnits.end() || count == 0)
      throw InputError("the waves have the time scale {}", quote(text));
    dump_.seconds_per_tick =
        static_cast<double>(count) / std::pow(1000.0, static_cast<double>(unit - kUnits.begin()));
  }

  /// "wire 4 ! count [3:0]". GHDL leaves out the space before the range.
  void add_signal(const std::vector<std::string_view>& words) {
    const std::uint64_t width = parse_unsigned(words[1]).value_or(0);
    if (width == 0 || words[0] == "event" || words[0] == "parameter") return;
    if (width > Dump::kWidestSignal || dump_.signals.size() == Dump::kMostSignals)
      throw InputError("the waves may have {} signals of {} bits", Dump::kMostSignals,
                       Dump::kWidestSignal);
    std::string_view name = words[3];
    if (name.ends_with(']') && name.find(':') != std::string_view::npos)
      name = name.substr(0, name.rfind('['));
    const std::size_t track = tracks_.try_emplace(words[2], tracks_.size()).first->second;
    dump_.tracks.resize(tracks_.size());
    dump_.signals.push_back({fmt::to_string(fmt::join(scopes_, ".")), std::string(name), width,
                             words[0] == "real", track});
  }

  void follow(std::string_view word) {
    if (word == "$comment") rest_of_command();
    if (word.starts_with('$')) return;
    if (word.starts_with('#')) {
      dump_.end = std::max(dump_.end, parse_unsigned(word.substr(1)).value_or(0));
      return;
    }
    const bool is_word = std::string_view("bBrRsS").find(word.front()) != std::string_view::npos;
    const auto track = tracks_.find(is_word ? next() : word.substr(1));
    if (track == tracks_.end()) return;
    std::vector<Dump::Change>& changes = dump_.tracks[track->second];
    if (!changes.empty() && changes.back().tick == dump_.end) changes.pop_back();
    changes.push_back({dump_.end, is_word ? word.substr(1) : word.substr(0, 1)});
  }

  std::string_view rest_;
  Dump dump_;
  std::vector<std::string_view> scopes_;
  std::unordered_map<std::string_view, std::size_t> tracks_;  // By their codes in the file.
};

}  // namespace

std::string Dump::Signal::format(std::string_view value) const {
  if (is_real) return std::string(value);
  std::string bits = to_lower(value.substr(value.size() - std::min(value.size(), width)));
  // VHDL's weak levels are levels, and its other letters are unknown.
  for (char& bit : bits)
    bit = bit == '1' || bit == 'h' ? '1' : bit == '0' || bit == 'l' ? '0' : bit == 'z' ? 'z' : 'x';
  bits.insert(0, width - bits.size(),
              bits.empty()          ? 'x'
              : bits.front() == '1' ? '0'
                                    : bits.front());
  if (const auto number = parse_unsigned(bits, 2); number && *number < names.size())
    return names[*number];
  if (width <= 4) return bits;
  std::string hex;
  for (std::size_t next = (width - 1) % 4 + 1, first = 0; first < width; first = next, next += 4)
    hex += hex_digit_of(std::string_view(bits).substr(first, next - first));
  return hex;
}

std::span<const Dump::Change> Dump::between(const Signal& signal, double from, double to) const {
  const std::vector<Change>& track = tracks[signal.track];
  // Half a tick covers the rounding of a time that came from here.
  const auto time_of = [this](const Change& change) {
    return seconds(change.tick) - seconds_per_tick / 2;
  };
  const auto after = std::ranges::upper_bound(track, from, {}, time_of);
  return {after == track.begin() ? after : after - 1,
          std::ranges::upper_bound(track, std::max(from, to), {}, time_of)};
}

Dump read_vcd(std::string_view text) { return VcdReader(text).read(); }

}  // namespace gamechip::testbench
