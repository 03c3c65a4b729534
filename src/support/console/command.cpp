#include "support/console/command.hpp"

#include <algorithm>
#include <cerrno>
#include <ostream>
#include <thread>
#include <utility>

#include "support/computer_fault.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip {

Parameter json_flag() { return {.name = "--json", .help = "Print JSON, for programs"}; }

Parameter seed_option() {
  return {.name = "--seed", .value = "N", .help = "Seed for all that is random", .fallback = "1"};
}

Parameter threads_option() {
  return {.name = "--threads", .value = "N", .help = "Threads to use; one per core by default"};
}

void Arguments::add(const std::string& name, std::string value) {
  values_[name].push_back(std::move(value));
}

const std::string& Arguments::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) throw InputError("{} is required", name);
  return found->second.back();
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::uint64_t Arguments::number(std::string_view name, std::uint64_t least,
                                std::uint64_t most) const {
  const auto value = parse_unsigned(trim(text(name)));
  if (!value || *value < least || *value > most) {
    throw InputError("{} takes a whole number from {} to {}, not {}", name, least, most,
                     quote(text(name)));
  }
  return *value;
}

Duration Arguments::duration(std::string_view name) const {
  const std::string& value = text(name);
  try {
    return parse_duration(value);
  } catch (const InputError& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

int Arguments::threads() const {
  constexpr int kMostThreads = 256;
  if (has("--threads")) return static_cast<int>(number("--threads", 1, kMostThreads));
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
}

void Console::print(std::string_view line) const {
  if (!(out << line << '\n')) throw_system_error(errno, "cannot write to standard output");
}

void Console::print_json(const Json& json) const { print(to_line(json)); }

void Console::tell(std::string_view line) const {
  out.flush();
  err << line << '\n' << std::flush;
}

}  // namespace gamechip
