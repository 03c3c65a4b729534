#include "project/library.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "hdl/tools/limits.hpp"
#include "project/ip/models.hpp"
#include "project/words.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using Definition = Library::Definition;

bool is_hdl(const File& file) { return hdl::language_of(file.name) != hdl::Language::kOther; }

bool is_core(const File& file) { return file.extension() == ".xci" || file.extension() == ".xco"; }

bool is_header(const File& file) { return file.extension() == ".vh" || file.extension() == ".svh"; }

bool is_named_as_file(Definition definition) {
  return equal_ignoring_case(definition.source->file->path.stem().native(), definition.unit->name);
}

/// The quoted strings, and the values in a core's settings, that may be the names of files.
std::set<std::string_view> paths_in(std::string_view text) {
  constexpr std::size_t kLongestPath = 400;
  std::set<std::string_view> paths;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of("\"<>=\n", start), text.size());
    const std::string_view piece = trim(text.substr(start, end - start));
    const bool is_value = start > 0 && text[start - 1] != '\n';
    if (is_value && piece.size() <= kLongestPath && piece.find('.') != std::string_view::npos &&
        std::isalnum(static_cast<unsigned char>(piece.back())) != 0)
      paths.insert(piece);
  }
  return paths;
}

bool lies_at(const File& file, std::string_view path, const File& user) {
  return file.path == (user.path.parent_path() / path).lexically_normal();
}

/// The tools pass over a neighbour for another file of its name.
void prefer(const File& header, hdl::Sources& sources) {
  if (std::ranges::count(sources, header.name, &hdl::SourceFile::name) == 0) return;
  for (hdl::SourceFile& source : sources) {
    const bool is_rival =
        source.name != header.name &&
        equal_ignoring_case(std::filesystem::path(source.name).filename().native(),
                            header.path.filename().native());
    if (is_rival || source.name == header.name) source.is_neighbour = is_rival;
  }
}

}  // namespace

bool has_ports(const hdl::Unit& unit) { return !unit.inputs.empty() || !unit.outputs.empty(); }

std::size_t distance(const File& a, const File& b) {
  const std::filesystem::path left = a.path.parent_path();
  const std::filesystem::path right = b.path.parent_path();
  const auto [mine, theirs] = std::ranges::mismatch(left, right);
  return std::distance(mine, left.end()) + std::distance(theirs, right.end());
}

bool Definition::is_called(std::string_view name) const {
  return is_vhdl() ? equal_ignoring_case(name, unit->name) : name == unit->name;
}

Library::Library(const Folder& folder, const Listing& listing)
    : folder_(folder),
      listed_(listing.listed.begin(), listing.listed.end()),
      seen_(listing.disabled) {
  for (const File* file : listing.listed) add(*file, true);
  has_list_ = !sources_.empty();
  for (const File& file : folder.files()) {
    if (!file.is_generated) add(file, false);
  }
}

/// False for a file that is not text.
bool Library::read(const File& file, hdl::Sources& sources) {
  constexpr hdl::Limits kLimits = hdl::kProjectLimits;
  std::error_code absent;
  const bool is_too_long = std::filesystem::file_size(file.name, absent) > kLimits.file_bytes;
  if ((is_too_long && !absent) || ++files_read_ > kLimits.files ||
      bytes_read_ > kLimits.source_bytes) {
    throw hdl::DesignError(hdl::Problem{
        "limit",
        {file.name},
        fmt::format("a project may have {} sources of up to {} each, and {} in all", kLimits.files,
                    format_bytes(kLimits.file_bytes), format_bytes(kLimits.source_bytes)),
        "open the folder of one design, without the files that a tool generated"});
  }
  try {
    sources.push_back({file.name, folder_.read(file, kLimits.file_bytes)});
  } catch (const InputError&) {
    return false;
  }
  bytes_read_ += sources.back().text.size();
  return true;
}

