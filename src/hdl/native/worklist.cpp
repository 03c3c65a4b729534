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
    : name_(std::move(name)),
      first_slot_(code.reserve(words_for(tasks))),
      bodies_(tasks),
      can_shut_(tasks),
      shut_slots_(words_for(tasks)) {}

Task Worklist::task(std::size_t number) const {
  return {first_slot_ + number / kWordBits, std::uint64_t{1} << number % kWordBits};
}

Task Worklist::make_shuttable(std::size_t number, Code& code) {
  std::optional<std::size_t>& slot = shut_slots_[number / kWordBits];
  if (!slot) slot = code.reserve(1);
  can_shut_[number] = true;
  return {*slot, task(number).mask};
}

std::string Worklist::runnable(std::size_t word, const std::string& pending) const {
  const std::optional<std::size_t>& shut = shut_slots_[word];
  return shut ? fmt::format("({} & ~s[{}])", pending, *shut) : pending;
}

std::string Worklist::runnable(std::size_t word) const {
  return runnable(word, fmt::format("s[{}]", first_slot_ + word));
}

std::string Worklist::step(std::size_t number, std::string& functions) const {
  constexpr std::size_t kLongestInline = 1500;  // The compiler's time grows faster than a function.
  auto [body, rate] = bodies_[number];
  if (body.size() > kLongestInline) {
    const std::string function = fmt::format("{}_task{}", name_, number);
    functions += fmt::format("{} static Word {}(Word* s, Word p) {{\n{}return p;\n}}\n",
                             rate < Rates::kFast ? "SELDOM" : "[[gnu::noinline]]", function, body);
    body = fmt::format("p = {}(s, p);\n", function);
  }
  const std::string pending = can_shut_[number] ? runnable(number / kWordBits, "p") : "p";
  return fmt::format("if ({0} & {1:#x}ull) {{ p ^= {1:#x}ull;\n{2}}}\n", pending, task(number).mask,
                     body);
}

// A test for each task is quicker than a jump through a table, which processors predict badly.
std::string Worklist::functions() const {
  constexpr std::size_t kTasksInGroup = 8;
  std::string text;
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    const std::size_t end = std::min(size(), (word + 1) * kWordBits);
    std::string steps;
    for (std::size_t first = word * kWordBits; first < end; first += kTasksInGroup) {
      std::string group;
      for (std::size_t i = first; i < std::min(end, first + kTasksInGroup); ++i)
        group += step(i, text);
      steps += size() <= kTasksInGroup
                   ? group
                   : fmt::format("if (p & {:#x}ull) {{\n{}}}\n",
                                 task(first).mask * ((1 << kTasksInGroup) - 1), group);
    }
    text += fmt::format(
        "static void {0}_{1}(Word* s) {{\nWord p = s[{2}];\ns[{2}] = 0;\ndo {{\n{3}}} while ({4} "
        "!= 0);\n{5}}}\n",
        name_, word, first_slot_ + word, steps, runnable(word, "p"),
        shut_slots_[word] ? fmt::format("s[{}] = p;\n", first_slot_ + word) : "");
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
