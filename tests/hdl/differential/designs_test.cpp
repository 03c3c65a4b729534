// Each file or folder in designs/ is a test. Icarus is its reference, or Verilator if Icarus cannot
// run it.
#include <gtest/gtest.h>

#include <set>

#include "hdl/differential/matchers.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::differential {
namespace {

std::set<std::filesystem::path> written_designs() {
  return {std::filesystem::directory_iterator(test::source_path("tests/hdl/differential/designs")),
          {}};
}

using WrittenDesign = testing::TestWithParam<std::filesystem::path>;

TEST_P(WrittenDesign, PlaysAsInAReference) {
  EXPECT_TRUE(is_read_rightly(compare(read_design(GetParam()).value())));
}

INSTANTIATE_TEST_SUITE_P(Differential, WrittenDesign, testing::ValuesIn(written_designs()),
                         [](const auto& design) { return design.param.stem().string(); });

}  // namespace
}  // namespace gamechip::hdl::differential
