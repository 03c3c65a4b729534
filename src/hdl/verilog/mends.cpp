#include "hdl/verilog/mends.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "hdl/verilog/arrays.hpp"
#include "hdl/verilog/cases.hpp"
#include "hdl/verilog/control_flow.hpp"
#include "hdl/verilog/resets.hpp"
#include "hdl/verilog/task_arguments.hpp"

namespace gamechip::hdl::verilog {
namespace {

class Mender {
 public:
  Mender(const Translation& source, SlangOptions options)
      : editor_(source), tokens_(editor_.tokens), options_(std::move(options)) {}

  void mend(const Diagnostic& diagnostic) {
    struct Remedy {
      std::string_view sign;
      void (Mender::*apply)();
    };
    static constexpr auto kRemedies = std::to_array<Remedy>({
        {"cannot assign to a net within", &Mender::make_variable},
        {"only nets are allowed", &Mender::make_net},
        {"redefinition", &Mender::drop_second_declaration},
        {"may have an initializer expression", &Mender::drop_value_of_input},
        {"instance name is required", &Mender::name_instance},
        {"cannot infer memory", &Mender::drop_memory_style},
        {"non-blocking assignments unsupported in design", &Mender::make_blocking},
        {"is not supported after previous", &Mender::defer_nonblocking},
        {"simple if-else pattern expected", &Mender::separate_reset},
        {"condition cannot be matched", &Mender::separate_reset},
        {"polarity of condition", &Mender::separate_reset},
        {"multiple asynchronous loads", &Mender::separate_reset},
        {"unsupported language feature", &Mender::rewrite_statement},
        {"unsupported assignment target", &Mender::spell_out_increment},
        {"unsupported system task", &Mender::spell_out_function},
        {"unsynthesizable timing control", &Mender::note_timing},
        {"unsynthesizable feature", &Mender::make_combinational},
        {"keyword after 'else'", &Mender::drop_qualifier},
        {"unsupported operation on a memory", &Mender::use_registers},
        {"does not resolve to a constant", &Mender::use_registers},
        {"statements that pass time", &Mender::drop_delay},
        {"mixing ordered and named port", &Mender::drop_trailing_commas},
        {"ports without direct correspondence", &Mender::drop_trailing_commas},
        {"reading net state", &Mender::spell_out_net},
        {"unroll limit", &Mender::allow_long_loop},
        {Diagnostic::kUnimplemented, &Mender::make_counter_constant},
        {Diagnostic::kCrash, &Mender::simplify_arguments},
    });
    at_ = editor_.token_at(diagnostic.spelling.line, diagnostic.spelling.column);
    place_ = editor_.source.place_of(diagnostic.location.line);
    procedure_ = range_around(editor_.procedures, at_);
    names_ = diagnostic.names();
    const auto remedy = std::ranges::find_if(
        kRemedies, [&](const Remedy& each) { return diagnostic.matches(each.sign); });
    // A module with several instances has each error several times.
    if (!once(diagnostic.message, at_)) return;
    remedy == kRemedies.end() ? escape_keyword() : (this->*remedy->apply)();
  }

  bool finish(Translation& source, SlangOptions& options) && {
    if (!editor_.has_changes() && has_delays_ && !has_events_) options_.ignore_delays = true;
    const bool has_changes = editor_.has_changes() || options_ != options;
    source = editor_.finish();
    options = options_;
    return has_changes;
  }

 private:
  bool once(std::string task, std::size_t token) {
    return done_.emplace(std::move(task), token).second;
  }

  void warn(std::string kind, std::string message, std::string fix) {
    editor_.warn(place_, std::move(kind), std::move(message), std::move(fix));
  }

  /// A keyword that stands where a name is declared or a port is connected is a name in that file.
  void escape_keyword() {
    for (const std::size_t i : {at_, at_ - 1}) {
      const std::string_view word = tokens_[i].text;
      const std::string file = editor_.place_of(i).file;
      const bool is_free = is_rare_keyword(word) ||
                           (is_new_keyword(word) && language_of(file) != Language::kSystemVerilog);
      const bool is_type =
          is_new_keyword(word) && tokens_[i + 1].text == "[" && tokens_[i - 1].text != "]";
      if (!is_free || is_type || !tokens_[i + 1].is_any_of({";", ",", "=", "(", ")", "[", ":"}))
        continue;
      if (!once(fmt::format("escape {} {}", word, file), 0)) return;
      for (std::size_t use = 0; use < tokens_.size(); ++use) {
        if (tokens_[use].text == word && editor_.place_of(use).file == file)
          editor_.replace(use, fmt::format("\\{} ", word));
      }
      return;
    }
  }