void Library::add(const File& file, bool is_listed) {
  hdl::Sources text;
  if (!(is_hdl(file) || is_core(file) || is_header(file)) || !seen_.insert(&file).second ||
      !read(file, text))
    return;
  Source& source = sources_.emplace_back(Source{&file, std::move(text.front()), {}, is_listed});
  source.units = hdl::units_in(source.text);
  for (const hdl::Unit& unit : source.units) {
    definitions_.emplace(to_lower(unit.name), Definition{&source, &unit});
    if (!has_ports(unit)) continue;
    for (const std::string& use : unit.uses) {
      if (!equal_ignoring_case(use, unit.name)) instantiated_.insert(to_lower(use));
    }
  }
}

void Library::add_outside_files() {
  for (const File& file : folder_.outside_files()) {
    if (is_hdl(file) && !file.is_generated) add(file, false);
  }
}

std::vector<Definition> Library::modules() const {
  std::vector<Definition> modules;
  for (const auto& [name, definition] : definitions_) {
    if (!definition.unit->is_package) modules.push_back(definition);
  }
  std::ranges::stable_sort(modules, {}, [](Definition each) {
    return std::tuple(!each.source->is_listed, !is_named_as_file(each), each.source->file->depth());
  });
  return modules;
}

bool Library::is_instantiated(const hdl::Unit& unit) const {
  return instantiated_.contains(to_lower(unit.name));
}

/// The likeliest is first.
std::vector<Definition> Library::offers_for(const std::string& name, Definition user,
                                            Definition top) const {
  std::vector<Definition> offers;
  for (auto [entry, last] = definitions_.equal_range(to_lower(name)); entry != last; ++entry) {
    const Definition offer = entry->second;
    const bool is_stand_in =
        offer.source->file->is_outside() && !offer.source->is_listed && ip::has_model(name);
    if ((user.is_vhdl() || offer.is_called(name)) && !is_stand_in) offers.push_back(offer);
  }
  // A repository for several boards has a folder such as ice40/ in each of its parts.
  const auto top_folder =
      std::filesystem::absolute(top.source->file->name).parent_path().filename();
  std::ranges::stable_sort(offers, {}, [&](Definition offer) {
    const File& file = *offer.source->file;
    return std::tuple(offer.source != user.source, !offer.source->is_listed, file.is_outside(),
                      distance(file, *user.source->file),
                      file.path.parent_path().filename() != top_folder, !is_named_as_file(offer),
                      file.path.native().size());
  });
  return offers;
}

/// Takes the first offer, and says so if another that differs was as likely.
Definition Library::choose(const std::vector<Definition>& offers, Resolution& resolution) const {
  const Definition chosen = offers.front();
  std::set<std::string> rivals;
  for (const Definition offer : offers) {
    if (offer.source == chosen.source) continue;
    resolution.passed_over.insert(offer.source);
    if (offer.source->is_listed == chosen.source->is_listed &&
        offer.source->file->is_outside() == chosen.source->file->is_outside() &&
        offer.source->text.text != chosen.source->text.text)
      rivals.insert(offer.source->file->path);
  }
  const bool is_of_core = std::ranges::any_of(sources_, [&](const Source& source) {
    return is_core(*source.file) && is_named_as_file({&source, chosen.unit});
  });
  if (!rivals.empty() && !is_of_core) {
    resolution.choices.push_back(fmt::format("`{}` is the one in {}, not in {}.", chosen.unit->name,
                                             chosen.source->file->path.native(),
                                             some_of(rivals, "and")));
  }
  return chosen;
}

Library::Resolution Library::resolve(Definition top) {
  Resolution resolution;
  std::vector<Definition> offers = offers_for(top.unit->name, top, top);
  offers.insert(offers.begin(), top);
  resolution.used.push_back(choose(offers, resolution));
  std::set<std::string> resolved{top.unit->name};
  for (std::size_t next = 0; next < resolution.used.size(); ++next) {
    const Definition user = resolution.used[next];
    for (const std::string& name : user.unit->uses) {
      if (!resolved.insert(name).second) continue;
      if (offers_for(name, user, top).empty() && !ip::has_model(name)) add_outside_files();
      offers = offers_for(name, user, top);
      if (!offers.empty()) resolution.used.push_back(choose(offers, resolution));
    }
  }
  return resolution;
}

