// What a project may contain and a player may not, against GHDL's simulator.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "hdl/vhdl/project_bench.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using testing::Contains;
using testing::Field;

SourceFile project_file(const std::string& name) {
  return {name, test::read_file(test::source_path("tests/hdl/vhdl/projects/" + name))};
}

std::string difference_in(const Sources& sources, const std::string& reference) {
  return difference(simulate_project(sources, reference), 0, kProjectColumns);
}

std::string difference_in(const Sources& sources) {
  return difference_in(sources, sources[0].text);
}

TEST(VhdlProjects, LatchesClocksAndAsynchronousControls) {
  EXPECT_EQ(difference_in({project_file("storage.vhd")}), "");
}

TEST(VhdlProjects, FormsThatOnlyTheVendorsToolsTake) {
  const SourceFile lenient = project_file("lenient.vhd");
  EXPECT_EQ(difference_in({lenient}, project_file("lenient_reference.vhd").text), "");
  std::vector<int> lines;
  for (const Problem& problem : elaborate_project({lenient}).problems)
    if (problem.kind == "portability") lines.push_back(problem.place.line);
  EXPECT_THAT(lines, testing::UnorderedElementsAre(18, 22, 27, 40));
}

TEST(VhdlProjects, BusesAndTwoWayPins) {
  EXPECT_EQ(difference_in({project_file("buses.vhd")}), "");
}

TEST(VhdlProjects, RamsAndARomFromAFile) {
  Sources sources{project_file("rams.vhd"), {"words.txt", ""}};
  for (int i = 0; i < 128; ++i) sources[1].text += fmt::format("{:04b} {:X}\n", i % 13, i * 7 % 16);
  EXPECT_EQ(difference_in(sources), "");

  const Elaboration made = elaborate_project(sources);
  for (const char* name : {"simple", "board", "halves", "both", "own"})
    EXPECT_THAT(made.netlist.memories, Contains(Field(&Netlist::Memory::name, name)));
  EXPECT_THAT(made.files, Contains("words.txt"));
}

TEST(VhdlProjects, VerilogAndVhdlInstantiateEachOther) {
  const SourceFile entities = project_file("mixed_entities.vhd");
  EXPECT_EQ(difference_in({project_file("mixed_top.vhd"), project_file("mixed_parts.v"), entities},
                          entities.text + project_file("mixed_reference.vhd").text),
            "");
}

}  // namespace
}  // namespace gamechip::hdl::vhdl
