// The readers of what students, instructors and owners of boards hand in.

#include <array>
#include <utility>

#include "boards/board_file.hpp"
#include "boards/pin_file.hpp"
#include "boards/pin_files/plain_tcl.hpp"
#include "fpga/proofs/plan.hpp"
#include "hdl/verilog/assembly.hpp"
#include "hdl/verilog/memory_file.hpp"
#include "hdl/verilog/mends.hpp"
#include "hdl/verilog/messages.hpp"
#include "hdl/verilog/outline.hpp"
#include "hdl/verilog/workarounds.hpp"
#include "hdl/vhdl/inout_ports.hpp"
#include "hdl/vhdl/literals.hpp"
#include "hdl/vhdl/partial_assignments.hpp"
#include "hdl/vhdl/port_conversions.hpp"
#include "hdl/vhdl/stand_ins.hpp"
#include "hdl/vhdl/start_values.hpp"
#include "hdl/vhdl/translate.hpp"
#include "lab/grading/intake/intake.hpp"
#include "lab/grading/reports/site_grades.hpp"
#include "lab/grading/rubric.hpp"
#include "lab/grading/sample_rosters.hpp"
#include "machines/registry/registry.hpp"
#include "readers/readers.hpp"
#include "support/files/files.hpp"
#include "testing/archives.hpp"
#include "testing/files.hpp"

