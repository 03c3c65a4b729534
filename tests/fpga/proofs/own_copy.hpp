// A user's copy of the sources, to change and then to prove.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "fpga/proofs/prover.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "testing/files.hpp"

namespace gamechip::fpga::proofs {

class OwnCopy {
 public:
  std::filesystem::path root() const { return scratch_.path() / "my rtl; v2"; }

  void copy_built_in() const { SourceTree::built_in().write(root()); }

  void write(const std::string& name, std::string_view text) const {
    make_folder((root() / name).parent_path());
    write_atomically(root() / name, text);
  }

  void replace(const std::string& name, std::string_view from, std::string_view to) const {
    std::string text = test::read_file(root() / name);
    const std::size_t at = text.find(from);
    ASSERT_NE(at, std::string::npos) << name << " no longer has " << from;
    write(name, text.replace(at, from.size(), to));
  }

  ProofResult prove_only(const std::string& machine, const std::string& name) const {
    const SourceTree sources = SourceTree::read(root());
    const ProverOptions options{scratch_.path() / "waves", std::chrono::hours(1)};
    return prove(sources, choose_proofs(sources, machine, name), options).at(0);
  }

 private:
  test::ScratchFolder scratch_;
};

inline std::vector<std::string> names_with(const ProofResult& result, Property::Status status) {
  std::vector<std::string> names;
  for (const Property& property : result.properties) {
    if (property.status == status) names.push_back(property.check.words);
  }
  return names;
}

}  // namespace gamechip::fpga::proofs
