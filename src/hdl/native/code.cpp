#include "hdl/native/code.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::hdl {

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
  words_.push_back(std::move(word));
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
  if (bits.size() <= kWordBits || !stand_ins_.empty()) return std::nullopt;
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
  constexpr std::size_t kLongestPart = 3'000;  // The compiler's time grows faster than this.
  if (parts_.back().size > kLongestPart) begin(parts_.back().function);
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

ir::Expr Code::read(Home home, std::size_t width) {
  const Word& word = words_[home.word];
  ir::Expr whole = word.local;
  if (word.part != parts_.size() - 1)
    whole = stand_ins_.empty() ? ir::slot(stored(home.word)) : stand_ins_.at(stored(home.word));
  const ir::Expr moved = whole >> home.offset;
  return home.offset + width == word.width ? moved : moved & ir::ones(width);
}

ir::Expr Code::gather(std::span<const Bit> bits) {
  ir::Expr terms = 0;
  for (std::size_t i = 0, length = 0; i < bits.size(); i += length) {
    const std::span<const Bit> rest = bits.subspan(i);
    const std::optional<Home> home = homes_[rest.front()];
    length = 1;
    if (!home) continue;

    while (length < rest.size() && rest[length] == rest.front()) ++length;
    const bool repeats = length > 1;
    if (!repeats) length = run_length(rest);
    terms = terms | (repeats ? -read(*home, 1) & ir::ones(length) : read(*home, length)) << i;
  }
  return terms | ones_in(bits);
}

void Code::define(std::span<const Bit> bits, const ir::Expr& value) {
  const ir::Expr local = ir::local();
  add(ir::set(local, value));
  const std::optional<Home> kept = homes_[bits.front()];
  parts_.back().steps.back().defines = words_.size();
  house(bits, {.part = parts_.size() - 1,
               .slot = kept ? words_[kept->word].slot : std::nullopt,
               .local = local});
}

void Code::add(ir::Body statements) {
  parts_.back().size += statements.size();
  parts_.back().steps.push_back({std::move(statements)});
}

ir::Body Code::take_statements() {
  ir::Body body;
  for (Step& step : std::exchange(parts_.back().steps, {})) body += std::move(step.statements);
  return body;
}

std::vector<ir::Function> Code::take_functions() {
  std::vector<ir::Function> functions;
  const auto add_function = [&](std::string name, ir::Body body, ir::Function::Inlining inlining) {
    functions.push_back(
        {std::move(name), ir::set(result_, 0) + std::move(body) + ir::give(result_), inlining});
  };
  ir::Body calls;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    ir::Body body;
    for (auto& [statements, word] : parts_[i].steps) {
      body += std::move(statements);
      const std::optional<std::size_t> slot = word ? words_[*word].slot : std::nullopt;
      if (slot) body += ir::set(ir::slot(*slot), words_[*word].local);
    }
    const std::string name = fmt::format("part{}", i);
    add_function(name, std::move(body), ir::Function::Inlining::kNever);
    calls += ir::set(result_, result_ | ir::call(name));
    if (i + 1 == parts_.size() || parts_[i + 1].function != parts_[i].function)
      add_function(parts_[i].function, std::exchange(calls, {}), {});
  }
  return functions;
}

ir::Body force(const ir::Expr& place, const ir::Expr& mask, const ir::Expr& value,
               const std::optional<ir::Expr>& changed) {
  static const ir::Expr flips = ir::local();
  ir::Body body = ir::set(flips, (place ^ value) & mask) + ir::set(place, place ^ flips);
  if (changed) body += ir::set(*changed, *changed | flips);
  return body;
}

}  // namespace gamechip::hdl
