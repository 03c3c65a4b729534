#include "lab/grading/class_run.hpp"

#include "lab/grading/sample_class.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::grading {
namespace {

class ClassRunTest : public testing::Test {
 protected:
  ClassRunTest() {
    work.write("a.v", "module a; endmodule");
    work.write("b.v", R"(
module b(output [3:0] sel, output add, output played, output skip);
  function integer endless(input integer n);
    for (endless = 0; n > 0; n = 1) endless = 1;
  endfunction
  localparam NEVER = endless(1);
  assign {sel, add, played, skip} = NEVER;
endmodule)");
    work.write("c.v", "module c; endmodule");
  }

  test::ScratchFolder work;
  test::ScratchFolder progress;
  const Rubric rubric = sample_rubric();
  ClassRun run{find_machine("ppm"), rubric, "1", {.cache = ""}, progress.path()};
};

TEST_F(ClassRunTest, AnInterruptedRunKeepsWhatIsDoneAndAHangCostsOneGrade) {
  const Intake intake = take_in(work.path());
  run.watch = [](std::size_t done) { return done == 0; };
  EXPECT_THAT([&] { examine_class(intake, run); },
              test::refuses<Failure>("interrupted after 1 of 3 submissions"));

  run.watch = {};
  run.runner.cpu_seconds = 1;
  const ExaminedClass examined = examine_class(intake, run);
  EXPECT_EQ(examined.resumed, 1);
  EXPECT_EQ(examined.works.at(1).status, Status::kBuildFailed);
  EXPECT_EQ(examined.works.at(1).measurement.problems.at(0).kind, "limit");
  EXPECT_EQ(examined.works.at(2).measurement.problems.at(0).kind, "top");
}

}  // namespace
}  // namespace gamechip::grading
