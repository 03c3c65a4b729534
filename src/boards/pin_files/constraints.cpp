#include "boards/pin_files/constraints.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <cmath>

#include "support/error.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::size_t kMaxWarnings = 20;
constexpr std::size_t kMaxNameBytes = 200;
constexpr std::size_t kMaxWildcardPulls = 100;
constexpr std::uint64_t kMaxIndex = 1'000'000;

bool has_wildcard(std::string_view target) {
  return target.find_first_of("*?") != std::string_view::npos;
}

/// Writes every index in square brackets, with no spaces.
std::string with_square_brackets(std::string_view target) {
  std::string name;
  for (const char c : target) {
    if (c == ' ' || c == '\\') continue;
    name += c == '<' || c == '(' ? '[' : c == '>' || c == ')' ? ']' : c;
  }
  return name;
}

/// A pattern matches a bit by its own name or by its bus's. Square brackets are not special.
bool matches(std::string_view pattern, const std::string& bit) {
  std::string glob;
  for (const char c : pattern) glob += c == '[' ? "\\[" : std::string(1, c);
  return fnmatch(glob.c_str(), bit.c_str(), 0) == 0 ||
         fnmatch(glob.c_str(), bit.substr(0, bit.rfind('[')).c_str(), 0) == 0;
}

Assignment assignment_of(const std::string& bit) {
  const std::size_t bracket = bit.rfind('[');
  if (bracket != std::string::npos && bit.ends_with(']')) {
    const auto index = parse_unsigned(bit.substr(bracket + 1, bit.size() - bracket - 2));
    if (index && *index <= kMaxIndex) return {bit.substr(0, bracket), static_cast<int>(*index)};
  }
  return {bit};
}

std::optional<double> hz_of(std::string_view rate) {
  const auto [number, unit] = parse_amount(rate).value_or(Amount{});
  if (number <= 0) return std::nullopt;
  for (const auto& [name, hz] : {std::pair{"hz", number},
                                 {"khz", number * 1e3},
                                 {"mhz", number * 1e6},
                                 {"ghz", number * 1e9},
                                 {"ms", 1e3 / number},
                                 {"us", 1e6 / number},
                                 {"ns", 1e9 / number},
                                 {"ps", 1e12 / number}}) {
    if (unit == name) return hz;
  }
  return std::nullopt;
}

}  // namespace

Constraints::Constraints(std::string name, PinFormat format, std::span<const std::string> ports)
    : file_{.name = std::move(name), .format = format}, ports_(ports) {}

std::string Constraints::key_of(std::string_view target) const {
  if (target.size() > kMaxNameBytes)
    refuse(fmt::format("a port's name has a limit of {} characters", kMaxNameBytes));
  const bool heeds_case = file_.format == PinFormat::kXdc || file_.format == PinFormat::kPcf;
  return with_square_brackets(heeds_case ? std::string(target) : to_lower(target));
}

void Constraints::count_statement() {
  if (++statements_ > PinFile::kMaxAssignments)
    refuse(fmt::format("a pin file has a limit of {} assignments", PinFile::kMaxAssignments));
}

void Constraints::locate(std::string_view target, std::string_view ball, std::string_view caption) {
  count_statement();
  if (!has_wildcard(target)) {
    assign(target, ball, caption);
    return;
  }
  if (ports_.empty()) {
    file_.needs_ports = true;
    return;
  }
  const std::string pattern = key_of(target);
  for (const std::string& port : ports_) {
    if (matches(pattern, key_of(port))) assign(port, ball, caption);
  }
}

void Constraints::assign(std::string_view bit, std::string_view ball, std::string_view caption) {
  if (ball.size() > kMaxNameBytes) refuse(fmt::format("{} is no pin", quote(ball)));
  const auto [position, is_new] = position_.emplace(key_of(bit), file_.assignments.size());
  if (is_new) file_.assignments.push_back(assignment_of(printable(with_square_brackets(bit))));
  Assignment& assignment = file_.assignments[position->second];
  assignment.ball = printable(to_upper(trim(ball)));
  assignment.line = line_;
  assignment.caption = printable(trim(caption));
  // Gowin's tools pull a pin up unless they are told otherwise.
  if (file_.format == PinFormat::kCst) assignment.pull = Pull::kUp;
}

void Constraints::pull(std::string_view target, Pull pull) {
  count_statement();
  if (has_wildcard(target) && ++wildcard_pulls_ > kMaxWildcardPulls)
    refuse(fmt::format("a pin file has a limit of {} pulls with wildcards", kMaxWildcardPulls));
  pulls_.push_back({key_of(target), pull});
}

void Constraints::set_clock(std::string_view target, std::string_view rate) {
  count_statement();
  const std::optional<double> hz = hz_of(rate);
  if (hz && *hz >= 1 && *hz <= 1e9)
    file_.clocks[printable(with_square_brackets(target))] = std::llround(*hz);
}

void Constraints::set_global(std::string_view name, std::string_view value,
                             std::string_view library) {
  count_statement();
  const GlobalAssignment& global = file_.globals.emplace_back(
      GlobalAssignment{to_upper(name), std::string(value), std::string(library), line_});
  if (global.name == "DEVICE" && !equal_ignoring_case(value, "auto")) file_.part = printable(value);
  if (global.name == "TOP_LEVEL_ENTITY") file_.top = printable(value);
}

void Constraints::warn(std::string message) {
  if (file_.warnings.size() < kMaxWarnings) file_.warnings.push_back({line_, std::move(message)});
}

void Constraints::refuse(std::string_view cause) const {
  throw InputError("{}: {}", place_in_file(file_.name, line_), cause);
}

PinFile Constraints::finish() && {
  // A pull may stand before or after its port's pin, so pulls are applied last.
  for (const PullRule& rule : pulls_) {
    if (const auto bit = position_.find(rule.pattern); bit != position_.end()) {
      file_.assignments[bit->second].pull = rule.pull;
      continue;
    }
    // Only the keys that begin as the pattern does can match, and the map keeps those together.
    const std::string start = has_wildcard(rule.pattern)
                                  ? rule.pattern.substr(0, rule.pattern.find_first_of("*?"))
                                  : rule.pattern + '[';
    for (auto bit = position_.lower_bound(start);
         bit != position_.end() && bit->first.starts_with(start); ++bit) {
      if (matches(rule.pattern, bit->first)) file_.assignments[bit->second].pull = rule.pull;
    }
  }
  std::erase_if(file_.assignments, [](const Assignment& each) { return each.ball.empty(); });
  return std::move(file_);
}

}  // namespace gamechip::boards
