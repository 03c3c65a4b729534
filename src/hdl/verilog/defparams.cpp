#include "hdl/verilog/defparams.hpp"

#include <fmt/format.h>

namespace gamechip::hdl::verilog {

void move_defparams_to_instances(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  // The instances that have no `#`, since the last thing that might leave some text out.
  std::map<std::string_view, std::size_t> instances;
  std::map<std::size_t, std::vector<std::string>> overrides;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of(
            {"endmodule", "begin", "end", "if", "else", "for", "case", "`define"}) ||
        tokens[i].is_conditional_directive() || editor.follows_translate_comment(i, "_off"))
      instances.clear();
    if (tokens[i - 1].is_name() && tokens[i].is_name() && tokens[i + 1].text == "(" &&
        tokens[tokens.after(i + 1)].text == ";")
      instances[tokens[i].text] = i;
    if (tokens[i].text != "defparam") continue;

    std::multimap<std::size_t, std::string> found;
    std::size_t end = i;
    while (instances.contains(tokens[end + 1].text) && tokens[end + 2].text == "." &&
           tokens[end + 4].text == "=") {
      const Range value{end + 5, end_of_expression(tokens, end + 5)};
      found.emplace(instances[tokens[end + 1].text],
                    fmt::format(".{}({})", tokens[end + 3].text, editor.text(value)));
      end = value.end;
    }
    if (tokens[end].text != ";") continue;
    for (const auto& [instance, text] : found) overrides[instance].push_back(text);
    editor.replace({i, end + 1}, "");
  }
  for (const auto& [instance, list] : overrides)
    editor.insert_before(instance, fmt::format("#({})", fmt::join(list, ", ")));
}

}  // namespace gamechip::hdl::verilog
