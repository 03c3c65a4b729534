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

Worklist::Worklist(Code& code, std::string name, std::size_t tasks)
    : name_(std::move(name)), first_slot_(code.reserve(words_for(tasks))), bodies_(tasks) {}

Task Worklist::task(std::size_t number) const {
  return {first_slot_ + number / kWordBits, std::uint64_t{1} << number % kWordBits};
}

std::string Worklist::functions() const {
  constexpr std::size_t kLongestInline = 1500;  // The compiler's time grows faster than a function.
  std::string text;
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    std::string cases;
    for (std::size_t bit = 0; bit < kWordBits && word * kWordBits + bit < size(); ++bit) {
      std::string body = bodies_[word * kWordBits + bit];
      if (body.size() > kLongestInline) {
        const std::string function = fmt::format("{}_{}_{}", name_, word, bit);
        text +=
            fmt::format("[[gnu::noinline]] static Word {}(Word* s, Word p) {{\n{}return p;\n}}\n",
                        function, body);
        body = fmt::format("p = {}(s, p);\n", function);
      }
      cases += fmt::format("case {}: {{\n{}break; }}\n", bit, body);
    }
    text += fmt::format(
        "static void {0}_{1}(Word* s) {{\nWord p = s[{2}];\ns[{2}] = 0;\ndo switch (take_task(p)) "
        "{{\n"
        "{3}default: __builtin_unreachable();\n}} while (p != 0);\n}}\n",
        name_, word, first_slot_ + word, cases);
  }
  return text;
}

std::string Worklist::run() const {
  std::string text;
  for (std::size_t word = 0; word < words_for(size()); ++word)
    text += fmt::format("if (s[{}] != 0) {}_{}(s);\n", first_slot_ + word, name_, word);
  return text;
}

std::string Worklist::any_pending(std::size_t tasks) const {
  std::string text = "(0";
  for (std::size_t word = 0; word < words_for(tasks); ++word)
    text += fmt::format(" | s[{}]", first_slot_ + word);
  return text + ") != 0";
}

std::string Worklist::clear() const {
  return fmt::format("__builtin_memset(s + {}, 0, {} * sizeof(Word));\n", first_slot_,
                     words_for(size()));
}

}  // namespace gamechip::hdl
