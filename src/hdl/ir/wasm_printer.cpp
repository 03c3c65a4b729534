// The binary format is that of the WebAssembly Core Specification, chapter 5.

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

#include "hdl/ir/printers.hpp"

namespace gamechip::hdl::ir {
namespace {

/// The names are the specification's, such as i64.extend_i32_u for kExtend.
enum Opcode : std::uint8_t {
  kLoop = 0x03,
  kIf = 0x04,
  kElse = 0x05,
  kEnd = 0x0B,
  kBranchIf = 0x0D,
  kReturn = 0x0F,
  kCall = 0x10,
  kDrop = 0x1A,
  kSelect = 0x1B,
  kLocalGet = 0x20,
  kLocalSet = 0x21,
  kNoResult = 0x40,
  kConstant32 = 0x41,
  kConstant64 = 0x42,
  kIsZero32 = 0x45,
  kIsZero64 = 0x50,
  kAdd32 = 0x6A,
  kShiftLeft32 = 0x74,
  kPopulationCount = 0x7B,
  kWrap = 0xA7,
  kExtend = 0xAD,
};
enum ValueType : std::uint8_t { kInteger64 = 0x7E, kInteger32 = 0x7F };
enum Section : std::uint8_t { kTypes = 1, kImports = 2, kFunctions = 3, kExports = 7, kCode = 10 };

/// Of i64.load and i64.store, by the logarithm of the bytes that they move.
constexpr std::array<std::uint8_t, 4> kLoads{0x31, 0x33, 0x35, 0x29};
constexpr std::array<std::uint8_t, 4> kStores{0x3C, 0x3D, 0x3E, 0x37};

std::uint8_t opcode_of(Op op) {
  switch (op) {
    case Op::kAnd: return 0x83;
    case Op::kOr: return 0x84;
    case Op::kXor: return 0x85;
    case Op::kAdd: return 0x7C;
    case Op::kSubtract: return 0x7D;
    case Op::kMultiply: return 0x7E;
    case Op::kDivide: return 0x80;
    case Op::kRemainder: return 0x82;
    case Op::kShiftLeft: return 0x86;
    case Op::kShiftRight: return 0x88;
    case Op::kShiftSigned: return 0x87;
    case Op::kEqual: return 0x51;
    case Op::kNotEqual: return 0x52;
    case Op::kLess: return 0x54;
    case Op::kLessSigned: return 0x53;
    case Op::kBoth: return 0x71;  // i32.and
    default: return 0x72;         // i32.or
  }
}

class Bytes {
 public:
  Bytes& byte(std::uint64_t value) {
    text.push_back(static_cast<char>(value));
    return *this;
  }

  /// LEB128, with a sign if the type has one.
  template <class Integer>
  Bytes& number(Integer value) {
    constexpr Integer kLeast = std::is_signed_v<Integer> ? -64 : 0;
    for (; value < kLeast || value > kLeast + 127; value >>= 7) byte((value & 0x7F) | 0x80);
    return byte(value & 0x7F);
  }

  Bytes& sized(std::string_view bytes) {
    number(bytes.size()).text += bytes;
    return *this;
  }

  std::string text;
};

using FunctionNumbers = std::unordered_map<std::string_view, std::size_t>;

class WasmFunction {
 public:
  WasmFunction(const Module& module, const FunctionNumbers& functions)
      : module_(module), functions_(functions) {}

  std::string print(const Function& function) && {
    for (const Expr& parameter : function.parameters) number_of(parameter);
    add(function.body);
    add_word(0);
    code_.byte(kEnd);
    Bytes declarations;
    declarations.number(1U).number(locals_.size() - function.parameters.size()).byte(kInteger64);
    return declarations.text + code_.text;
  }

 private:
  /// Local 0 is the address of the state.
  std::size_t number_of(const Expr& local) {
    return locals_.try_emplace(local.identity(), locals_.size() + 1).first->second;
  }

  void add(const Body& body) {
    for (const Statement& statement : body.statements()) add(statement);
  }

  void add(const Statement& statement) {
    switch (statement.kind) {
      case Statement::Kind::kSet:
        if (statement.target->op != Op::kLocal) add_address(statement.target);
        add_word(statement.value);
        return add_access(statement.target, kLocalSet, kStores);
      case Statement::Kind::kRun:
      case Statement::Kind::kReturn:
        add_word(statement.value);
        code_.byte(statement.kind == Statement::Kind::kRun ? kDrop : kReturn);
        return;
      case Statement::Kind::kIf:
        add_truth(statement.value);
        code_.byte(kIf).byte(kNoResult);
        add(statement.body);
        if (statement.otherwise.size() > 0) code_.byte(kElse);
        add(statement.otherwise);
        code_.byte(kEnd);
        return;
      case Statement::Kind::kRepeat:
        code_.byte(kLoop).byte(kNoResult);
        add(statement.body);
        add_truth(statement.value);
        code_.byte(kBranchIf).number(0U).byte(kEnd);
    }
  }