  void make_variable() {
    const Declaration* net = editor_.declarations.of(at_);
    if (net == nullptr || net->has(tokens_, {"input", "inout", "wand", "wor"})) return;
    // The value of a variable's declaration would count only at the start.
    const auto has_value = [](const Declaration& each) { return !each.value.empty(); };
    if (std::ranges::any_of(declarations_at(tokens_, net->type.first), has_value)) return;
    if (once("variable", net->type.first)) {
      const std::size_t word = net->find(tokens_, {"wire", "tri"});
      word < net->type.end ? editor_.replace(word, "var")
                           : editor_.insert_after(net->type.first, "var");
    }
    // The workarounds make a block of an `assign` to a stream.
    const std::size_t body = body_of(tokens_, procedure_).first;
    const bool was_assign = tokens_[body].text == "{" && tokens_[body + 1].is_any_of({"<", ">"});
    if (was_assign || !once("warn of net", net->name)) return;
    warn("declaration", fmt::format("`{}` is a wire, but a block assigns it", tokens_[at_].text),
         "declare it as `reg` or `logic`; other tools refuse this");
  }

  /// Yosys's own reader lets a `logic` output be wired to the `inout` pin of an I/O cell.
  void make_net() {
    for (std::size_t i = at_; i < tokens_.after(at_); ++i) {
      const Declaration* variable = editor_.declarations.signal_at(i);
      if (variable == nullptr || !variable->has(tokens_, {"logic"}) ||
          variable->has(tokens_, {"wire", "input", "inout"}) || !once("net", variable->type.first))
        continue;
      editor_.insert_before(variable->find(tokens_, {"logic"}), "wire");
    }
  }

  void drop_second_declaration() {
    const Declaration* second = editor_.declarations.of(at_);
    if (second == nullptr || second->name != at_ || second->end != at_ + 1) return;
    const Declaration* first = editor_.declarations.before(at_);
    if (first == nullptr || first->dimensions > 0 ||
        editor_.text(first->type) != editor_.text(second->type))
      return;
    if (!second->has(tokens_, {"input", "output", "inout"})) {
      editor_.replace(at_, editor_.fresh_name());
    } else if (tokens_[at_ + 1].text == "," && tokens_[at_ + 2].is_name()) {
      editor_.replace({at_, at_ + 2}, "");
    } else if (tokens_[at_ + 1].text == ";") {
      editor_.replace({tokens_[at_ - 1].text == "," ? at_ - 1 : second->type.first, at_ + 1}, "");
      if (tokens_[at_ - 1].text != ",") editor_.replace(at_ + 1, "");
    }
    warn("portability", fmt::format("`{}` is declared twice", tokens_[at_].text),
         "remove one of the declarations");
  }

  void drop_value_of_input() {
    const Declaration* input = editor_.declarations.of(at_ - 1);  // The error is at the `=`.
    if (input == nullptr || input->value.empty() || !input->has(tokens_, {"input"})) return;
    editor_.replace({input->value.first - 1, input->value.end}, "");
    warn("portability", "an input has the value that is wired to it, so this one is left out",
         "remove it, or make the input a `parameter`");
  }

  void name_instance() {
    editor_.insert_before(at_, editor_.fresh_name());
    warn("portability", "this instance has no name",
         "put one before the `(`, as in `adder u1 (...)`");
  }

  void drop_memory_style() {
    for (std::size_t i = 0; i < tokens_.size() && !names_.empty(); ++i) {
      if (tokens_[i].text == names_.front()) editor_.replace(i, editor_.fresh_name());
    }
  }

  /// The uses of a name in the procedure at hand, other than as the target of these assignments.
  std::size_t other_uses(std::string_view name, std::span<const Assignment> assignments) const {
    const auto block = tokens_.all().subspan(procedure_.first, procedure_.end - procedure_.first);
    const auto is_target = [&](const Assignment& each) {
      return tokens_[each.target.first].text == name;
    };
    return std::ranges::count(block, name, &Token::text) -
           std::ranges::count_if(assignments, is_target);
  }

