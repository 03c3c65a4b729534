// Which of a student's files count, where several versions were handed in.
#pragma once

#include <string>
#include <vector>

#include "hdl/sources.hpp"
#include "lab/grading/intake/submission.hpp"

namespace gamechip::grading {

/// The latest version of each file, the latest first. It adds a note for each that it leaves out.
hdl::Sources latest_sources(const Submission& submission, const Spool& spool,
                            std::vector<std::string>& notes);

}  // namespace gamechip::grading