  static unsigned alignment_of(const Expr& place) {
    return std::countr_zero(place->array.element_bits / 8);
  }

  /// The part of a slot's or an element's address that is not a constant.
  void add_address(const Expr& place) {
    code_.byte(kLocalGet).number(0U);
    if (place->op == Op::kSlot) return;
    add_word(place->operands[0]);
    code_.byte(kWrap).byte(kConstant32).number(alignment_of(place)).byte(kShiftLeft32).byte(kAdd32);
  }

  void add_access(const Expr& place, Opcode for_local, const std::array<std::uint8_t, 4>& others) {
    if (place->op == Op::kLocal) {
      code_.byte(for_local).number(number_of(place));
      return;
    }
    const std::uint64_t slot =
        place->op == Op::kSlot ? place->value : module_.first_slot_of(place->array);
    code_.byte(others.at(alignment_of(place))).number(alignment_of(place)).number(8 * slot);
  }

  void add_word(const Expr& expression) {
    const std::vector<Expr>& operands = expression->operands;
    if (expression->op >= Op::kEqual) {
      add_truth(expression);
      code_.byte(kExtend);
      return;
    }
    switch (expression->op) {
      case Op::kConstant:
        code_.byte(kConstant64).number(static_cast<std::int64_t>(expression->value));
        return;
      case Op::kSlot:
      case Op::kElement: add_address(expression); [[fallthrough]];
      case Op::kLocal: return add_access(expression, kLocalGet, kLoads);
      case Op::kChoose: return add_choice(operands[0], operands[1], operands[2]);
      case Op::kCall:
        code_.byte(kLocalGet).number(0U);
        for (const Expr& argument : operands) add_word(argument);
        code_.byte(kCall).number(functions_.at(expression->function));
        return;
      case Op::kParity:
        add_word(operands[0]);
        code_.byte(kPopulationCount).byte(kConstant64).number(1).byte(opcode_of(Op::kAnd));
        return;
      default:
        for (const Expr& operand : operands) add_word(operand);
        code_.byte(opcode_of(expression->op));
    }
  }

  /// As an integer of 32 bits, which is 0 or 1.
  void add_truth(const Expr& expression) {
    if (expression->op < Op::kEqual) {
      add_word(expression);
      code_.byte(kIsZero64).byte(kIsZero32);
      return;
    }
    for (const Expr& operand : expression->operands)
      expression->op >= Op::kBoth ? add_truth(operand) : add_word(operand);
    code_.byte(opcode_of(expression->op));
  }

  /// A branch on a circuit's data would be mispredicted, so it computes both where it may.
  void add_choice(const Expr& condition, const Expr& if_true, const Expr& if_false) {
    if (!if_true->can_fault && !if_false->can_fault) {
      add_word(if_true);
      add_word(if_false);
      add_truth(condition);
      code_.byte(kSelect);
      return;
    }
    add_truth(condition);
    code_.byte(kIf).byte(kInteger64);
    add_word(if_true);
    code_.byte(kElse);
    add_word(if_false);
    code_.byte(kEnd);
  }

  const Module& module_;
  const FunctionNumbers& functions_;
  std::unordered_map<const Expr::Node*, std::size_t> locals_;
  Bytes code_;
};

}  // namespace

std::string print_wasm(const Module& module) {
  constexpr std::uint8_t kFunctionType = 0x60;
  constexpr std::uint8_t kFunctionKind = 0;
  constexpr std::uint8_t kMemoryKind = 2;
  FunctionNumbers numbers;
  for (const Function& function : module.functions) numbers.emplace(function.name, numbers.size());

  // Each function has a type of its own, with the same number.
  Bytes types;
  Bytes functions;
  Bytes code;
  for (Bytes* section : {&types, &functions, &code}) section->number(module.functions.size());
  for (const Function& function : module.functions) {
    const std::string parameters =
        char{kInteger32} + std::string(function.parameters.size(), kInteger64);
    types.byte(kFunctionType).sized(parameters).number(1U).byte(kInteger64);
    functions.number(numbers.at(function.name));
    code.sized(WasmFunction(module, numbers).print(function));
  }

  Bytes imports;  // The memory has no upper limit, and 0 for its lower one.
  imports.number(1U).sized("env").sized("memory").byte(kMemoryKind).byte(0).number(0U);
  Bytes exports;
  exports.number(module.exports.size());
  for (const std::string& name : module.exports)
    exports.sized(name).byte(kFunctionKind).number(numbers.at(name));

  Bytes file{std::string("\0asm\1\0\0\0", 8)};
  file.byte(kTypes).sized(types.text).byte(kImports).sized(imports.text);
  file.byte(kFunctions).sized(functions.text).byte(kExports).sized(exports.text);
  return file.byte(kCode).sized(code.text).text;
}

}  // namespace gamechip::hdl::ir
