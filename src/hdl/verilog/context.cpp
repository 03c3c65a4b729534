#include "hdl/verilog/context.hpp"

namespace gamechip::hdl::verilog {

void Context::pass(std::size_t i) {
  follow_functions(i);
  if (i < expression_end_) return;
  const Token& token = at(i);
  if (token.is_any_of({"(", "[", "{"})) expression_end_ = after_brackets(tokens_, i);
  if (token.is_any_of({"=", ",", "assign", "return"}))
    expression_end_ = end_of_expression(tokens_, i + 1);
  if (const std::size_t after = expression_end_;
      token.text == "{" && end_of_write(after, after) > 0)
    joined_target_end_ = after;
  follow_loops(i);
}

void Context::follow_functions(std::size_t i) {
  if (at(i).text == "function") {
    function_ = at(routine_name(tokens_, i)).text;
    pure_functions_.insert(function_);
  }
  if (at(i).text == "endfunction") function_ = {};
  if (function_.empty() || !at(i).is_name()) return;
  const Declaration* declared = declarations_.find(i);
  const bool is_impure =
      declared == nullptr
          ? at(i + 1).text == "(" && !pure_functions_.contains(at(i).text)
          : !declared->is_in_function && !declared->is_constant && !declared->is_type;
  if (is_impure) pure_functions_.erase(function_);
}

void Context::follow_loops(std::size_t i) {
  if (at(i).is_any_of({"begin", "case", "casez", "casex"})) ++depth_;
  if (at(i).is_any_of({"end", "endcase"})) --depth_;
  if (at(i).text == "for") {
    std::size_t sign = i + 1;
    while (sign < tokens_.size() && !at(sign).is_any_of({"=", "for"})) ++sign;
    loops_.push_back({at(sign - 1).text, depth_});
    counters_.insert(loops_.back().counter);
  }
  if (!at(i).is_any_of({";", "end", "endcase"}) || at(i + 1).text == "else") return;
  for (; !loops_.empty() && loops_.back().depth >= depth_; loops_.pop_back())
    counters_.erase(counters_.find(loops_.back().counter));
}

bool Context::is_constant(std::size_t first, std::size_t end) const {
  constexpr std::size_t kLongest = 1000;  // Nested selects would be read again and again.
  if (end > first + kLongest) return false;
  for (std::size_t i = first; i < end; ++i) {
    if (!at(i).is_name() || at(i + 1).text == "::" || counters_.contains(at(i).text)) continue;
    if (at(i + 1).text == "(" && pure_functions_.contains(at(i).text)) continue;
    const Declaration* declared = declarations_.find(i);
    if (declared == nullptr || !declared->is_constant) return false;
  }
  return true;
}

bool Context::is_joined_target(std::size_t name) const {
  return name < joined_target_end_ && at(name - 1).is_any_of({"{", ",", "."});
}

std::size_t Context::end_of_write(std::size_t name, std::size_t after) {
  if (name < expression_end_ ||
      !at(after).is_any_of({"=", "<", ">", "+", "-", "*", "/", "%", "&", "|", "^"}))
    return 0;
  expression_end_ = end_of_expression(tokens_, after);
  return at(expression_end_).text == ";" ? expression_end_ : 0;
}

}  // namespace gamechip::hdl::verilog
