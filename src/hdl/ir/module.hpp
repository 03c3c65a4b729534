// Statements and functions, which work on a state: an array of words that are called slots.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hdl/ir/expression.hpp"

namespace gamechip::hdl::ir {

struct Statement;

/// Statements in order.
class Body {
 public:
  Body();
  Body(Statement statement);  // NOLINT(google-explicit-constructor)

  Body& operator+=(Body more);

  const std::vector<Statement>& statements() const { return statements_; }
  /// The nodes of all its expressions.
  std::size_t size() const { return size_; }

 private:
  std::vector<Statement> statements_;
  std::size_t size_ = 0;
};

struct Statement {
  enum class Kind : std::uint8_t { kSet, kRun, kReturn, kIf, kRepeat };

  Kind kind = Kind::kRun;
  Expr value;       ///< For the last two, the condition.
  Expr target = 0;  ///< For kSet: a local, a slot or an element.
  Body body;
  Body otherwise;
};

inline Body::Body() = default;
inline Body operator+(Body first, Body second) { return std::move(first += std::move(second)); }

Body set(const Expr& target, const Expr& value);
/// Calls a function, and drops its result.
Body run(std::string function, std::vector<Expr> arguments = {});
Body give(const Expr& result);
Body when(const Expr& condition, Body body, Body otherwise = {});
/// Runs the body, and again for as long as the condition then holds.
Body repeat(Body body, const Expr& condition);

struct Function {
  enum class Inlining : std::uint8_t { kIfCalledOnce, kWelcome, kAlways, kNever };

  std::string name;
  Body body;  ///< If it runs to its end, the result is 0.
  Inlining inlining = Inlining::kIfCalledOnce;
  std::vector<Expr> parameters;  ///< Locals.
};

/// No text of the user's ever enters one.
struct Module {
  std::vector<Function> functions;
  std::size_t last_arrays_slot = 0;

  // What the server in native/child/ is told, and which of the functions it calls.
  std::map<std::string, std::uint64_t> numbers;
  std::map<std::string, std::vector<std::uint64_t>> tables;
  std::vector<std::string> exports;

  void add_export(Function function) {
    exports.push_back(function.name);
    functions.push_back(std::move(function));
  }
  std::size_t first_slot_of(const Array& array) const {
    return array.slot + (array.is_last ? last_arrays_slot : 0);
  }
};

}  // namespace gamechip::hdl::ir
