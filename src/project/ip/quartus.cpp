#include "project/ip/quartus.hpp"

#include <algorithm>
#include <map>

#include "hdl/verilog/tokens.hpp"
#include "hdl/vhdl/tokens.hpp"
#include "project/ip/contents.hpp"
#include "project/ip/named_files.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::project::ip {
namespace {

constexpr std::string_view kInitAttribute = "ram_init_file";

std::size_t offset_in(const std::string& text, std::string_view piece) {
  return static_cast<std::size_t>(piece.data() - text.data());
}

std::string_view unquoted(std::string_view literal) {
  return literal.substr(1, literal.size() < 2 ? 0 : literal.size() - 2);
}

/// A text with more text at some of its offsets.
std::string with_insertions(std::string_view text,
                            const std::map<std::size_t, std::string>& added) {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [offset, piece] : added) {
    result.append(text.substr(copied, offset - copied)).append(piece);
    copied = offset;
  }
  return result.append(text.substr(copied));
}

std::string with_lower_case_names(const std::string& text, const std::set<std::string>& models) {
  std::string result = text;
  const hdl::verilog::Tokens tokens(text);
  const auto lower = [&](std::size_t i) {
    result.replace(offset_in(text, tokens[i].text), tokens[i].text.size(),
                   to_lower(tokens[i].text));
  };
  std::set<std::string_view> labels;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text == "endmodule") labels.clear();
    if (labels.contains(tokens[i].text) && tokens[i + 1].text == "." && tokens[i + 3].text == "=")
      lower(i + 2);
    const std::size_t label = tokens[i + 1].text == "#" ? tokens.after(i + 2) : i + 1;
    if (!tokens[label].is_name() || !models.contains(to_lower(tokens[i].text))) continue;
    lower(i);
    labels.insert(tokens[label].text);
    for (const std::size_t end = tokens.after(label + 1); i + 1 < std::min(end, tokens.size());
         ++i) {
      if (tokens[i].text == "." && tokens[i - 1].is_any_of({"(", ","})) lower(i + 1);
    }
  }
  return result;
}

/// (* ram_init_file = "a.mif" *) reg [7:0] m [0:9];   or
/// reg [7:0] m [0:9] /* synthesis ram_init_file = "a.mif" */;
std::string with_verilog_loads(const std::string& text) {
  const hdl::verilog::Tokens tokens(text);
  std::map<std::size_t, std::string> loads;
  std::size_t start = 0;
  std::string_view array;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_name() && tokens[i + 1].text == "[") array = tokens[i].text;
    if (tokens[i].text == "[") i = tokens.after(i) - 1;
    if (tokens[i].text != ";") continue;
    const std::size_t end = offset_in(text, tokens[i].text) + 1;
    const std::string_view statement = std::string_view(text).substr(start, end - start);
    const std::size_t attribute = std::min(statement.find(kInitAttribute), statement.size());
    const std::string_view line =
        statement.substr(0, attribute).substr(statement.rfind('\n', attribute) + 1);
    const bool is_commented_out = line.find("//") != std::string_view::npos;
    const std::vector<std::string_view> pieces = split(statement.substr(attribute), '"');
    if (pieces.size() > 2 && !array.empty() && !is_commented_out)
      loads[end] = fmt::format(" initial $readmemh(\"{}\", {});", pieces[1], array);
    start = end;
    array = {};
  }
  return with_insertions(text, loads);
}

class QuartusReader {
 public:
  QuartusReader(hdl::Sources& sources, const std::set<std::string>& models)
      : sources_(sources), models_(models) {}

  hdl::Problems read(const std::set<std::string>& used) && {
    for (hdl::SourceFile& file : sources_) {
      if (!used.contains(file.name)) continue;
      const bool has_attribute = to_lower(file.text).find(kInitAttribute) != std::string::npos;
      if (models_.empty() && !has_attribute) continue;
      if (file.language() == hdl::Language::kVhdl) {
        read_vhdl(file);
        continue;
      }
      file.text = with_lower_case_names(file.text, models_);
      if (has_attribute) file.text = with_verilog_loads(file.text);
      note_named_files(file, hdl::verilog::Tokens(file.text));
    }
    for (hdl::SourceFile& file : sources_) {
      if (const auto found = converted_.find(file.name); found != converted_.end())
        file.text = std::move(found->second);
    }
    for (const std::string& name : absent_) sources_.push_back({name, "0\n", true});
    return std::move(warnings_);
  }

