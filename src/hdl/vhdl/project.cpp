#include "hdl/vhdl/project.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {

Project::Project(std::span<const SourceFile> files, const std::string& top) {
  std::vector<DesignUnit> all;
  files_.reserve(files.size());
  for (const SourceFile& source : files) {
    File& file = files_.emplace_back(File{source.name, utf8_to_latin1(source.text), {}});
    std::ranges::replace(file.text, '\t', ' ');  // So that a column is an offset.
    file.tokens = tokenize(file.text);
    for (DesignUnit& unit : find_units(Tokens(file.tokens), files_.size() - 1))
      all.push_back(std::move(unit));
  }
  units_ = units_needed_by(top, all);
  if (units_.empty())
    throw DesignError(Problem{"syntax", {}, fmt::format("there is no entity `{}`", top), ""});
  const auto add_signals = [&](const Declaration& declaration) {
    for (const Token& name : declaration.names)
      if (name.is_word()) signals_.insert(name.text);
  };
  for (const DesignUnit& unit : units_) {
    for (const Token& token : unit.tokens) vocabulary_.insert(token.text);
    std::ranges::for_each(ports_of(unit), add_signals);
    for (std::size_t at = 0; at < unit.body.size(); ++at)
      if (unit.body[at] == "signal")
        add_signals(read_declaration(unit.body.slice(at, unit.body.size())));
  }
}

bool Project::reads_signal(const Tokens& expression) const {
  for (std::size_t at = 0; at < expression.size(); ++at) {
    // The x of x"00", a field's name and the prefix of an attribute are not read.
    const Token& next = expression[at + 1];
    if (signals_.contains(expression[at].text) && next.kind != Token::Kind::kString &&
        !next.is_one_of({"=>", "'"}))
      return true;
  }
  return false;
}

const DesignUnit& Project::primary_of(const DesignUnit& unit) const {
  return *std::ranges::find(units_, unit.name, &DesignUnit::name);
}

void Project::set_insertions(std::vector<Insertion> insertions) {
  std::ranges::stable_sort(insertions, {}, &Insertion::offset);
  edited_.clear();
  inserted_.clear();
  for (const DesignUnit& unit : units_) edited_[unit.file];
  for (auto& [file, edited] : edited_) {
    const std::string_view text = files_[file].text;
    std::size_t done = 0;
    int line = 1;
    for (const Insertion& insertion : insertions) {
      if (insertion.file != file) continue;
      const std::string_view before = text.substr(done, insertion.offset - done);
      line += static_cast<int>(std::ranges::count(before, '\n'));
      edited += before;
      const std::size_t column = edited.size() - edited.rfind('\n');
      inserted_.emplace(std::pair(file, line), std::pair(column, column + insertion.text.size()));
      edited += insertion.text;
      done = insertion.offset + insertion.replaces;
    }
    edited += text.substr(done);
  }
}

void Project::add_to(Job& job) const {
  for (const auto& [file, text] : edited_) {
    job.arguments.push_back(fmt::format("{}.vhd", file));
    job.inputs[job.arguments.back()] = text;
  }
}

Project::Mark Project::locate(std::string_view text) const {
  const std::vector<std::string_view> fields = split(text, ':');
  if (fields.size() < 3) return {.rest = text};
  const std::optional<std::uint64_t> line = parse_unsigned(fields[1]);
  const std::optional<std::uint64_t> column = parse_unsigned(fields[2]);
  if (!line || !column) return {.rest = text};

  Mark mark{.column = *column};
  if (fields.size() > 3)
    mark.rest = text.substr(text.find(':', fields[2].data() - text.data()) + 1);
  const std::optional<std::uint64_t> file = parse_unsigned(split(fields[0], '.')[0]);
  if (!file || !edited_.contains(*file)) return mark;
  mark.place = {files_[*file].name, static_cast<int>(*line)};
  const auto [first, last] = inserted_.equal_range({*file, mark.place.line});
  mark.is_ours = std::any_of(first, last, [&](const auto& entry) {
    return *column >= entry.second.first && *column < entry.second.second;
  });
  return mark;
}

}  // namespace gamechip::hdl::vhdl
