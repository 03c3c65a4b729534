#include "project/ip/models.hpp"

#include "project/ip/catalog.hpp"
#include "project/ip/linker.hpp"
#include "project/ip/review.hpp"

namespace gamechip::project::ip {

bool has_model(std::string_view unit) { return find_model(unit) != nullptr; }

Design elaborate(hdl::Sources sources, const hdl::Unit& top, const hdl::JobRunner& runner) {
  const Linkage linkage = link_models(sources, top);
  Design design;
  try {
    design = {hdl::elaborate(sources, top, runner, hdl::kProjectLimits)};
  } catch (const hdl::DesignError& error) {
    throw hdl::DesignError(in_users_terms(error.problems(), linkage));
  }
  design.problems = in_users_terms(std::move(design.problems), linkage);
  review_instances(design, linkage);
  return design;
}

}  // namespace gamechip::project::ip
