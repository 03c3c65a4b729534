#include "hdl/verilog/returns.hpp"

#include <vector>

namespace gamechip::hdl::verilog {
namespace {

/// Reads a function's statements, only ever forwards. Each method returns the indexes of the
/// `return`s with which its part can end.
class FunctionReader {
 public:
  using Returns = std::vector<std::size_t>;

  FunctionReader(std::span<const Token> tokens, std::size_t next) : tokens_(tokens), next_(next) {}

  std::size_t position() const { return next_; }

  /// Moves past the next of the marks that is in no bracket.
  void skip_past(std::initializer_list<std::string_view> marks) {
    while (!is_over() && !peek().is_any_of(marks)) step();
    if (!is_over()) ++next_;
  }

  Returns block(int depth = 0) {
    Returns last;
    while (!is_over() && !take("end")) last = statement(depth + 1);
    return last;
  }

 private:
  const Token& peek() const { return token_at(tokens_, next_); }
  bool is_over() const { return next_ >= tokens_.size() || peek().text == "endfunction"; }
  void step() { next_ = after_brackets(tokens_, next_); }

  bool take(std::string_view word) {
    if (peek().text != word) return false;
    ++next_;
    // A block's label.
    if ((word == "begin" || word == "end") && peek().text == ":") next_ += 2;
    return true;
  }

  Returns statement(int depth) {
    constexpr int kDeepest = 200;
    if (depth > kDeepest) next_ = tokens_.size();
    if (peek().is_any_of({"unique", "unique0", "priority"})) step();
    if (take("begin")) return block(depth);
    if (take("case") || take("casez") || take("casex")) return choices(depth);
    if (take("if")) {
      step();
      Returns both = statement(depth + 1);
      if (take("else")) join(both, statement(depth + 1));
      return both;
    }
    if (take("for") || take("while") || take("repeat")) {
      step();
      statement(depth + 1);
      return {};
    }
    Returns own = peek().text == "return" ? Returns{next_} : Returns{};
    skip_past({";"});
    return own;
  }

  Returns choices(int depth) {
    Returns all;
    step();
    while (!is_over() && !take("endcase")) {
      if (!take("default") || peek().text == ":") skip_past({":"});
      join(all, statement(depth + 1));
    }
    return all;
  }

  static void join(Returns& all, const Returns& more) {
    all.insert(all.end(), more.begin(), more.end());
  }

  std::span<const Token> tokens_;
  std::size_t next_;
};

}  // namespace

void assign_final_returns(std::span<const Token> tokens, std::span<std::string> words) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "function") continue;
    FunctionReader reader(tokens, i);
    reader.skip_past({";"});
    const std::size_t name = routine_name(tokens, i);
    for (const std::size_t word : reader.block())
      words[word] = std::string(tokens[name].text) + " =";
    i = reader.position();
  }
}

}  // namespace gamechip::hdl::verilog
