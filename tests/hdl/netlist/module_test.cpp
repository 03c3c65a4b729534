#include "hdl/netlist/module.hpp"

#include "hdl/netlist/drivers.hpp"
#include "testing/errors.hpp"

namespace gamechip::hdl {
namespace {

/// One cell, which may drive the wire `y`.
Module module_of(std::string_view type, std::string_view connections) {
  return read_module(
      fmt::format(R"({{"modules": {{"p": {{"attributes": {{"top": "1"}}, "ports": {{}},
      "netnames": {{"y": {{"bits": [2, 3], "attributes": {{}}}}}},
      "cells": {{"c": {{"type": "{}", "parameters": {{}}, "attributes": {{}}, "connections": {{{}}}}}}}}}}}}})",
                  type, connections),
      {});
}

TEST(Module, SurvivesCellsWhosePinsDoNotFit) {
  EXPECT_THAT([] { module_of("$buf", R"("A": [4], "Y": [2, 3])"); },
              test::refuses("cannot be simulated"));
  EXPECT_THAT([] { module_of("$aldff", R"("D": [4, 5], "Q": [2, 3])"); },
              test::refuses("cannot be simulated"));
  EXPECT_THAT([] { module_of("$not", R"("A": [1e44])"); }, test::refuses("cannot be simulated"));
  Module module = module_of("$logic_not", R"("Q": [2])");
  EXPECT_THAT(settle_drivers(module), testing::IsEmpty());
}

}  // namespace
}  // namespace gamechip::hdl