  /// That is the same, so long as the block does nothing else with the variable.
  void make_blocking() {
    const std::string_view name = tokens_[at_].text;
    if (once(fmt::format("check {}", name), procedure_.first)) {
      std::vector<Assignment> assignments = assignments_in(tokens_, procedure_);
      std::erase_if(assignments, [](const Assignment& each) { return each.is_blocking; });
      if (name != "{" && other_uses(name, assignments) > 0) return;
      for (const Assignment& each : assignments) {
        if (tokens_[each.target.first].text == name) editor_.replace(each.target.end, "");
      }
    }
    if (name == "{") editor_.replace(tokens_.after(at_), "");
    if (!once("warn of initial", procedure_.first)) return;
    warn("portability", "an `initial` block assigns with `<=`, which is taken as `=`",
         "write `=`, or give the value where the register is declared");
  }

  /// A simulator applies each `<=` after all the block's `=`. Here they are collected in two copies
  /// of the variable, one of zeros and one of ones, which agree in the bits that were assigned.
  void defer_nonblocking() {
    if (names_.empty() || !tokens_[procedure_.first].text.starts_with("always") ||
        !once("defer " + names_.front(), procedure_.first))
      return;
    const std::string& name = names_.front();
    const Range statements = inside_of(tokens_, body_of(tokens_, procedure_));
    std::vector<Assignment> assignments = assignments_in(tokens_, statements);
    const bool is_read = other_uses(name, assignments) > 0;
    std::erase_if(assignments, [&](const Assignment& each) {
      return each.is_blocking || tokens_[each.target.first].text != name;
    });
    const auto hides_it = [&](const Declaration& each) { return tokens_[each.name].text == name; };
    if (assignments.empty() ||
        std::ranges::any_of(editor_.declarations.within(statements), hides_it))
      return;

    const std::string zeros = editor_.fresh_name();
    const std::string ones = editor_.fresh_name();
    const bool is_clocked = tokens_[procedure_.first].text != "always_comb";
    editor_.wrap(
        statements,
        fmt::format("begin typedef type({0}) {1}t; typedef logic [$bits({0}) - 1:0] {1}v; "
                    "automatic {1}t {1} = {1}t'({1}v'('0)), {2} = {1}t'({1}v'('1));",
                    name, zeros, ones),
        fmt::format("{0} = {1}t'({1}v'({0}) & {1}v'({2}) | {1}v'({1})); end", name, zeros, ones));
    for (const auto& [target, value, is_blocking] : assignments) {
      const std::string selects = editor_.text({target.first + 1, target.end});
      editor_.replace(target.first, zeros);
      editor_.replace(target.end, "");
      // Without a clock, the variable must get a value on this path, or it would be a latch.
      editor_.wrap({target.first, value.end + 1}, "begin",
                   fmt::format("{1}{3} = {2}{3}; if ({4:d}) {0}{3} = {2}{3}; end", name, ones,
                               zeros, selects, !is_clocked && !is_read));
    }
    warn("portability", fmt::format("this block assigns `{}` with both `=` and `<=`", name),
         "use `<=` alone in a clocked block, and `=` alone in any other; here, as in a simulator, "
         "a `<=` wins over any `=`");
  }

  void separate_reset() {
    if (procedure_.empty() || !once("reset", procedure_.first)) return;
    const Range condition{at_ + 2, tokens_.after(at_ + 1)};
    if (!separate_reset_from_clock(editor_, procedure_) || tokens_[at_].text != "if" ||
        tokens_.find(condition, {"|"}) == condition.end)
      return;
    warn("portability", "this condition joins an asynchronous reset with another signal",
         "test the reset alone first, and the rest under `else if`; only a signal in the `@(...)` "
         "acts at once, and any other waits for the clock");
  }

  void rewrite_statement() {
    if (tokens_[at_].is_any_of({"repeat", "do", "forever"})) {
      rewrite_as_for_loop(editor_, at_);
    } else if (tokens_[at_].text == "disable") {
      // Blocks may nest, so each gets a round of its own.
      if (once("disable", procedure_.first)) rewrite_first_disable(editor_, procedure_);
    } else if (once("inout", 0)) {
      split_inout_arguments(editor_);
    }
  }

  /// read_slang lacks real numbers, unless slang has worked them out as constants.
  void make_counter_constant() {
    if (tokens_[procedure_.first].text == "initial" && once("generate", procedure_.first))
      generate_initial_loop(editor_, procedure_);
  }

  /// A crash names no place. Its likeliest causes are in the arguments of tasks.
  void simplify_arguments() {
    for (const auto step :
         {merge_argument_declarations, split_inout_arguments, copy_output_arguments}) {
      if (!editor_.has_changes()) step(editor_);
    }
  }

