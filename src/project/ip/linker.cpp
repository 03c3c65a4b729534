#include "project/ip/linker.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

#include "project/ip/core_modules.hpp"
#include "project/ip/quartus.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

/// Every file that Xilinx's tools generate for a core starts with the company's copyright.
bool is_generated(const hdl::SourceFile& file) {
  const std::string_view head = std::string_view(file.text).substr(0, 1000);
  return head.find("Xilinx, Inc") != std::string_view::npos ||
         head.find("Advanced Micro Devices") != std::string_view::npos;
}

/// Whether it is the closed inside of a core, such as blk_mem_gen_v8_4_5. A clocking wizard
/// has none.
bool is_core_inside(std::string_view name) {
  const std::size_t version = name.rfind("_v");
  return !name.starts_with("clk_wiz") && version != std::string_view::npos &&
         name.size() >= version + 5 &&
         name.find_first_not_of("0123456789_", version + 2) == std::string_view::npos;
}

class Linker {
 public:
  explicit Linker(hdl::Sources& sources) : sources_(sources) {
    for (const hdl::SourceFile& file : sources) {
      if (is_core_file(file.name))
        cores_.emplace(to_lower(std::filesystem::path(file.name).stem().native()), &file);
      for (const hdl::Unit& unit : hdl::units_in(file))
        definitions_.emplace(to_lower(unit.name), Definition{&file, unit});
    }
  }

  Linkage link(const hdl::Unit& top) && {
    const auto home = std::ranges::find(sources_, top.place.file, &hdl::SourceFile::name);
    pending_.push_back({&*home, top});
    for (; !pending_.empty(); pending_.pop_front()) {
      used_.insert(pending_.front().file->name);
      for (const std::string& name : pending_.front().unit.uses) resolve(name, pending_.front());
    }
    for (const auto& [file, instances] : instances_) {
      std::ranges::copy_if(instances, std::back_inserter(linkage_.instances),
                           [&](const Instance& each) { return modelled_.contains(each.unit); });
    }
    std::erase_if(sources_, [&](const hdl::SourceFile& file) {
      return replaced_.contains(file.name) || is_core_file(file.name);
    });
    std::ranges::move(read_as_quartus(sources_, used_, intel_models_),
                      std::back_inserter(linkage_.warnings));
    std::ranges::move(added_, std::back_inserter(sources_));
    return std::move(linkage_);
  }

 private:
  struct Definition {
    const hdl::SourceFile* file = nullptr;
    hdl::Unit unit;
  };

  /// Only in Verilog does a name's case matter.
  const Definition* definition_of(const std::string& name, const Definition& user) const {
    const auto is_vhdl = [](const Definition& each) {
      return each.file->language() == hdl::Language::kVhdl;
    };
    for (auto [entry, last] = definitions_.equal_range(to_lower(name)); entry != last; ++entry) {
      const Definition& offer = entry->second;
      if (offer.unit.name == name || is_vhdl(offer) || is_vhdl(user)) return &offer;
    }
    return nullptr;
  }

  /// Null if the name only looked like a unit's.
  const Instance* instance_of(const std::string& name, const Definition& user) {
    const auto [entry, is_new] = instances_.try_emplace(user.file->name);
    if (is_new) entry->second = instances_in(*user.file);
    const auto found = std::ranges::find(entry->second, to_lower(name), &Instance::unit);
    return found == entry->second.end() ? nullptr : &*found;
  }

  void resolve(const std::string& name, const Definition& user) {
    const std::string key = to_lower(name);
    const Definition* own = definition_of(name, user);
    const bool is_users = own != nullptr && !is_generated(*own->file);
    const bool has_core = !is_users && cores_.contains(key);
    const Model* model = own == nullptr ? find_model(name) : nullptr;
    const bool is_inside = !is_users && is_core_inside(key) && is_generated(*user.file);
    const Instance* instance =
        has_core || model != nullptr || is_inside ? instance_of(name, user) : nullptr;
    if (instance == nullptr) {
      if (own != nullptr) follow(*own);
    } else if (has_core) {
      add_core(name, own, instance->place);
    } else if (model != nullptr) {
      if (model->is_intel) intel_models_.insert(key);
      modelled_.insert(key);
      add_model(*model, instance->place);
    } else {
      throw hdl::unsupported(
          instance->place,
          fmt::format("`{0}` is a core of Xilinx's, and {0}.xci or {0}.xco is not among the "
                      "project's files",
                      user.unit.name),
          "add that file, since the core's model is made from it");
    }
  }

  void follow(const Definition& definition) {
    if (followed_.insert(&definition).second) pending_.push_back(definition);
  }

  /// Whether a clocking wizard's generated module is more than a stub, and has its inner module.
  bool is_whole(const Definition& wrapper) const {
    return !wrapper.unit.uses.empty() &&
           std::ranges::all_of(wrapper.unit.uses, [&](const std::string& name) {
             return definition_of(name, wrapper) != nullptr || find_model(name) != nullptr;
           });
  }

  void add_core(const std::string& name, const Definition* generated, const hdl::Place& place) {
    const std::string key = to_lower(name);
    if (modelled_.contains(key)) return;
    const Core core = read_core(*cores_.at(key));
    if (core.type == "clk_wiz" && generated != nullptr && is_whole(*generated)) {
      follow(*generated);
      return;
    }
    std::optional<CoreModule> made = write_module(core, name, sources_);
    if (!made) {
      throw hdl::unsupported(
          place, fmt::format("`{}` is Xilinx's core `{}`, which has no model", name, core.type),
          "write that part in Verilog or VHDL; docs/projects/vendor-ip.md lists the cores that "
          "have models");
    }
    for (auto [entry, last] = definitions_.equal_range(key); entry != last; ++entry) {
      if (is_generated(*entry->second.file)) replaced_.insert(entry->second.file->name);
    }
    modelled_.insert(key);
    add_model(made->model, place);
    if (made->contents) added_.push_back(*std::move(made->contents));
    std::ranges::move(made->warnings, std::back_inserter(linkage_.warnings));
  }

  void add_model(const Model& model, const hdl::Place& place) {
    hdl::SourceFile file = source_of(model);
    if (!linkage_.origins.emplace(file.name, place).second) return;
    const std::vector<Instance> parts = instances_in(file);
    added_.push_back(std::move(file));
    for (const Instance& part : parts) {
      if (const Model* inner = find_model(part.unit)) add_model(*inner, place);
    }
  }

  hdl::Sources& sources_;
  // By name in lower case.
  std::multimap<std::string, Definition> definitions_;
  std::map<std::string, const hdl::SourceFile*> cores_;
  std::set<std::string> modelled_;
  std::set<std::string> intel_models_;

  std::deque<Definition> pending_;
  std::set<const Definition*> followed_;
  // By the name of the file.
  std::map<std::string, std::vector<Instance>> instances_;
  std::set<std::string> used_;
  std::set<std::string> replaced_;

  hdl::Sources added_;
  Linkage linkage_;
};

}  // namespace

Linkage link_models(hdl::Sources& sources, const hdl::Unit& top) {
  return Linker(sources).link(top);
}

}  // namespace gamechip::project::ip
