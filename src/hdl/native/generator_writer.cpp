#include "hdl/native/generator_writer.hpp"

#include <fmt/core.h>

#include "hdl/native/child/fpga_mailbox.hpp"

namespace gamechip::hdl {

GeneratorWriter::GeneratorWriter(const StateMachine& machine, Generator generator, Code& code,
                                 DomainTime time)
    : Sleeper(code, time),
      machine_(machine),
      generator_(std::move(generator)),
      code_(code),
      inputs_slot_(code.reserve(words_for(generator_.inputs.size()))),
      results_slot_(code.reserve(generator_.registers.size())) {}

std::vector<Bits> GeneratorWriter::words() const {
  std::vector<Bits> words;
  words.reserve(generator_.registers.size() + generator_.cells.size());
  for (const std::size_t number : generator_.registers)
    words.push_back(machine_.registers[number].q);
  for (const std::size_t number : generator_.cells)
    words.push_back(machine_.netlist.cells[number].y);
  return words;
}

Bits GeneratorWriter::steady() const {
  Bits bits = generator_.inputs;
  for (const Guard& view : generator_.views) {
    for (const Term term : view) bits.push_back(term.bit);
  }
  return bits;
}

std::string GeneratorWriter::function_name() const {
  return fmt::format("catch_up{}", sleep_slot());
}

ir::Body GeneratorWriter::step(const std::vector<ir::Expr>& copy) const {
  Code code(machine_.netlist.bit_count, copy);
  for (const std::size_t number : generator_.registers) code.keep(machine_.registers[number].q);
  code.keep(generator_.inputs);
  code.begin("");
  CellWriter cells(machine_.netlist, code);
  for (const std::size_t number : generator_.cells) cells.write(machine_.netlist.cells[number]);
  for (std::size_t i = 0; const std::size_t number : generator_.registers)
    code.add(ir::set(copy[i++], code.gather(machine_.registers[number].next)));
  return code.take_statements();
}

/// Brent's method finds any cycle, so that the rounds of that can be skipped.
ir::Function GeneratorWriter::catch_up_function() const {
  const ir::Expr edges = ir::local();
  const ir::Expr span = ir::local();
  const ir::Expr most = ir::local();
  const ir::Expr steps = ir::local();
  const ir::Expr has_moved = ir::local();

  std::vector<ir::Expr> copy;
  std::vector<ir::Expr> differences;
  ir::Body start = ir::set(span, 1);
  ir::Body mark = ir::set(most, ir::least(span, edges)) + ir::set(steps, 0);
  ir::Body finish;
  for (const std::size_t number : generator_.registers) {
    const ir::Expr word = ir::local();
    const ir::Expr marked = ir::local();
    start += ir::set(word, code_.gather(machine_.registers[number].q));
    mark += ir::set(marked, word);
    differences.push_back(word ^ marked);
    finish += ir::set(ir::slot(results_slot_ + copy.size()), word);
    copy.push_back(word);
  }
  for (std::size_t i = 0; i < words_for(generator_.inputs.size()); ++i)
    start += ir::set(copy.emplace_back(ir::local()), ir::slot(inputs_slot_ + i));

  ir::Body round = std::move(mark);
  round += ir::repeat(
      step(copy) + ir::set(steps, steps + 1) + ir::set(has_moved, ir::or_of(differences)),
      steps < most && has_moved);
  round += ir::set(edges, edges - steps) + ir::when(!has_moved, ir::set(edges, edges % steps));
  round += ir::set(span, span * 2);
  return {
      function_name(),
      std::move(start) + ir::when(edges, ir::repeat(std::move(round), edges)) + std::move(finish),
      ir::Function::Inlining::kNever,
      {edges}};
}

ir::Body GeneratorWriter::try_to_sleep(DomainWriter& domains) const {
  std::vector<ir::Expr> reasons_to_wake{is_forbidden};
  std::vector<ir::Expr> movements;
  ir::Body plans;
  for (const std::size_t number : generator_.registers) {
    const StateMachine::Register& each = machine_.registers[number];
    reasons_to_wake.push_back(code_.gather(each.load));
    movements.push_back(code_.gather(each.next) ^ code_.gather(each.q));
    plans += domains.plan_commit(number, is_asleep());
  }
  for (const Guard& view : generator_.views) reasons_to_wake.push_back(condition_of(view, code_));

  ir::Body sleep = begin_sleep(child::kNever - 1, 1) + domains.note_upset();
  for (std::size_t i = 0; i < words_for(generator_.inputs.size()); ++i)
    sleep += ir::set(ir::slot(inputs_slot_ + i), code_.gather(word_of(generator_.inputs, i)));
  return ir::when(!is_asleep() && !ir::or_of(reasons_to_wake) && ir::or_of(movements),
                  std::move(sleep)) +
         std::move(plans);
}

ir::Body GeneratorWriter::wake(const DomainWriter& domains, Fanout& fanout, Task running) const {
  ir::Body body = ir::run(function_name(), {distance()}) + end_sleep() + domains.note_upset();
  for (std::size_t slot = results_slot_; const std::size_t number : generator_.registers)
    body += fanout.update(machine_.registers[number].q, ir::slot(slot++), running);
  return ir::when(is_asleep(), std::move(body));
}

}  // namespace gamechip::hdl
