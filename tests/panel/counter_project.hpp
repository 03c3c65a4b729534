// A small project for a Basys 3, for trying the panels.
#pragma once

#include "panel/reload/project_builder.hpp"
#include "project/sample_project.hpp"

namespace gamechip::test {

/// SW0 lights LD0, and BTNU lights LD1. Clocks are counted while BTNU is down.
inline std::string counter_source(std::string_view lamp = "sw") {
  return fmt::format(R"(module top(input clk, input sw, input up, output [2:0] led);
  reg [7:0] count = 0;
  always @(posedge clk) if (up) count <= count + 1;
  assign led = {{count[7], up, {}}};
endmodule
)",
                     lamp);
}

struct CounterProject : SampleProject {
  CounterProject()
      : SampleProject{{"top.v", counter_source()},
                      {"top.xdc", xdc("clk=W5 sw=V17 up=T18 led[0]=U16 led[1]=E19 led[2]=U19")}} {}

  auto builder() const {
    return std::make_unique<panel::ProjectBuilder>(path(), project::Options{});
  }
};

}  // namespace gamechip::test
