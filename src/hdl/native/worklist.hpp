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
std::string activation_of(const std::set<Task>& tasks, std::optional<Task> running);

/// Of the pending tasks in a word, the lowest always runs first. The words run in order, once.
class Worklist {
 public:
  Worklist(Code& code, std::string name, std::size_t tasks);

  std::size_t size() const { return bodies_.size(); }
  Task task(std::size_t number) const;
  void set_body(std::size_t number, std::string statements) {
    bodies_[number] = std::move(statements);
  }

  std::string functions() const;
  /// Statements that run the pending tasks.
  std::string run() const;
  /// Whether any of the first `tasks` is pending, or another in their words.
  std::string any_pending(std::size_t tasks) const;
  std::string any_pending() const { return any_pending(size()); }
  std::string clear() const;

 private:
  std::string name_;
  std::size_t first_slot_;
  std::vector<std::string> bodies_;
};

}  // namespace gamechip::hdl
