#include "lab/grading/intake/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "support/computer_fault.hpp"
#include "support/files/temporary_folder.hpp"

namespace gamechip::grading {
namespace {

[[noreturn]] void spool_failed() {
  throw ComputerFault("cannot keep the submissions in a temporary file: {}", last_system_error());
}

}  // namespace

Spool::Spool() {
  const TemporaryFolder folder;
  file_ = Descriptor(open((folder.path() / "spool").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file_) spool_failed();
}

Spool::Extent Spool::add(std::string_view bytes) {
  const Extent extent{size_, bytes.size()};
  if (!file_.write_all(bytes)) spool_failed();
  size_ += extent.size;
  return extent;
}

std::string Spool::read(Extent extent) const {
  std::string bytes(extent.size, '\0');
  if (pread(file_.number(), bytes.data(), bytes.size(), static_cast<off_t>(extent.offset)) !=
      std::ssize(bytes))
    spool_failed();
  return bytes;
}

}  // namespace gamechip::grading
