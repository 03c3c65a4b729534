// The manual page, made from the commands themselves so that it cannot fall behind them.

#include "cli/commands.hpp"
#include "cli/parser.hpp"
#include "machines/registry/registry.hpp"

namespace gamechip::cli {
namespace {

constexpr std::string_view kManualHead = R"(.TH GAMECHIP 1 "" "gamechip )" GAMECHIP_VERSION R"("
.SH NAME
gamechip \- game machines as real circuits, on a virtual board
.SH SYNOPSIS
.B gamechip
.RI [ COMMAND ]
.RI [ ARGUMENTS ]
.SH DESCRIPTION
.B gamechip
simulates game machines clock by clock, shows them in a browser or a terminal,
plays and solves their games, grades player circuits and builds bitstreams.
With no command, or a machine's name alone, it plays.
Results go to standard output, and messages to standard error.
A file to read may be \- for standard input.)";

constexpr std::string_view kManualFoot = R"(.SH EXIT STATUS
.TP
0
Success.
.TP
1
A game, check or expectation failed.
.TP
2
Bad usage, or input that cannot be read.
.TP
3
A tool is missing, or the computer failed, as when a disk is full.
.SH ENVIRONMENT
.TP
.B BROWSER
The program that opens the board.
.TP
.B GAMECHIP_TABLES
The folder of the endgame tables of checkers, or none.
.TP
.B GAMECHIP_TOOLS
The folder of the pinned Yosys, in place of gamechip/tools in the data folder.
.TP
.B NO_COLOR
The terminal panel uses no colours.
.TP
.BR XDG_CACHE_HOME ", " XDG_DATA_HOME
Where compiled circuits, tools and endgame tables are kept: ~/.cache and ~/.local/share by default.
.TP
.B XDG_STATE_HOME
Where the panel saves games as they are played: ~/.local/state by default.
.SH SEE ALSO
The full manual and the examples are in share/doc/gamechip, beside the program's bin folder.)";

/// A line of text in which nothing is a request or an escape.
std::string roff_text(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '`': escaped += "\\(ga"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

void print_manual_entry(std::string_view term, std::string_view meaning, const Console& console) {
  console.print(fmt::format(".TP\n\\fB{}\\fR\n{}", roff_text(term), roff_text(meaning)));
}

void print_manual_section(const Command& command, const Console& console) {
  console.print(
      fmt::format(".SS \"{}\"\n{}.", roff_text(synopsis(command)), roff_text(command.summary)));

  for (const Parameter& parameter : command.parameters) {
    const std::string value = parameter.value.empty() ? "" : " " + parameter.value;
    print_manual_entry(parameter.name + value, help_text(parameter), console);
  }
  console.print(".PP\n.EX");
  for (const std::string& example : command.examples) {
    console.print(roff_text("gamechip " + example));
  }
  console.print(".EE");
}

ExitStatus print_manual(const Arguments& /*arguments*/, const Console& console) {
  console.print(kManualHead);
  console.print(".SH MACHINES");
  for (const Machine* machine : all_machines()) {
    print_manual_entry(machine->name(), machine->about().summary, console);
  }
  console.print(".SH COMMANDS");
  for (const Command& command : all_commands()) print_manual_section(command, console);
  console.print(kManualFoot);
  return ExitStatus::kSuccess;
}

}  // namespace

Command manual_command() {
  return {"manual", "Print the manual page, in roff", {}, {"manual | man -l -"}, print_manual};
}

}  // namespace gamechip::cli
