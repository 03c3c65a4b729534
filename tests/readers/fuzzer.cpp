// libFuzzer's way into the reader that $READER names; see scripts/fuzz. With $SAMPLES, it writes
// each reader's samples into a folder of that reader's name there, and ends.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "readers/readers.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"

namespace gamechip::test {
namespace {

void write_samples(const std::filesystem::path& folder) {
  for (const Reader& reader : all_readers()) {
    make_folder(folder / reader.name);
    int number = 0;
    for (const std::string& sample : reader.samples()) {
      write_atomically(folder / reader.name / fmt::format("sample-{}", ++number), sample);
    }
  }
}

const Reader& chosen_reader() {
  if (const std::string_view folder = environment_variable("SAMPLES"); !folder.empty()) {
    write_samples(folder);
    std::_Exit(EXIT_SUCCESS);
  }
  const auto reader =
      std::ranges::find(all_readers(), environment_variable("READER"), &Reader::name);
  if (reader == all_readers().end()) throw std::invalid_argument("$READER names no reader");
  return *reader;
}

}  // namespace
}  // namespace gamechip::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const gamechip::test::Reader& reader = gamechip::test::chosen_reader();
  try {
    reader.read({reinterpret_cast<const char*>(data), size});
  } catch (const gamechip::Error&) {
    // A refusal with a reason is a right answer.
  }
  return 0;
}
