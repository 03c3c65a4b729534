// Which tasks read each bit of a whole design, and so must run when it changes.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "hdl/native/worklist.hpp"

namespace gamechip::hdl {

class Fanout {
 public:
  Fanout(Code& code, Bit bit_count) : code_(code), readers_(bit_count), is_stored_(bit_count) {}

  void add_reader(std::span<const Bit> bits, Task task);
  /// Something outside their block reads these bits, but need not know when they change.
  void store(std::span<const Bit> bits);

  bool is_read(Bit bit) const { return !readers_[bit].empty(); }
  bool is_stored(std::span<const Bit> bits) const;

  /// Statements that store a word, and make those tasks pending whose bits have changed.
  ir::Body update(std::span<const Bit> bits, const ir::Expr& value,
                  std::optional<Task> running = {});

  /// The slots of tasks that a running task in a later slot can make pending.
  const std::set<std::size_t>& slots_behind() const { return slots_behind_; }

 private:
  Code& code_;
  std::vector<std::vector<Task>> readers_;
  std::vector<bool> is_stored_;
  std::set<std::size_t> slots_behind_;
  ir::Expr value_ = ir::local();
  ir::Expr changed_ = ir::local();
};

}  // namespace gamechip::hdl
