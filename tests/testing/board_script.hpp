// Tests at a chip's pins are written in the script language.
#pragma once

#include <string>

#include "machines/machine.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::test {

/// "ok", or the line that failed and why.
inline std::string run_script(const Machine& machine, std::string_view text,
                              bool true_clock = false) {
  LineReader lines = LineReader::from_text(text, "script");
  Settings settings(machine.settings());
  settings.true_clock = true_clock;
  for (const sim::ScriptSetup& setup : sim::read_script_head(lines)) {
    settings.set(setup.name, setup.value);
  }
  const auto table = machine.open(settings);
  try {
    sim::perform(table->board(), sim::read_script_body(lines, table->board()));
  } catch (const sim::ScriptFailure& failure) {
    return fmt::format("line {}: {}", failure.details().line, failure.what());
  }
  return "ok";
}

}  // namespace gamechip::test
