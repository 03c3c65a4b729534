#include "boards/pin_files/vendor_commands.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>

#include "boards/pin_files/plain_tcl.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }
bool is_figure(char c) { return c >= '0' && c <= '9'; }

/// A command's words, parted into its options and the rest. A comment may follow a command with no
/// semicolon.
struct VendorCommand {
  VendorCommand(const TclWords& words, std::initializer_list<std::string_view> with_values) {
    for (std::size_t i = 1; i < words.size() && !words[i].starts_with('#'); ++i) {
      const std::string word = to_lower(words[i]);
      if (std::ranges::count(with_values, word) > 0) {
        options[word] = ++i < words.size() ? words[i] : "";
      } else if (word.size() > 1 && word[0] == '-' && is_letter(word[1])) {
        options[word];
      } else {
        others.push_back(words[i]);
      }
    }
  }

  std::map<std::string, std::string> options;
  TclWords others;
};

TclWords items_of(std::span<const std::string> lists) {
  TclWords items;
  for (const std::string& list : lists)
    std::ranges::move(split_tcl_list(list), std::back_inserter(items));
  return items;
}

Pull pull_if(const std::string& value, Pull pull) {
  const std::string word = to_lower(value);
  return word == "1" || word == "true" || word == "yes" || word == "on" ? pull : Pull::kNone;
}

void set_one(std::string_view target, std::string_view name, const std::string& value,
             Constraints& constraints) {
  if (name == "PACKAGE_PIN" || name == "LOC") constraints.locate(target, value);
  if (name == "PULLUP") constraints.pull(target, pull_if(value, Pull::kUp));
  if (name == "PULLDOWN") constraints.pull(target, pull_if(value, Pull::kDown));
  if (name != "PULLTYPE") return;
  const std::string type = to_upper(value);
  constraints.pull(target, type == "PULLUP"     ? Pull::kUp
                           : type == "PULLDOWN" ? Pull::kDown
                                                : Pull::kNone);
}

void set_property(const TclWords& words, bool has_open_wildcard, Constraints& constraints) {
  VendorCommand command(words, {"-dict"});
  const bool has_list = command.options.contains("-dict");
  const std::size_t first_target = has_list ? 0 : 2;
  TclWords properties = has_list ? split_tcl_list(command.options["-dict"]) : command.others;
  if (!has_list) properties.resize(2);
  if (properties.size() % 2 != 0 || command.others.size() <= first_target)
    throw TclError("set_property takes a name, a value and the ports");

  for (std::size_t i = 0; i < properties.size(); i += 2) {
    const std::string name = to_upper(properties[i]);
    const std::string& value = properties[i + 1];
    TclWords targets = items_of(std::span(command.others).subspan(first_target));
    if (name == "PACKAGE_PIN" && targets.empty() && has_open_wildcard) targets = {"*"};
    for (const std::string& target : targets) set_one(target, name, value, constraints);
  }
}

void create_clock(const TclWords& words, Constraints& constraints) {
  VendorCommand command(words, {"-name", "-period", "-waveform"});
  if (!command.options.contains("-period")) return;
  std::string period(trim(command.options["-period"]));
  if (!period.empty() && !is_letter(period.back())) period += " ns";
  for (const std::string& target : items_of(command.others)) constraints.set_clock(target, period);
}

/// "W5" of "PIN_W5" or "W5"; empty for a place that is no pin.
std::string ball_in(std::string_view place) {
  if (to_upper(place).starts_with("PIN_")) place.remove_prefix(4);
  const auto figures = std::ranges::find_if_not(place, is_letter);
  return figures != place.end() && std::all_of(figures, place.end(), is_figure) ? std::string(place)
                                                                                : "";
}

void take_assignment(const TclWords& words, Constraints& constraints) {
  VendorCommand command(words, {"-name", "-to", "-from", "-entity", "-section_id", "-library",
                                "-comment", "-tag", "-hdl_version"});
  if (command.options.contains("-disable")) return;
  const bool removes = command.options.contains("-remove");
  const std::string value = command.others.empty() ? "" : command.others.front();
  const std::string& name = command.options["-name"];
  const std::string& port = command.options["-to"];

  if (words[0] == "set_location_assignment") {
    if (port.empty()) throw TclError("set_location_assignment takes a pin and -to a port");
    if (removes || !ball_in(value).empty()) constraints.locate(port, removes ? "" : ball_in(value));
  } else if (words[0] == "set_instance_assignment") {
    if (equal_ignoring_case(name, "WEAK_PULL_UP_RESISTOR"))
      constraints.pull(port, pull_if(value, Pull::kUp));
  } else if (!removes && words[0] == "set_parameter") {
    constraints.set_global("PARAMETER", name);
  } else if (!removes) {
    constraints.set_global(name, value, command.options["-library"]);
  }
}

/// A command that speaks of a pin is more likely misspelt than about something else.
bool speaks_of_pin(const std::string& word) {
  const std::string text = ' ' + to_upper(word);
  for (std::size_t at = 0; (at = text.find("PIN_", at + 1)) != std::string::npos;) {
    if (!is_letter(text[at - 1]) && !is_figure(text[at - 1]) && text[at - 1] != '_') return true;
  }
  return text.find("PACKAGE_PIN") != std::string::npos;
}

}  // namespace

void take_vendor_command(const TclWords& words, bool has_open_wildcard,
                         Constraints& constraints) try {
  const std::string& name = words.front();
  if (name == "set_property") return set_property(words, has_open_wildcard, constraints);
  if (name == "create_clock") return create_clock(words, constraints);
  if (name == "set_location_assignment" || name == "set_instance_assignment" ||
      name == "set_global_assignment" || name == "set_parameter")
    return take_assignment(words, constraints);
  if (name != "puts" && name != "package" &&
      std::any_of(words.begin() + 1, words.end(), speaks_of_pin))
    throw TclError("there is no command " + name);
} catch (const TclError& error) {
  pass_over(error.what(), constraints);
}

}  // namespace gamechip::boards
