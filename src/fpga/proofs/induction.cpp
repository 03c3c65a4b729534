#include "fpga/proofs/induction.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fpga/tools.hpp"
#include "support/files/atomic_file.hpp"

namespace gamechip::fpga::proofs {
namespace {

constexpr std::string_view kFailureSuffix = ".fails";

std::string sat_command(std::string_view options, std::chrono::seconds limit) {
  return fmt::format(
      "chformal -cover -remove\nopt_clean\n"
      "sat -prove-asserts -set-assumes -timeout {} {}\n",
      limit.count(), options);
}

/// A step that holds at some length holds at any greater one, so shorter ones need not be tried.
std::string step_length(const Proof& proof) {
  return fmt::format("-initsteps {} -maxsteps {}", proof.depth - 1, proof.depth);
}

Waveform show(const Model& model, std::string_view options, std::chrono::seconds limit) {
  write_atomically(model.folder / "watch.v", R"((* techmap_celltype = "$assert" *)
module watched (input A, EN);
  (* keep *) wire fails = EN && !A;
  \$assert check (.A(A), .EN(EN));
endmodule
)");
  Waveform waveform = read_waveform(run_yosys(
      model.folder, "show",
      fmt::format("read_rtlil {}\ntechmap -max_iter 1 -map watch.v t:$assert\n{}", kNamedNetlist,
                  sat_command(fmt::format("-show-public {}", options), limit))));

  // Leave out the nets that only the tools made.
  std::erase_if(waveform.nets, [](const auto& net) {
    const std::string& path = net.first;
    return path.starts_with("free_") || path.ends_with(".A") || path.ends_with(".EN") ||
           path.find('$') != std::string::npos;
  });
  return waveform;
}

}  // namespace

Induction induce(const Model& model, std::chrono::seconds limit) {
  const std::string options =
      fmt::format("-tempinduct -seq {} {}", model.proof.settle, step_length(model.proof));
  const std::string log =
      run_yosys(model.folder, "induction",
                fmt::format("read_rtlil {}\n{}", kSmallNetlist, sat_command(options, limit)));

  const auto says = [&](std::string_view words) { return log.find(words) != std::string::npos; };
  if (says("\nInduction step proven: SUCCESS!")) return Induction::kProven;
  if (says("model found for base case: FAIL!")) return Induction::kBaseFails;
  if (says("\nReached maximum number of time steps")) return Induction::kStepFails;
  return Induction::kOutOfTime;
}

std::string failure_net(const Check& assertion) {
  return fmt::format("{}{}", assertion.path, kFailureSuffix);
}

Waveform replay(const Model& model, const Stimulus& stimulus, std::chrono::seconds limit) {
  std::string options = fmt::format("-seq {} -prove-skip {}", stimulus.size(), stimulus.size() - 1);
  for (std::size_t clock = 0; clock < stimulus.size(); ++clock) {
    for (const auto& [port, bits] : stimulus[clock]) {
      options += fmt::format(" -set-at {} {} {}'b{}", clock + 1, port, bits.size(), bits);
    }
  }

  Waveform waveform = show(model, options, limit);
  for (auto& [path, values] : waveform.nets) {
    if (!path.ends_with(kFailureSuffix)) continue;
    std::fill_n(values.begin(), std::min<std::size_t>(model.proof.settle, values.size()), "0");
  }
  return waveform;
}

Waveform failed_step(const Model& model, std::chrono::seconds limit) {
  return show(model, "-tempinduct-inductonly " + step_length(model.proof), limit);
}

}  // namespace gamechip::fpga::proofs