hdl::Sources Library::gather(Definition top, std::vector<std::string>& choices) {
  const auto [used, passed_over, chosen] = resolve(top);
  choices.insert(choices.end(), chosen.begin(), chosen.end());

  // The tools prefer the earlier of two files, so those that are used come first. The others may
  // still hold a header, or a VHDL architecture or package body.
  hdl::Sources sources;
  std::set<const Source*> taken;
  std::set<std::string> borrowed;
  for (const Definition each : used) {
    if (!taken.insert(each.source).second) continue;
    sources.push_back(each.source->text);
    if (each.source->file->is_outside() && !each.source->is_listed)
      borrowed.insert(each.source->file->path);
  }
  std::vector<const Source*> others;
  for (const Source& source : sources_) {
    if (!taken.contains(&source) && !passed_over.contains(&source) &&
        (source.is_listed || !source.file->is_outside()))
      others.push_back(&source);
  }
  std::ranges::stable_sort(others, {}, [&](const Source* source) {
    return std::pair(!source->is_listed, distance(*source->file, *top.source->file));
  });
  std::set<std::string> names;
  for (const Source* source : others) {
    const bool is_copy = !names.insert(to_lower(source->file->path.filename().native())).second;
    sources.push_back(source->text);
    sources.back().is_neighbour = is_copy || (has_list_ && !source->is_listed);
  }
  if (!borrowed.empty())
    choices.push_back(fmt::format("It uses {} from outside its folder.", some_of(borrowed, "and")));
  add_mentioned_files(sources, choices);
  return sources;
}

/// A file that the project lists comes first. If nothing settles it, a sentence says which is
/// taken.
const File* Library::choose_mentioned(std::string_view path, const File& user,
                                      std::vector<std::string>& choices) const {
  std::vector<const File*> offers = folder_.find_all(path, user);
  const auto is_listed = [&](const File* file) { return listed_.contains(file); };
  if (const auto listed = std::ranges::find_if(offers, is_listed); listed != offers.end())
    return *listed;
  if (offers.empty()) return nullptr;
  const File* chosen = offers.front();
  if (lies_at(*chosen, path, user) || !is_design_file(chosen->path)) return chosen;
  std::set<std::string> rivals;
  for (const File* other : std::span(offers).subspan(1)) {
    if (!other->is_generated) rivals.insert(other->path);
  }
  if (rivals.empty()) return chosen;
  std::string sentence =
      fmt::format("{} is {}, not {}.", quote(path), chosen->path.native(), some_of(rivals, "or"));
  if (std::ranges::count(choices, sentence) == 0) choices.push_back(std::move(sentence));
  return chosen;
}

/// Adds the memories' contents and the included files that the sources name.
void Library::add_mentioned_files(hdl::Sources& sources, std::vector<std::string>& choices) {
  const std::filesystem::path home = folder_.path().lexically_normal();
  std::set<std::string> present;
  for (const hdl::SourceFile& source : sources) present.insert(source.name);
  for (std::size_t next = 0; next < sources.size(); ++next) {
    const File user{std::filesystem::path(sources[next].name).lexically_relative(home)};
    std::vector<const File*> mentioned;
    for (const std::string_view path : paths_in(sources[next].text)) {
      const File* file = mentioned.emplace_back(choose_mentioned(path, user, choices));
      if (file != nullptr && is_header(*file) && !lies_at(*file, path, user))
        prefer(*file, sources);
    }
    for (const File* file : mentioned) {
      if (file == nullptr || (file->is_generated && is_hdl(*file)) ||
          (seen_.contains(file) && !file->is_outside()))
        continue;
      if (present.insert(file->name).second && read(*file, sources))
        sources.back().is_neighbour = true;
    }
  }
}

}  // namespace gamechip::project