namespace gamechip::test {
namespace {

std::string read_rubric(std::string_view bytes) {
  LineReader lines = LineReader::from_text(bytes, "rubric");
  const grading::Rubric rubric = grading::read_rubric(lines, find_machine("nim").game());
  return fmt::format("{} {} {}", rubric.title, rubric.total_points(), rubric.opponents.size());
}

Samples roster_samples() {
  Samples samples = files_ending("roster.csv");
  for (const std::string_view csv :
       {grading::kCanvasGradebook, grading::kCanvasGroups, grading::kMoodleParticipants})
    samples.emplace_back(csv);
  samples.emplace_back(
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\nParticipant "
      "15,Student A,Red,,20.00,-\n");
  samples.emplace_back("team,members\nred,\"A, a; B, b\"\n");
  return samples;
}

/// Also matches the roster with a download from each site, and writes it back for its own.
std::string read_roster(std::string_view bytes) {
  using grading::Site;
  const grading::ClassRoster roster = grading::roster_of(bytes);
  std::string understood;
  for (const grading::Student& student : roster.students)
    understood += fmt::format("{} {} {};", student.name, student.ids.size(), student.team);
  for (const Site site : {Site::kCanvas, Site::kMoodle, Site::kClassroom, Site::kNone}) {
    try {
      match_work(roster,
                 download_of(site, {{"astudent", "101"}, {"Red-Student A", "15"}, {"Red"}}));
    } catch (const InputError& error) {
      understood += error.what();
    }
  }
  if (const auto grades = grading::SiteGrades::for_roster(roster, {}, {}))
    understood += grades->csv({});
  return understood;
}

std::string read_board(std::string_view bytes) {
  LineReader lines = LineReader::from_text(bytes, "board");
  std::string understood;
  for (const boards::Pin& pin : boards::read_board(lines).pins) understood += pin.port() + pin.ball;
  return understood;
}

std::string pins_of(const boards::PinFile& file) {
  std::string understood = file.part + file.top;
  for (const boards::Assignment& each : file.assignments) understood += each.name() + each.ball;
  for (const boards::GlobalAssignment& each : file.globals) understood += each.name + each.value;
  for (const auto& [net, hz] : file.clocks) understood += net + std::to_string(hz);
  return understood;
}

template <boards::PinFormat Format>
std::string read_pins(std::string_view bytes) {
  return pins_of(boards::parse_pin_file(decode_text(bytes, "pins"), Format, "pins"));
}

std::string read_plain_xdc(std::string_view bytes) {
  boards::Constraints constraints("pins", boards::PinFormat::kXdc, {});
  boards::read_plain_tcl(decode_text(bytes, "pins"), constraints);
  return pins_of(std::move(constraints).finish());
}

std::string read_proof_plan(std::string_view bytes) {
  namespace proofs = fpga::proofs;
  const ScratchFolder folder;
  make_folder(folder / "nim/proofs");
  folder.write(proofs::SourceTree::plan_of("nim"), bytes);
  std::string understood;
  for (const auto& proof : proofs::read_plan(proofs::SourceTree::read(folder.path()), "nim")) {
    understood += fmt::format("{} {} {};", proof.name, proof.parameters.size(), proof.reach);
  }
  return understood;
}

Samples download_samples() {
  const std::string inner = pack({{"lab/p.v", "module p; endmodule"}});
  return {pack({{"studenta_LATE_11_21_p-1.v", "a"}, {"studentb_12_22_lab.zip", inner}}),
          pack({{"team_1_11_21_p.v", "a"}, {"LATE_anon_Ab3xZ_22_p.v", "b"}}, ".tar"),
          pack({{"Student A_5_assignsubmission_file/p.vhd", "a"},
                {"Default group_assignsubmission_file_p.sv", "b"}},
               ".tar"),
          pack({{"lab-submissions/lab-a/p.v", "a"}}, ".tar"),
          pack({{"x/a/p.vhd", "a"}, {"x/b.sv", "b"}}, ".tar")};
}

std::string read_download(std::string_view bytes) {
  const ScratchFolder folder;
  std::string understood;
  const grading::Intake intake = grading::take_in(folder.write("class.zip", bytes));
  for (const grading::Submission& submission : intake.submissions) {
    understood += fmt::format("{} {};", submission.late, submission.files.size());
  }
  return understood;
}

std::string describe_unit(const hdl::Unit& unit) {
  return fmt::format("{} {} {};", unit.name, unit.inputs.size(), unit.outputs.size());
}

std::string read_verilog(std::string_view bytes) {
  const std::array files{hdl::SourceFile{"p.sv", decode_text(bytes, "p.sv")}};
  const hdl::verilog::Outline outline(files.front());
  std::string understood;
  for (const auto& span : outline.spans) {
    understood += describe_unit(span.unit);
    if (span.unit.is_package) continue;
    hdl::verilog::apply_workarounds(
        hdl::verilog::assemble(files, {&span.unit, 1}, hdl::kProjectLimits));
  }
  return understood;
}

/// As if slang had complained of each thing that is mended or reworded, at tokens all over the
/// text.
std::string read_for_mends(std::string_view bytes) {
  namespace verilog = hdl::verilog;
  constexpr std::array kComplaints{"cannot assign to a net within",
                                   "redefinition of 'state'",
                                   "instance name is required",
                                   "non-blocking assignments unsupported in design",
                                   "'state_q' is not supported after previous",
                                   "simple if-else pattern expected",
                                   "unsupported language feature",
                                   "unsupported assignment target",
                                   "unsupported system task",
                                   "unsynthesizable timing control",
                                   "expected 'end'",
                                   "Yosys crashed"};
  hdl::Translation source{.verilog = decode_text(bytes, "p.v")};
  const verilog::Tokens tokens(source.verilog);
  std::vector<verilog::Diagnostic> diagnostics;
  for (const verilog::Token& token : tokens.all()) {
    const std::size_t offset = token.text.data() - source.verilog.data();
    const verilog::Diagnostic::Location place{
        token.line, static_cast<int>(offset - source.verilog.rfind('\n', offset))};
    const char* complaint =
        kComplaints.at((diagnostics.size() + bytes.size()) % kComplaints.size());
    diagnostics.push_back({true, "", complaint, place, place, place});
  }
  const std::size_t problems = problems_of(diagnostics, source).size();
  verilog::SlangOptions options;
  mend(source, options, diagnostics);
  return fmt::format("{} {}", problems, source.problems.size());
}

std::string read_memory_file(std::string_view bytes) {
  return hdl::verilog::plain_memory_file({"m.hex", decode_text(bytes, "m.hex")});
}

/// All that is done to a file before GHDL has checked it.
std::string read_vhdl(std::string_view bytes) {
  namespace vhdl = hdl::vhdl;
  const std::array files{hdl::SourceFile{"p.vhd", decode_text(bytes, "p.vhd")}};
  std::string understood;
  for (const hdl::Unit& unit : vhdl::outline(files.front())) {
    understood += describe_unit(unit);
    if (unit.is_package) continue;
    const vhdl::Project project(files, unit);
    understood += fmt::format("{} {} {} {} {} {};", vhdl::check_literals(project).size(),
                              vhdl::stand_ins(project, vhdl::Standard::k2008).size(),
                              vhdl::start_values(project).size(),
                              vhdl::inout_ports_as_buffers(project).size(),
                              vhdl::port_conversions_as_expressions(project).size(),
                              vhdl::constants_as_gates(project, vhdl::Standard::k2008).size());
  }
  return understood;
}

const std::array kLabReaders{
    Reader{"rubric", true, [] { return files_ending("rubric-v1.toml"); }, read_rubric},
    Reader{"roster", true, roster_samples, read_roster},
    Reader{"board", true, [] { return files_ending("board-v1.toml"); }, read_board},
    Reader{"board2", true, [] { return files_ending("board-v2.toml"); }, read_board},
    Reader{"xdc", true, [] { return files_ending("pins.xdc"); },
           read_pins<boards::PinFormat::kXdc>},
    Reader{"plain_xdc", true, [] { return files_ending("plain.xdc"); }, read_plain_xdc},
    Reader{"qsf", true, [] { return files_ending("pins.qsf"); },
           read_pins<boards::PinFormat::kQsf>},
    Reader{"ucf", true, [] { return files_ending("pins.ucf"); },
           read_pins<boards::PinFormat::kUcf>},
    Reader{"pcf", true, [] { return files_ending("pins.pcf"); },
           read_pins<boards::PinFormat::kPcf>},
    Reader{"cst", true, [] { return files_ending("pins.cst"); },
           read_pins<boards::PinFormat::kCst>},
    Reader{"info_yaml", true, [] { return files_ending("info.yaml"); },
           read_pins<boards::PinFormat::kTinyTapeout>},
    Reader{"proofs", true, [] { return files_ending("proofs-v1.toml"); }, read_proof_plan},
    Reader{"download", false, download_samples, read_download},
    Reader{"verilog", true, [] { return files_ending(".sv"); }, read_verilog},
    Reader{"mends", false, [] { return files_ending(".sv"); }, read_for_mends},
    Reader{"memory_file", true, [] { return Samples{"// cells\n05 0A /* two */\n@8\n1f_x\n"}; },
           read_memory_file},
    Reader{"vhdl", true, [] { return files_ending(".vhd"); }, read_vhdl},
};

}  // namespace

std::span<const Reader> lab_readers() { return kLabReaders; }

}  // namespace gamechip::test
