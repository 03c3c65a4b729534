// Pieces of generated code that run only when they have been marked as pending.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hdl/native/code.hpp"

namespace gamechip::hdl {

/// A task is a bit of the state, which is 1 while the task is pending.
struct Task {
  std::size_t slot = 0;
  std::uint64_t mask = 0;

  auto operator<=>(const Task&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Statements that make tasks pending. `running` is the task in whose body they will stand, if any.
ir::Body activation_of(const std::set<Task>& tasks, std::optional<Task> running = {});
/// A statement that sets the task's bits to the condition.
ir::Body assignment_of(Task task, const ir::Expr& condition);

/// The tasks of a word run in order, and again until none is pending. The words run in order, once.
class Worklist {
 public:
  Worklist(Code& code, std::string name, std::size_t tasks);

  std::size_t size() const { return bodies_.size(); }
  Task task(std::size_t number) const;
  void set_body(std::size_t number, ir::Body body) { bodies_[number] = std::move(body); }
  /// Returns a bit of the state. While that is 1, the task stays pending and does not run.
  Task make_shuttable(std::size_t number, Code& code);

  /// Once all the tasks have their bodies.
  void add_functions(ir::Module& module);
  /// Statements that run the pending tasks.
  ir::Body run() const;
  /// It is not 0 if any task can run.
  ir::Expr any_pending() const;
  /// The same for those of the slots that are this list's.
  ir::Expr any_pending_in(const std::set<std::size_t>& slots) const;
  ir::Body clear() const;

 private:
  std::string function_name(std::size_t word) const;
  /// Statements that run a task if it is pending. A long body becomes a function.
  ir::Body step(std::size_t number, ir::Module& module);
  /// The tasks of a word that can run, if `pending` are pending.
  ir::Expr runnable(std::size_t word, const ir::Expr& pending) const;
  ir::Expr runnable(std::size_t word) const;

  std::string name_;
  std::size_t first_slot_;
  std::vector<ir::Body> bodies_;
  std::vector<bool> can_shut_;
  std::vector<std::optional<std::size_t>> shut_slots_;  ///< For each word.
};

}  // namespace gamechip::hdl
