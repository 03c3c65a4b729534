#include "hdl/native/fanout.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace gamechip::hdl {

void Fanout::add_reader(std::span<const Bit> bits, Task task) {
  store(bits);
  for (const Bit bit : bits) {
    if (!is_constant(bit) && (readers_[bit].empty() || readers_[bit].back() != task))
      readers_[bit].push_back(task);
  }
}

void Fanout::store(std::span<const Bit> bits) {
  for (const Bit bit : bits) is_stored_[bit] = true;
}

bool Fanout::is_stored(std::span<const Bit> bits) const {
  return std::ranges::any_of(bits, [&](Bit bit) { return is_stored_[bit]; });
}

ir::Body Fanout::update(std::span<const Bit> bits, const ir::Expr& value,
                        std::optional<Task> running) {
  std::map<Task, std::uint64_t> masks;
  for (std::size_t i = 0; i < bits.size(); ++i) {
    for (const Task& task : readers_[bits[i]]) masks[task] |= std::uint64_t{1} << i;
  }
  std::map<std::uint64_t, std::set<Task>> tasks;
  for (const auto& [task, mask] : masks) {
    tasks[mask].insert(task);
    if (running && task.slot < running->slot) slots_behind_.insert(task.slot);
  }

  const ir::Expr home = ir::slot(code_.locate(bits.front()).first);
  if (tasks.empty()) return ir::set(home, value);
  ir::Body activations;
  for (const auto& [mask, group] : tasks) {
    const bool is_all = std::popcount(mask) == static_cast<int>(bits.size());
    activations += ir::when(is_all ? ir::Expr(1) : changed_ & mask, activation_of(group, running));
  }
  return ir::set(value_, value) + ir::set(changed_, home ^ value_) + ir::set(home, value_) +
         ir::when(changed_, std::move(activations));
}

}  // namespace gamechip::hdl
