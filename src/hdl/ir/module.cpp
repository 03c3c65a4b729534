#include "hdl/ir/module.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gamechip::hdl::ir {

Body::Body(Statement statement)
    : size_(statement.value->size + statement.target->size + statement.body.size_ +
            statement.otherwise.size_) {
  statements_.push_back(std::move(statement));
}

Body& Body::operator+=(Body more) {
  size_ += more.size_;
  std::ranges::move(more.statements_, std::back_inserter(statements_));
  return *this;
}

Body set(const Expr& target, const Expr& value) {
  return Statement{Statement::Kind::kSet, value, target};
}

Body run(std::string function, std::vector<Expr> arguments) {
  return Statement{Statement::Kind::kRun, call(std::move(function), std::move(arguments))};
}

Body give(const Expr& result) { return Statement{Statement::Kind::kReturn, result}; }

Body when(const Expr& condition, Body body, Body otherwise) {
  if (condition->op == Op::kConstant) return std::move(condition.is(0) ? otherwise : body);
  return Statement{Statement::Kind::kIf, condition, 0, std::move(body), std::move(otherwise)};
}

Body repeat(Body body, const Expr& condition) {
  return Statement{Statement::Kind::kRepeat, condition, 0, std::move(body)};
}

}  // namespace gamechip::hdl::ir
