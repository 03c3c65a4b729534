// Pieces of generated code that run only when they have been marked as pending.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hdl/native/code.hpp"
#include "hdl/schedule/rates.hpp"

namespace gamechip::hdl {

/// A task is a bit of the state, which is 1 while the task is pending.
struct Task {
  std::size_t slot = 0;
  std::uint64_t mask = 0;

  auto operator<=>(const Task&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Statements that make tasks pending. `running` is the task in whose body they will stand, if any.
std::string activation_of(const std::set<Task>& tasks, std::optional<Task> running = {});
/// A statement that sets the task's bits to the condition.
std::string assignment_of(Task task, const std::string& condition);

/// The tasks of a word run in order, and again until none is pending. The words run in order, once.
class Worklist {
 public:
  Worklist(Code& code, std::string name, std::size_t tasks);

  std::size_t size() const { return bodies_.size(); }
  Task task(std::size_t number) const;
  /// `rate` is about how often it runs in a second.
  void set_body(std::size_t number, std::string statements, double rate = Rates::kFast) {
    bodies_[number] = {std::move(statements), rate};
  }
  /// Returns a bit of the state. While that is 1, the task stays pending and does not run.
  Task make_shuttable(std::size_t number, Code& code);

  std::string functions() const;
  /// Statements that run the pending tasks.
  std::string run() const;
  /// Whether any task can run.
  std::string any_pending() const;
  /// The same for those of the slots that are this list's.
  std::string any_pending_in(const std::set<std::size_t>& slots) const;
  std::string clear() const;

 private:
  struct Body {
    std::string statements;
    double rate = 0;
  };

  /// Statements that run a task if it is pending. A long body is added to the functions.
  std::string step(std::size_t number, std::string& functions) const;
  /// The tasks of a word that can run, if `pending` are pending.
  std::string runnable(std::size_t word, const std::string& pending) const;
  std::string runnable(std::size_t word) const;

  std::string name_;
  std::size_t first_slot_;
  std::vector<Body> bodies_;
  std::vector<bool> can_shut_;
  std::vector<std::optional<std::size_t>> shut_slots_;  ///< For each word.
};

}  // namespace gamechip::hdl
