// Writes the module that stands for one configured core: it has the ports that the core's settings
// give, around an instance of the model, which has them all.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gamechip::project::ip {

/// Verilog may connect by position, so ports are added in the vendor's order.
class Wrapper {
 public:
  static constexpr std::size_t kScalar = 0;

  /// An empty model gives a module with only ports.
  explicit Wrapper(std::string model) : model_(std::move(model)) {}

  template <class Value>
  void parameter(std::string_view name, const Value& value) {
    parameters_.push_back(fmt::format(".{}({})", name, value));
  }
  void parameter(std::string_view name, bool value) { parameter(name, value ? "1'b1" : "1'b0"); }
  void text_parameter(std::string_view name, std::string_view value);

  /// A port that is wired to the model's port of the same name, if the core has it.
  void input(bool is_present, std::string_view name, std::size_t width = kScalar);
  void output(bool is_present, std::string_view name, std::size_t width = kScalar);

  /// The two halves of the above, for a port that is renamed or inverted.
  void declare(std::string_view direction, std::string_view name, std::size_t width = kScalar);
  void connect(std::string_view pin, std::string_view value);

  std::string verilog(std::string_view name) const;

 private:
  std::string model_;
  std::vector<std::string> parameters_;
  std::vector<std::string> ports_;
  std::vector<std::string> connections_;
};

}  // namespace gamechip::project::ip
