#include "project/signals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

/// Words end at underscores, at capitals that follow small letters, and around numbers.
std::vector<std::string> words_in(std::string_view name) {
  std::string spaced;
  unsigned char before = ' ';
  for (const unsigned char letter : name) {
    if ((std::islower(before) != 0 && std::isupper(letter) != 0) ||
        (std::isdigit(before) != 0) != (std::isdigit(letter) != 0))
      spaced += ' ';
    spaced += std::isalnum(letter) != 0 ? static_cast<char>(std::tolower(letter)) : ' ';
    before = letter;
  }
  const std::vector<std::string_view> words = words_of(trim(spaced));
  return {words.begin(), words.end()};
}

NamedSignal signal_of(const Port& port) {
  NamedSignal signal{name_of(port.name)};
  for (const PortBit& bit : port.bits) signal.bits.push_back(&bit);
  signal.is_active_low |= signal.is_input() && port.bits.front().rests_high();
  return signal;
}

}  // namespace

PortName name_of(const std::string& port) {
  constexpr std::size_t kLongestNumber = 4;
  PortName name{.stem = port};
  const std::size_t digits = port.find_last_not_of("0123456789") + 1;
  if (digits > 0 && digits < port.size() && port.size() - digits <= kLongestNumber) {
    name.number = std::stoi(port.substr(digits));
    name.stem.resize(digits - (digits > 1 && port[digits - 1] == '_' ? 1 : 0));
  }
  name.words = words_in(name.stem);
  name.is_active_low =
      name.has_word({"rstn", "resetn", "nrst", "nreset"}) ||
      (name.words.size() > 1 && (name.words.back() == "n" || name.words.front() == "n"));
  std::ranges::replace(name.words, std::string("dn"), std::string("down"));
  for (const std::string_view noise : {"i", "o", "io", "in", "out", "n", "pin"}) {
    if (name.words.size() > 1) std::erase(name.words, noise);
  }
  name.joined = fmt::to_string(fmt::join(name.words, ""));
  return name;
}

bool PortName::has_word(Words any) const {
  return std::ranges::find_first_of(words, any) != words.end();
}

bool PortName::contains(Words any) const {
  return std::ranges::any_of(
      any, [&](std::string_view piece) { return joined.find(piece) != std::string::npos; });
}

std::vector<NamedSignal> name_signals(const std::vector<Port>& ports) {
  std::vector<NamedSignal> signals;
  std::map<std::pair<std::size_t, int>, const PortBit*, std::greater<>> numbered;  // By signal.
  for (const Port& port : ports) {
    for (const PortBit& bit : port.bits) {
      if (bit.is_driven && !bit.caption.empty()) signals.push_back({name_of(bit.caption), {&bit}});
    }
    NamedSignal signal = signal_of(port);
    if (signal.number < 0 || port.bits.size() > 1 || signal.contains({"clk", "clock"})) {
      signals.push_back(std::move(signal));
      continue;
    }
    const auto bus = std::ranges::find_if(signals, [&](const NamedSignal& other) {
      return other.stem == signal.stem && other.bits.empty();
    });
    numbered[{bus - signals.begin(), signal.number}] = signal.bits.front();
    signal.bits.clear();
    signal.number = -1;
    if (bus == signals.end()) signals.push_back(std::move(signal));
  }
  for (const auto& [key, bit] : numbered) signals[key.first].bits.push_back(bit);
  return signals;
}

std::string spell(const Bits& bits) {
  std::vector<std::string> words;
  for (std::size_t first = 0, last = 0; first < bits.size(); first = ++last) {
    const auto step = [&](std::size_t i) { return bits[i + 1]->index - bits[i]->index; };
    while (last + 1 < bits.size() && bits[last + 1]->pad.port == bits[first]->pad.port &&
           std::abs(step(last)) == 1 && step(last) == step(first))
      ++last;
    words.push_back(first == last ? bits[first]->name
                                  : fmt::format("{}[{}:{}]", bits[first]->pad.port,
                                                bits[first]->index, bits[last]->index));
  }
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace gamechip::project
