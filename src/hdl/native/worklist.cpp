#include "hdl/native/worklist.hpp"

#include <fmt/core.h>

#include <map>

namespace gamechip::hdl {
namespace {

/// While a word's tasks run, its pending bits are in this local.
const ir::Expr& running_word() {
  static const ir::Expr word = ir::local();
  return word;
}

}  // namespace

ir::Body activation_of(const std::set<Task>& tasks, std::optional<Task> running) {
  std::map<std::size_t, std::uint64_t> masks;
  for (const Task& task : tasks) masks[task.slot] |= task.mask;
  ir::Body body;
  for (const auto& [slot, mask] : masks) {
    const ir::Expr word = running && running->slot == slot ? running_word() : ir::slot(slot);
    body += ir::set(word, word | mask);
  }
  return body;
}

ir::Body assignment_of(Task task, const ir::Expr& condition) {
  const ir::Expr word = ir::slot(task.slot);
  return ir::set(word, ir::choose(condition, word | task.mask, word & ~task.mask));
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

ir::Expr Worklist::runnable(std::size_t word, const ir::Expr& pending) const {
  const std::optional<std::size_t>& shut = shut_slots_[word];
  return shut ? pending & ~ir::slot(*shut) : pending;
}

ir::Expr Worklist::runnable(std::size_t word) const {
  return runnable(word, ir::slot(first_slot_ + word));
}

std::string Worklist::function_name(std::size_t word) const {
  return fmt::format("{}_{}", name_, word);
}

ir::Body Worklist::step(std::size_t number, ir::Module& module) {
  constexpr std::size_t kLongestInline = 375;  // The compiler's time grows faster than a function.
  const ir::Expr& word = running_word();
  ir::Body body = std::move(bodies_[number]);
  if (body.size() > kLongestInline) {
    const std::string name = fmt::format("{}_task{}", name_, number);
    module.functions.push_back(
        {name, std::move(body) + ir::give(word), ir::Function::Inlining::kNever, {word}});
    body = ir::set(word, ir::call(name, {word}));
  }
  const std::uint64_t mask = task(number).mask;
  const ir::Expr pending = can_shut_[number] ? runnable(number / kWordBits, word) : word;
  return ir::when(pending & mask, ir::set(word, word ^ mask) + std::move(body));
}

// A test for each task is quicker than a jump through a table, which processors predict badly.
void Worklist::add_functions(ir::Module& module) {
  constexpr std::size_t kTasksInGroup = 8;
  const ir::Expr& pending = running_word();
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    const std::size_t end = std::min(size(), (word + 1) * kWordBits);
    ir::Body steps;
    for (std::size_t first = word * kWordBits; first < end; first += kTasksInGroup) {
      ir::Body group;
      for (std::size_t i = first; i < std::min(end, first + kTasksInGroup); ++i)
        group += step(i, module);
      const ir::Expr is_due = pending & task(first).mask * ir::ones(kTasksInGroup);
      steps += ir::when(size() <= kTasksInGroup ? ir::Expr(1) : is_due, std::move(group));
    }
    const ir::Expr home = ir::slot(first_slot_ + word);
    ir::Body body = ir::set(pending, home) + ir::set(home, 0);
    body += ir::repeat(std::move(steps), runnable(word, pending));
    if (shut_slots_[word]) body += ir::set(home, pending);
    module.functions.push_back({function_name(word), std::move(body)});
  }
}

ir::Body Worklist::run() const {
  ir::Body body;
  for (std::size_t word = 0; word < words_for(size()); ++word)
    body += ir::when(runnable(word), ir::run(function_name(word)));
  return body;
}

ir::Expr Worklist::any_pending() const {
  std::set<std::size_t> slots;
  for (std::size_t word = 0; word < words_for(size()); ++word) slots.insert(first_slot_ + word);
  return any_pending_in(slots);
}

ir::Expr Worklist::any_pending_in(const std::set<std::size_t>& slots) const {
  std::vector<ir::Expr> words;
  for (std::size_t word = 0; word < words_for(size()); ++word) {
    if (slots.contains(first_slot_ + word)) words.push_back(runnable(word));
  }
  return ir::or_of(words);
}

ir::Body Worklist::clear() const {
  ir::Body body;
  for (std::size_t word = 0; word < words_for(size()); ++word)
    body += ir::set(ir::slot(first_slot_ + word), 0);
  return body;
}

}  // namespace gamechip::hdl
