#include "hdl/native/worklist.hpp"

#include <fmt/core.h>

#include <map>

namespace gamechip::hdl {

// While a word's tasks run, its pending bits are in the local variable `p`.
std::string activation_of(const std::set<Task>& tasks, std::optional<Task> running) {
  std::map<std::size_t, std::uint64_t> masks;
  for (const Task& task : tasks) masks[task.slot] |= task.mask;
  std::string text;
  for (const auto& [slot, mask] : masks) {
    const std::string word = running && running->slot == slot ? "p" : fmt::format("s[{}]", slot);
    text += fmt::format("{} |= {:#x}ull; ", word, mask);
  }
  return text;
}

std::string assignment_of(Task task, const std::string& condition) {
  return fmt::format("assign(s[{}], {:#x}ull, {});\n", task.slot, task.mask, condition);
}

Worklist::Worklist(Code& code, std::string name, std::size_t tasks)
    : name_(std::move(name)), first_slot_(code.reserve(words_for(tasks))), bodies_(tasks), shut_slots_(words_for(tasks)) {}

Task Worklist::task(std::size_t number) const {
  return {first_slot_ + number / kWordBits, std::uint64_t{1} << number % kWordBits};
}

Task Worklist::make_shuttable(std::size_t number, Code& code) {
  std::optional<std::size_t>& slot = shut_slots_[number / kWordBits];
  if (!slot) slot = code.reserve(1);
  return {*slot, task(number).mask};
}

std::string Worklist::runnable(std::size_t word, const std::string& pending) const {
  const std::optional<std::size_t>& shut = shut_slots_[word];
  return shut ? fmt::format("({} & ~s[{}])", pending, *shut) : pending;
}

std::string Worklist::runnable(std::size_t word) const {
  return runnable(word, fmt::format("s[{}]", first_slot_ + word));
}

std::string Worklist::functions() const {
  constexpr std::size_t kLongestInline = 1500;  // The compiler's time grows faster than a function.
  std::string text;
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    std::string cases;
    for (std::size_t bit = 0; bit < kWordBits && word * kWordBits + bit < size(); ++bit) {
      auto [body, rate] = bodies_[word * kWordBits + bit];
      if (body.size() > kLongestInline) {
        const std::string function = fmt::format("{}_{}_{}", name_, word, bit);
        text += fmt::format("{} static Word {}(Word* s, Word p) {{\n{}return p;\n}}\n", rate < Rates::kFast ? "SELDOM" : "[[gnu::noinline]]", function, body);
        body = fmt::format("p = {}(s, p);\n", function);
      }
      cases += fmt::format("case {}: {{\n{}break; }}\n", bit, body);
    }
    text += fmt::format(
        "static void {0}_{1}(Word* s) {{\nWord p = s[{2}];\ns[{2}] = 0;\ndo switch (take_task(p, {3})) {{\n"
        "{4}default: __builtin_unreachable();\n}} while ({3} != 0);\n{5}}}\n",
        name_, word, first_slot_ + word, runnable(word, "p"), cases, shut_slots_[word] ? fmt::format("s[{}] = p;\n", first_slot_ + word) : "");
  }
  return text;
}

std::string Worklist::run() const {
  std::string text;
  for (std::size_t word = 0; word < words_for(size()); ++word)
    text += fmt::format("if ({} != 0) {}_{}(s);\n", runnable(word), name_, word);
  return text;
}

std::string Worklist::any_pending() const {
  std::set<std::size_t> slots;
  for (std::size_t word = 0; word < words_for(size()); ++word) slots.insert(first_slot_ + word);
  return any_pending_in(slots);
}

std::string Worklist::any_pending_in(const std::set<std::size_t>& slots) const {
  std::string text = "(0";
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    if (slots.contains(first_slot_ + word)) text += " | " + runnable(word);
  }
  return text + ") != 0";
}

std::string Worklist::clear() const {
  return fmt::format("__builtin_memset(s + {}, 0, {} * sizeof(Word));\n", first_slot_,
                     words_for(size()));
}

}  // namespace gamechip::hdl
