// The prover's verdicts, on a sixth machine that is small enough to see through.
#include "fpga/proofs/prover.hpp"

#include "fpga/proofs/own_copy.hpp"
#include "fpga/proofs/report.hpp"
#include "testing/errors.hpp"

namespace gamechip::fpga::proofs {
namespace {

using Status = Property::Status;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Prover : public testing::Test {
 protected:
  /// A counter of 0 to 9, whose line 5 is `lines`.
  ProofResult prove_counter(std::string_view lines, std::string_view keys = "") const {
    copy.write(
        "sixth/proofs/proofs.toml",
        fmt::format("version = 1\n[[proof]]\nname = 'a'\ntop = 'counter'\nsettle = 0\n{}", keys));
    copy.write("sixth/._counter.sv", std::string(3, '\0'));
    copy.write("sixth/my counter (2).sv",
               fmt::format("\xEF\xBB\xBFmodule counter (input wire clk, input wire up);\r\n"
                           "  logic [3:0] n = 0;\r\n"
                           "  wire step = up && n != 9;\r\n"
                           "  always_ff @(posedge clk) if (step) n <= n + 1'b1;\r\n"
                           "  {}\r\n"
                           "endmodule\r\n",
                           lines));
    return copy.prove_only("sixth", "a");
  }

  OwnCopy copy;
};

TEST_F(Prover, ProvesWhatHoldsAndReachesCovers) {
  const ProofResult result =
      prove_counter("always_comb begin a_digit: assert (n <= 9); nine: cover (n == 9); end");
  EXPECT_EQ(result.verdict, Verdict::kProven);
  EXPECT_THAT(describe_results({&result, 1}),
              ElementsAre("sixth a", "  proven    a digit", "  reached   nine, in 10 clocks", "",
                          "Proven by induction: 1 assertion in 1 proof."));
  EXPECT_EQ(result.properties.at(0).check.line, 5U);
  EXPECT_TRUE(result.waveform.empty());
}

TEST_F(Prover, FindsACounterExampleFarBeyondTheBaseCase) {
  const ProofResult result =
      prove_counter("always_comb begin a_digit: assert (n <= 9); below_8: assert (n < 8); end");
  EXPECT_EQ(result.verdict, Verdict::kCounterExample);
  EXPECT_THAT(names_with(result, Status::kFails), ElementsAre("below 8"));
  EXPECT_THAT(names_with(result, Status::kOpen), ElementsAre("a digit"));
  EXPECT_EQ(result.waveform_clocks, 9U);

  const std::string vcd = test::read_file(result.waveform);
  EXPECT_THAT(vcd, HasSubstr("$scope module below_8 $end\n$var wire 1 1 fails $end"));
  EXPECT_THAT(vcd, HasSubstr("$var wire 4 3 n $end"));
  EXPECT_THAT(vcd, HasSubstr("#80\nb1 1\nb1000 3\n"));
}

TEST_F(Prover, TellsAFailedStepFromACounterExample) {
  // It is true, but the step may start at 10.
  const ProofResult result = prove_counter("always_comb never_15: assert (n != 15);");
  EXPECT_EQ(result.verdict, Verdict::kInductionFailed);
  EXPECT_THAT(describe_results({&result, 1}), Contains("  UNPROVEN  never 15"));
  EXPECT_THAT(test::read_file(result.waveform), HasSubstr("#0\nb1101 "));

  EXPECT_EQ(prove_counter("always_comb never_15: assert (n != 15);", "depth = 7").verdict,
            Verdict::kProven);
}

TEST_F(Prover, NeverTakesABoundedCheckForAProof) {
  const ProofResult result = prove_counter("always_comb assert (n < 8);", "reach = 4");
  EXPECT_EQ(result.verdict, Verdict::kInductionFailed);
  EXPECT_THAT(result.properties.at(0).check.words, HasSubstr("counter__2_.sv, line 5"));
}

TEST_F(Prover, RefusesToProveByVacuity) {
  for (const char* lines : {"always_comb begin assume (up && !up); x: assert (n == 3); end",
                            "always_comb if (n == 12) x: assert (0); else assert (n <= 9);",
                            "always_comb begin assume (!up); assert (n == 0); x: cover (n); end"}) {
    const ProofResult result = prove_counter(lines);
    EXPECT_EQ(result.verdict, Verdict::kVacuous) << lines;
    EXPECT_THAT(names_with(result, Status::kUnreached), ElementsAre("x"));
  }
}

TEST_F(Prover, AFreeNetOrAnUndefinedValueMayBeAnything) {
  EXPECT_EQ(prove_counter("always_comb assert (n <= 9);", "free = 'step'").waveform_clocks, 11U);
  EXPECT_EQ(prove_counter("wire [2:0] v = 0; always_comb assert (!v[n]);").waveform_clocks, 4U);
}

TEST_F(Prover, KnowsYosyssFormalDialect) {
  struct Case {
    const char* holds;
    const char* fails;
  };
  const std::string clocked = "always_ff @(posedge clk) if (!$initstate) ";
  for (const auto& [holds, fails] : std::vector<Case>{
           {"assert ($stable({n[3:1], n[0]}) != $past(step));", "assert ($stable(n));"},
           {"assert ($changed (n) == $past(step));", "assert (!$changed(n));"},
           {"assert ($rose(n) == (n[0] && $past(step)));", "assert ($rose(n) == $past(step));"},
           {"assert ($fell(n) == (!n[0] && $past(step)));", "assert (!$fell(n));"},
           {"assert ($onehot(n[1:0]) == ^n[1:0]);", "assert ($onehot(n[1:0]) != &n[1:0]);"},
           {"assert ($onehot0(n[1:0]) != &n[1:0]);", "assert ($onehot0(n));"},
           {"assert ($stable(k)); (* anyconst *) logic k;", "assert (k); (* anyconst *) logic k;"},
           {"assert (k == k); (* anyseq *) logic k;", "assert ($stable(k)); (* anyseq *) logic k;"},
           {"assert (n != 0); initial assume (up); always_comb assert (n <= 9);",
            "assert (n != 1); initial first: assume (up);"}}) {
    EXPECT_EQ(prove_counter(clocked + holds).verdict, Verdict::kProven) << holds;
    EXPECT_EQ(prove_counter(clocked + fails).verdict, Verdict::kCounterExample) << fails;
  }
}

TEST_F(Prover, AnyStateIgnoresInitialValuesOutsideTheHarness) {
  copy.write("sixth/zero.sv",
             "module zero (input wire clk, output logic q = 0);\n"
             "  always_ff @(posedge clk) q <= q;\nendmodule\n");
  copy.write("sixth/proofs/harness.sv",
             "module harness (input wire clk);\n"
             "  logic q;\n  zero zero (.*);\n  always_comb assert (!q);\nendmodule\n");
  const std::string plan = "version = 1\n[[proof]]\nname = 'a'\ntop = 'harness'\n";
  copy.write("sixth/proofs/proofs.toml", plan);
  EXPECT_EQ(copy.prove_only("sixth", "a").verdict, Verdict::kProven);
  copy.write("sixth/proofs/proofs.toml", plan + "any_state = true\n");
  EXPECT_EQ(copy.prove_only("sixth", "a").verdict, Verdict::kCounterExample);
}

TEST_F(Prover, RefusesWhatItCannotProveSoundly) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"logic q; always_ff @(negedge clk) q <= up; always_comb assert (q);",
       "line 5: a proof needs"},
      {"logic q; always_ff @(posedge n[0]) q <= up; always_comb assert (q);", "rising edge of clk"},
      {"wire a = !a && up; always_comb assert (!up || a);", "logic loop"},
      {"", "there is no assertion in counter"},
      {"assign = 1;", "my rtl; v2/sixth/my_counter__2_.sv:5: expected"},
      {"always_ff @(negedge clk) assert (up);", "line 5: a proof needs"},
      {"logic q; always_ff @(posedge clk or posedge up) if (up) q <= 0; else q <= n[0];"
       "always_comb assert (q);",
       "line 5: a proof needs"},
      {"logic q; always_latch if (up) q = n[0]; always_comb assert (q);", "a proof needs"},
      {"logic q; always_comb if (up) q = n[0]; always_comb assert (q);", "logic loop"},
      {"wire a = up; assign a = n[0]; always_comb assert (a == up);", "conflicting drivers"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { prove_counter(mistake.first); }, test::refuses<InputError>(mistake.second));
  }
  EXPECT_THAT([&] { prove_counter("always_comb assert (n <= 9);", "free = 'stpe'"); },
              test::refuses<InputError>("there is no net \"stpe\" to set free"));
  EXPECT_THAT([&] { prove_counter("always_comb assert (n <= 9);", "parameters = { N = 1 }"); },
              test::refuses<InputError>("cannot set the parameter N of counter"));
}

}  // namespace
}  // namespace gamechip::fpga::proofs
