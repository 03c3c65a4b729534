#include "hdl/native/code.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::hdl {

std::string mask_text(std::size_t width) {
  return fmt::format("{:#x}ull",
                     width >= kWordBits ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1);
}

std::size_t Code::reserve(std::size_t slots) {
  slots_ += slots;
  return slots_ - slots;
}

std::size_t Code::keep(std::span<const Bit> bits) {
  const std::size_t first = slots_;
  for (std::size_t i = 0; i < words_for(bits.size()); ++i)
    house(word_of(bits, i), {.slot = reserve(1)});
  return first;
}

void Code::house(std::span<const Bit> bits, Word word) {
  for (std::size_t i = 0; i < bits.size(); ++i) {
    if (!is_constant(bits[i])) homes_[bits[i]] = Home{words_.size(), i};
  }
  word.width = bits.size();
  words_.push_back(word);
}

std::size_t Code::stored(std::size_t word) {
  std::optional<std::size_t>& slot = words_[word].slot;
  if (!slot) slot = reserve(1);
  return *slot;
}

std::optional<std::size_t> Code::slot_of(std::span<const Bit> bits) {
  const std::optional<Home> home = homes_[bits.front()];
  if (!home || home->offset != 0 || words_[home->word].width != bits.size() ||
      run_length(bits) != bits.size()) {
    return std::nullopt;
  }
  return stored(home->word);
}

std::optional<std::size_t> Code::array_of(std::span<const Bit> bits) const {
  if (bits.size() <= kWordBits) return std::nullopt;
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < words_for(bits.size()); ++i) {
    const std::span<const Bit> word = word_of(bits, i);
    const std::optional<Home> home = homes_[word.front()];
    if (!home || words_[home->word].width != word.size() || run_length(word) != word.size())
      return std::nullopt;
    const std::optional<std::size_t> slot = words_[home->word].slot;
    if (i == 0) first = slot;
    if (!first || slot != *first + i) return std::nullopt;
  }
  return first;
}

std::pair<std::size_t, std::size_t> Code::locate(Bit bit) {
  const Home home = homes_[bit].value_or(Home{});
  return {stored(home.word), home.offset};
}

void Code::begin(std::string name) { parts_.push_back({std::move(name)}); }

void Code::split_function_if_long() {
  constexpr std::size_t kLongestPart = 12'000;  // The compiler's time grows faster than this.
  if (parts_.back().length > kLongestPart) begin(parts_.back().function);
}

std::size_t Code::run_length(std::span<const Bit> bits) const {
  const Home first = homes_[bits.front()].value_or(Home{});
  std::size_t length = 1;
  for (; length < bits.size(); ++length) {
    const std::optional<Home>& next = homes_[bits[length]];
    if (!next || next->word != first.word || next->offset != first.offset + length) break;
  }
  return length;
}

std::string Code::read(Home home, std::size_t width) {
  std::string text = words_[home.word].part == parts_.size() - 1
                         ? fmt::format("v{}", home.word)
                         : fmt::format("s[{}]", stored(home.word));
  if (home.offset > 0) text = fmt::format("({} >> {})", text, home.offset);
  if (home.offset + width == words_[home.word].width) return text;
  return fmt::format("({} & {})", text, mask_text(width));
}

std::string Code::gather(std::span<const Bit> bits) {
  std::string text;
  std::size_t terms = 0;
  const auto add_term = [&](const std::string& term) {
    text += (terms++ == 0 ? "" : " | ") + term;
  };
  for (std::size_t i = 0, length = 0; i < bits.size(); i += length) {
    const std::span<const Bit> rest = bits.subspan(i);
    const std::optional<Home> home = homes_[rest.front()];
    length = 1;
    if (!home) continue;

    while (length < rest.size() && rest[length] == rest.front()) ++length;
    std::string term;
    if (length > 1) {
      term = fmt::format("(-{} & {})", read(*home, 1), mask_text(length));
    } else {
      length = run_length(rest);
      term = read(*home, length);
    }
    add_term(i == 0 ? term : fmt::format("({} << {})", term, i));
  }
  if (terms == 0 || ones_in(bits) != 0) add_term(fmt::format("{:#x}ull", ones_in(bits)));
  return terms == 1 ? text : '(' + text + ')';
}

void Code::define(std::span<const Bit> bits, const std::string& value) {
  add(fmt::format("const Word v{} = {};", words_.size(), value));
  const std::optional<Home> kept = homes_[bits.front()];
  parts_.back().statements.back().defines = words_.size();
  house(bits, {.part = parts_.size() - 1, .slot = kept ? words_[kept->word].slot : std::nullopt});
}

void Code::add(std::string statement) {
  parts_.back().length += statement.size();
  parts_.back().statements.push_back({std::move(statement)});
}

std::string Code::fresh_name() { return fmt::format("t{}", names_++); }

std::string Code::take_statements() {
  std::string text;
  for (const Statement& statement : std::exchange(parts_.back().statements, {}))
    text += statement.text + '\n';
  return text;
}

std::string Code::text() const {
  std::string text;
  std::string calls;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    text += fmt::format("[[gnu::noinline]] static Word part{}(Word* s) {{\nWord changed = 0;\n", i);
    for (const auto& [statement, word] : parts_[i].statements) {
      text += statement;
      if (word) {
        const std::optional<std::size_t> slot = words_[*word].slot;
        if (slot) text += fmt::format(" s[{}] = v{};", *slot, *word);
      }
      text += '\n';
    }
    text += "return changed;\n}\n";

    calls += fmt::format("changed |= part{}(s);\n", i);
    if (i + 1 < parts_.size() && parts_[i + 1].function == parts_[i].function) continue;
    text += fmt::format("static Word {}(Word* s) {{\nWord changed = 0;\n{}return changed;\n}}\n",
                        parts_[i].function, calls);
    calls.clear();
  }
  return text;
}

}  // namespace gamechip::hdl
