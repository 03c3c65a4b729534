#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "hdl/ir/printers.hpp"

namespace gamechip::hdl::ir {
namespace {

constexpr std::string_view kCppPrologue = R"(using Word = unsigned long long;
using Signed = long long;
using Element8 = unsigned char;
using Element16 = unsigned short;
using Element32 = unsigned;
using Element64 = Word;
)";

/// Each # stands for the next operand.
std::string_view cpp_pattern_of(Op op) {
  switch (op) {
    case Op::kChoose: return "(# ? # : #)";
    case Op::kParity: return "Word(__builtin_parityll(#))";
    case Op::kAnd: return "(# & #)";
    case Op::kOr: return "(# | #)";
    case Op::kXor: return "(# ^ #)";
    case Op::kAdd: return "(# + #)";
    case Op::kSubtract: return "(# - #)";
    case Op::kMultiply: return "(# * #)";
    case Op::kDivide: return "(# / #)";
    case Op::kRemainder: return "(# % #)";
    case Op::kShiftLeft: return "(# << #)";
    case Op::kShiftRight: return "(# >> #)";
    case Op::kShiftSigned: return "Word(Signed(#) >> #)";
    case Op::kEqual: return "Word(# == #)";
    case Op::kNotEqual: return "Word(# != #)";
    case Op::kLess: return "Word(# < #)";
    case Op::kLessSigned: return "Word(Signed(#) < Signed(#))";
    case Op::kBoth: return "Word(# && #)";
    default: return "Word(# || #)";
  }
}

/// ", Word v0, Word v1" for two, if `type` is "Word ".
std::string parameter_list(const Function& function, std::string_view type) {
  std::string text;
  for (std::size_t i = 0; i < function.parameters.size(); ++i)
    text += fmt::format(", {}v{}", type, i);
  return text;
}

std::string cpp_heading(const Function& function) {
  constexpr std::array kAttributes{"static", "static inline",
                                   "[[gnu::always_inline]] static inline",
                                   "[[gnu::noinline]] static"};
  return fmt::format("{} Word f_{}(Word* s{})",
                     kAttributes.at(static_cast<std::size_t>(function.inlining)), function.name,
                     parameter_list(function, "Word "));
}

class CppFunction {
 public:
  explicit CppFunction(const Module& module) : module_(module) {}

  std::string print(const Function& function) && {
    for (const Expr& parameter : function.parameters) number_of(parameter);
    add(function.body);
    std::string declarations;
    for (std::size_t i = function.parameters.size(); i < locals_.size(); ++i)
      declarations += fmt::format("Word v{}; ", i);
    return fmt::format("{} {{\n{}\n{}return 0;\n}}\n", cpp_heading(function), declarations, text_);
  }

 private:
  std::size_t number_of(const Expr& local) {
    return locals_.try_emplace(local.identity(), locals_.size()).first->second;
  }

  void add(const Body& body) {
    for (const Statement& statement : body.statements()) add(statement);
  }

  void add(const Statement& statement) {
    switch (statement.kind) {
      case Statement::Kind::kSet:
        add_place(statement.target);
        return fill(" = #;\n", {&statement.value, 1});
      case Statement::Kind::kRun: return fill("#;\n", {&statement.value, 1});
      case Statement::Kind::kReturn: return fill("return #;\n", {&statement.value, 1});
      case Statement::Kind::kIf:
        fill("if (#) {\n", {&statement.value, 1});
        add(statement.body);
        if (statement.otherwise.size() > 0) text_ += "} else {\n";
        add(statement.otherwise);
        text_ += "}\n";
        return;
      case Statement::Kind::kRepeat:
        text_ += "do {\n";
        add(statement.body);
        return fill("} while (#);\n", {&statement.value, 1});
    }
  }

  void add_place(const Expr& place) {
    if (place->op == Op::kLocal) return append("v{}", number_of(place));
    if (place->op == Op::kSlot) return append("s[{}]", place->value);
    append("((Element{}*)(s + {}))", place->array.element_bits,
           module_.first_slot_of(place->array));
    fill("[#]", place->operands);
  }

  void add(const Expr& expression) {
    switch (expression->op) {
      case Op::kConstant: return append("{:#x}ull", expression->value);
      case Op::kLocal:
      case Op::kSlot: return add_place(expression);
      case Op::kElement:
        text_ += "Word(";
        add_place(expression);
        return append(")");
      case Op::kCall:
        append("f_{}(s", expression->function);
        for (const Expr& argument : expression->operands) fill(", #", {&argument, 1});
        return append(")");
      default: return fill(cpp_pattern_of(expression->op), expression->operands);
    }
  }

  void fill(std::string_view pattern, std::span<const Expr> operands) {
    for (auto next = operands.begin(); const char letter : pattern) {
      letter == '#' ? add(*next++) : text_.push_back(letter);
    }
  }

  template <class... Args>
  void append(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
  }

  const Module& module_;
  std::unordered_map<const Expr::Node*, std::size_t> locals_;
  std::string text_;
};

}  // namespace

std::string print_cpp(const Module& module) {
  std::string text(kCppPrologue);
  for (const Function& function : module.functions) text += cpp_heading(function) + ";\n";
  for (const Function& function : module.functions) text += CppFunction(module).print(function);

  text += "namespace {\nstruct Design {\n";
  for (const auto& [name, number] : module.numbers)
    text += fmt::format("static constexpr Word {} = {}ull;\n", name, number);
  for (const auto& [name, table] : module.tables) {
    text += fmt::format("static constexpr Word {}[{}] = {{{:#x}}};\n", name, table.size() + 1,
                        fmt::join(table, ","));
  }
  for (const Function& function : module.functions) {
    if (std::ranges::count(module.exports, function.name) == 0) continue;
    text += fmt::format(
        "[[gnu::always_inline]] static Word {0}(Word* s{1}) {{ return f_{0}(s{2}); }}\n",
        function.name, parameter_list(function, "Word "), parameter_list(function, ""));
  }
  return text + "};\n}\n";
}

}  // namespace gamechip::hdl::ir