 private:
  /// The tokens are of either language.
  template <class Tokens>
  void note_named_files(const hdl::SourceFile& user, const Tokens& tokens) {
    std::set<std::uint64_t> widths;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const std::string name = to_lower(tokens[i].text);
      if (name != "width_a" && name != "lpm_width") continue;
      if (const auto width = parse_unsigned(tokens[i + 2].text)) widths.insert(*width);
    }
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (!tokens[i].text.starts_with('"')) continue;
      convert(trim(unquoted(tokens[i].text)), {user.name, tokens[i].line},
              widths.size() == 1 ? *widths.begin() : 0);
    }
  }

  /// A file for $readmemh may have either extension, too. `width` is 0 if it is not known.
  void convert(std::string_view path, const hdl::Place& place, std::size_t width) {
    const std::string name = to_lower(base_name(path));
    if (!name.ends_with(".mif") && !name.ends_with(".hex")) return;
    const hdl::SourceFile* file = find_named_file(sources_, path, place.file);
    if (file == nullptr) {
      if (absent_.insert(name).second) warn_of_absence(path, place);
    } else if (converted_.contains(file->name)) {
      return;
    } else if (trim(file->text).starts_with(':')) {
      if (width == 0) {
        throw hdl::unsupported(
            place, "this Intel HEX file cannot be split into words, whose width is not known here",
            "give `width_a` as one number in this file, or save the contents as a .mif");
      }
      converted_[file->name] = read_intel_hex(*file, width).text();
    } else if (name.ends_with(".mif") && file->text.find('=') != std::string::npos) {
      converted_[file->name] = read_mif(*file).text();
    }
  }

  void warn_of_absence(std::string_view path, const hdl::Place& place) {
    warnings_.push_back({"missing", place,
                         fmt::format("{} is not among the project's files, so a memory that loads "
                                     "it starts empty, as in Quartus",
                                     quote(base_name(path))),
                         "copy that file into the project's folder",
                         hdl::Problem::Severity::kWarning});
  }

  /// attribute ram_init_file of m : signal is "a.mif";
  void read_vhdl(hdl::SourceFile& file) {
    const std::string latin1 = hdl::vhdl::utf8_to_latin1(file.text);
    const std::vector<hdl::vhdl::Token> words = hdl::vhdl::tokenize(latin1);
    const hdl::vhdl::Tokens tokens(words);
    note_named_files(file, tokens);

    std::map<std::string, std::size_t> declarations;
    std::map<std::size_t, std::string> values;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] == "signal" && tokens[i + 2] == ":") declarations[tokens[i + 1].text] = i;
      if (tokens[i] != kInitAttribute || tokens[i + 1] != "of") continue;
      const auto declaration = declarations.find(tokens[i + 2].text);
      const std::size_t end =
          declaration == declarations.end() ? i : tokens.find(declaration->second, {";", ":="});
      if (tokens[end] != ";" || !tokens[i + 6].text.starts_with('"')) {
        throw hdl::unsupported({file.name, tokens[i].line},
                               "`ram_init_file` must be a plain string, on a signal that is "
                               "declared alone and with no initial value",
                               "");
      }
      const hdl::SourceFile* mif =
          find_named_file(sources_, unquoted(tokens[i + 6].text), file.name);
      if (mif != nullptr) values[tokens[end].offset] = " := " + read_mif(*mif).aggregate();
    }
    if (!values.empty()) file.text = latin1_to_utf8(with_insertions(latin1, values));
  }

  hdl::Sources& sources_;
  const std::set<std::string>& models_;
  std::map<std::string, std::string> converted_;  // By the name of the file.
  std::set<std::string> absent_;
  hdl::Problems warnings_;
};

}  // namespace

hdl::Problems read_as_quartus(hdl::Sources& sources, const std::set<std::string>& used,
                              const std::set<std::string>& models) {
  return QuartusReader(sources, models).read(used);
}

}  // namespace gamechip::project::ip
