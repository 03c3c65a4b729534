// What an instance in one language must know of a module or entity in the other.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace gamechip::hdl {

/// Names and expressions are spelt as in the source, and come in its order.
struct ModuleHeader {
  struct Parameter {
    enum class Type : std::uint8_t { kInteger, kReal, kString, kBoolean, kBit, kVector };

    std::string name;
    Type type = Type::kInteger;
    std::string value;  ///< The default. It may be empty.
  };

  struct Port {
    enum class Mode : std::uint8_t { kIn, kOut, kInout };

    std::string name;
    Mode mode = Mode::kIn;
    // Both are empty unless it is a vector.
    std::string left;
    std::string right;
  };

  std::string name;
  std::vector<Parameter> parameters;
  std::vector<Port> ports;
};

/// Gives the module that has this name in any letter case, or null.
using FindModule = std::function<const ModuleHeader*(const std::string& name)>;

}  // namespace gamechip::hdl