  void use_registers() {
    const Declaration* array = editor_.declarations.signal_at(at_);
    const bool is_known =
        array != nullptr && array->dimensions > 0 && editor_.source.limits.is_project;
    if (!is_known) options_.infer_memories = false;
    if (is_known && once("registers", array->name)) keep_in_registers(editor_, *array);
  }

  /// For `m[i]++` and `++m[i]`, as whole statements.
  void spell_out_increment() {
    const std::size_t end = tokens_.find({at_, tokens_.size()}, {";", "=", ")", "]"});
    const std::size_t sign = tokens_[end - 1].is_any_of({"+", "-"}) ? end - 2 : at_ - 2;
    if (tokens_[end].text != ";" || !tokens_[sign].is_any_of({"+", "-"}) ||
        tokens_[sign + 1].text != tokens_[sign].text ||
        tokens_[std::min(sign, at_) - 1].text == "=")
      return;
    editor_.replace({sign, sign + 2}, "");
    editor_.insert_before(end, fmt::format("{}= 1", tokens_[sign].text));
  }

  void spell_out_function() {
    static const std::map<std::string_view, std::string_view> tests{
        {"$onehot", "== 1)"}, {"$onehot0", "<= 1)"}, {"$isunknown", "< 0)"}};
    const auto test = tests.find(tokens_[at_].text);
    if (test == tests.end()) return make_counter_constant();
    editor_.replace(at_, "($countones");
    editor_.insert_after(tokens_.after(at_ + 1) - 1, test->second);
  }

  void note_timing() { (is_event_control(tokens_, at_) ? has_events_ : has_delays_) = true; }

  void drop_delay() {
    if (tokens_[at_].text != "#") return;
    const std::size_t end = tokens_.after(at_ + 1);
    editor_.replace({at_, tokens_[end].text == "." ? end + 2 : end}, "");
  }

  /// slang takes what follows such a comma for one more port, with no name.
  void drop_trailing_commas() {
    const std::size_t end = tokens_.find({at_, tokens_.size()}, {")"});
    if (tokens_[end - 1].text != ",") return;
    editor_.replace(end - 1, "");
    place_ = editor_.place_of(end - 1);
    warn("portability", "a list ends with `,`", "remove the last comma");
  }

  /// An `initial` block may read a wire that stands for a constant.
  void spell_out_net() {
    const Declaration* net = editor_.declarations.of(at_);
    if (net == nullptr || net->dimensions > 0 || tokens_[at_ + 1].text == "[") return;
    Range value = net->value;
    for (std::size_t i = net->end;
         value.empty() && i < tokens_.size() && tokens_[i].text != "endmodule"; ++i) {
      if (tokens_.spell(i, {"assign", tokens_[at_].text, "="}))
        value = {i + 3, end_of_expression(tokens_, i + 3)};
    }
    for (std::size_t i = value.first; i < value.end; ++i) {
      if (editor_.declarations.signal_at(i) != nullptr) return;
    }
    if (!value.empty())
      editor_.replace(at_, fmt::format("type({} )'({})", tokens_[at_].text, editor_.text(value)));
  }

  void drop_qualifier() {
    if (tokens_[at_].is_qualifier()) editor_.replace(at_, "");
  }

  void make_combinational() {
    if (tokens_[at_ - 1].text == "always") editor_.replace(at_ - 1, "always_comb");
  }

  /// A loop that fills a memory is cheap. Any other that runs so long is likely never to end.
  void allow_long_loop() {
    if (tokens_[procedure_.first].text == "initial") options_.has_long_initial_loop = true;
    // read_slang cannot tell that a bound is constant if a `case` has chosen it.
    for (std::size_t i = procedure_.first; i < at_; ++i) {
      if (tokens_[i].text == "case" && once("case", i)) spell_out_case(editor_, i);
    }
  }

  Editor editor_;
  const Tokens& tokens_;
  SlangOptions options_;
  std::set<std::pair<std::string, std::size_t>> done_;
  bool has_delays_ = false;
  bool has_events_ = false;

  // Of the error at hand.
  std::size_t at_ = 0;
  Place place_;
  Range procedure_;
  std::vector<std::string> names_;
};

}  // namespace

bool mend(Translation& source, SlangOptions& options, std::span<const Diagnostic> diagnostics) {
  const Translation before = source;
  Mender mender(before, options);
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.is_error) mender.mend(diagnostic);
  }
  return std::move(mender).finish(source, options);
}

}  // namespace gamechip::hdl::verilog
