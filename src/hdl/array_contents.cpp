#include "hdl/array_contents.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "hdl/tools/contents_marker.hpp"
#include "hdl/verilog/file_finder.hpp"
#include "hdl/verilog/memory_file.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

/// A marker's attributes.
class Marker {
 public:
  explicit Marker(const Module::Wire& wire) : wire_(wire) {}

  bool has(std::string_view name) const { return wire_.attributes.contains(name); }

  const std::string& digits(std::string_view name) const {
    static const std::string none;
    return has(name) ? wire_.attributes.find(name)->second : none;
  }

  std::int64_t number(std::string_view name, std::size_t index = 0) const {
    const auto bits = parse_unsigned(digits(name).substr(32 * index, 32), 2);
    return static_cast<std::int32_t>(bits.value_or(0));
  }

  /// Verilog's strings are vectors, and only SystemVerilog's reach Yosys as text.
  std::string text(std::string_view name) const {
    const std::string_view bits = digits(name);
    if (bits.find_first_not_of("01") != std::string::npos) return std::string(trim(bits));
    std::string text;
    for (std::size_t i = bits.size() % 8; i < bits.size(); i += 8)
      text += static_cast<char>(parse_unsigned(bits.substr(i, 8), 2).value_or(0));
    std::erase(text, '\0');
    return text;
  }

 private:
  const Module::Wire& wire_;
};

/// Where `over` has a known digit, it replaces that of `digits`.
void overlay(std::string& digits, std::string_view over) {
  for (std::size_t i = 0; i < std::min(digits.size(), over.size()); ++i) {
    if (over[i] != 'x') digits[i] = over[i];
  }
}

/// An array's bits as Yosys has those of a wire: as digits, from the word at the left bounds on.
class Contents {
 public:
  Contents(const Marker& marker, std::size_t bits) : digits_(bits, 'x') {
    for (std::size_t i = 0; i < marker.digits(contents_marker::kBounds).size() / 32; i += 2) {
      const std::int64_t left = marker.number(contents_marker::kBounds, i);
      const std::int64_t right = marker.number(contents_marker::kBounds, i + 1);
      dimensions_.push_back({std::min(left, right), std::abs(left - right) + 1, left < right});
      if (i > 0) row_words_ *= dimensions_.back().size;
    }
    if (dimensions_.empty()) dimensions_.emplace_back();
    width_ = bits / static_cast<std::size_t>(dimensions_.front().size * row_words_);
  }

  std::string& digits() { return digits_; }

  /// As a memory's parameter has them, with the highest address first.
  std::string by_address() && {
    if (!dimensions_.front().ascends) return std::move(digits_);
    const std::size_t row = width_ * static_cast<std::size_t>(row_words_);
    std::string reversed;
    for (std::size_t end = digits_.size(); end >= row && row > 0; end -= row)
      reversed.append(digits_, end - row, row);
    return reversed;
  }

  /// Returns false if the file has more words than fit.
  bool load(const SourceFile& file, const Marker& marker, const Place& place) {
    using namespace contents_marker;
    const Dimension& rows = dimensions_.front();
    const std::int64_t highest = rows.lowest + rows.size - 1;
    const std::int64_t first = marker.has(kFirst) ? marker.number(kFirst) : rows.lowest;
    const std::int64_t last = marker.has(kLast) ? marker.number(kLast) : highest;
    if (std::min(first, last) < rows.lowest || std::max(first, last) > highest)
      throw DesignError(Problem{"width", place, "this loads addresses that the memory lacks"});
    const auto is_inside = [&](std::int64_t address) {
      return address >= std::min(first, last) && address <= std::max(first, last);
    };
    const int digit_bits = marker.number(kBase) == 16 ? 4 : 1;

    bool fits = true;
    std::int64_t address = first;
    std::int64_t column = 0;
    verilog::MemoryFileReader reader(file);
    while (const auto word = reader.next()) {
      if (word->is_address) {
        address = static_cast<std::int64_t>(parse_unsigned(word->digits, 16).value_or(-1));
        column = 0;
        if (!is_inside(address))
          throw DesignError(Problem{"width", reader.place(), "the memory lacks this address"});
      } else if (!is_inside(address)) {
        fits = false;
      } else if (!write((address - rows.lowest) * row_words_ + column, word->digits, digit_bits)) {
        throw DesignError(Problem{"syntax", reader.place(), "`$readmemb` reads only 0 and 1",
                                  "load hexadecimal digits with `$readmemh`"});
      } else if (++column == row_words_) {
        column = 0;
        address += first <= last ? 1 : -1;
      }
    }
    return fits;
  }

 private:
  struct Dimension {
    std::int64_t lowest = 0;
    std::int64_t size = 1;
    bool ascends = false;
  };

  /// `word` counts from the lowest index of each dimension. Returns false for a digit too large.
  bool write(std::int64_t word, std::string_view text, int digit_bits) {
    std::int64_t from_left = 0;
    std::int64_t stride = 1;
    for (auto each = dimensions_.rbegin(); each != dimensions_.rend(); ++each) {
      const std::int64_t index = word / stride % each->size;
      from_left += stride * (each->ascends ? index : each->size - 1 - index);
      stride *= each->size;
    }
    const std::size_t start = static_cast<std::size_t>(from_left) * width_;
    digits_.replace(start, width_, width_, '0');
    std::size_t left = width_;
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit) {
      if (*digit == '_') continue;
      const std::uint64_t value = parse_unsigned({&*digit, 1}, 16).value_or(0);
      if (value >> digit_bits != 0) return false;
      for (int bit = 0; bit < digit_bits && left > 0; ++bit)
        digits_[start + --left] = (value >> bit & 1) != 0 ? '1' : '0';
    }
    return true;
  }

  std::string digits_;
  std::vector<Dimension> dimensions_;
  std::int64_t row_words_ = 1;
  std::size_t width_ = 0;
};

class ContentsLoader {
 public:
  ContentsLoader(Module& module, Translation& source, const Sources& files)
      : module_(module), source_(source), files_(files), is_one_(module.bit_count) {
    for (Module::Wire& wire : module.wires) wires_[wire.id] = &wire;
    for (Module::Cell& cell : module.cells) {
      if (cell.type == "$mem_v2") memories_[cell.id] = &cell;
      if (cell.type == "$buf" && cell.bits("A") == Bits{kOne} && !cell.bits("Y").empty())
        is_one_[cell.bits("Y").front()] = true;
    }
  }

  void load(const std::multimap<std::int64_t, const Module::Wire*>& markers) && {
    for (const auto& [number, wire] : markers) {
      if (wire->bits.size() == 1 && is_one_[wire->bits.front()]) apply(*wire);
    }
    for (auto& [id, contents] : arrays_) {
      if (const auto memory = memories_.find(id); memory != memories_.end()) {
        std::string digits = std::move(contents).by_address();
        overlay(digits, memory->second->parameters["INIT"]);
        memory->second->parameters["INIT"] = std::move(digits);
      } else {
        fill_registers(*wires_.at(id), contents.digits());
      }
    }
    source_.problems.insert(source_.problems.end(), warnings_.begin(), warnings_.end());
  }

 private:
  /// The array is declared in the marker's scope, or in one around that.
  Contents& array_of(const Module::Wire& wire, const Place& place) {
    const Marker marker(wire);
    for (std::size_t end = wire.id.size(); end != 0;) {
      end = wire.id.rfind('.', end - 2) + 1;
      const std::string id = wire.id.substr(0, end) + marker.text(contents_marker::kArray);
      if (const auto memory = memories_.find(id); memory != memories_.end()) {
        const std::size_t bits = memory->second->parameters["INIT"].size();
        return arrays_.try_emplace(id, marker, bits).first->second;
      }
      if (const auto registers = wires_.find(id); registers != wires_.end())
        return arrays_.try_emplace(id, marker, registers->second->bits.size()).first->second;
    }
    throw unsupported(place, "Yosys has lost the array that this block fills", "");
  }

  void apply(const Module::Wire& wire) {
    const Marker marker(wire);
    const Place place = source_.place_of(static_cast<int>(marker.number(contents_marker::kLine)));
    Contents& contents = array_of(wire, place);
    if (!marker.has(contents_marker::kFile))
      return overlay(contents.digits(), marker.digits(contents_marker::kWords));

    const std::string path = marker.text(contents_marker::kFile);
    const auto named = source_.data.find(verilog::base_name(path));
    const SourceFile* file =
        named != source_.data.end() ? &named->second : files_.find(path, place.file);
    if (file == nullptr) throw DesignError(verilog::missing_memory_file(path, place));
    if (named == source_.data.end()) source_.data.try_emplace('/' + file->name, *file);
    if (contents.load(*file, marker, place)) return;
    warnings_.insert({"width", place,
                      fmt::format("`{}` has more words than the memory, and the rest are left out",
                                  verilog::base_name(file->name)),
                      "check the size of the memory", Problem::Severity::kWarning});
  }

  /// A bit that nothing assigns is driven by a buffer of `x`.
  void fill_registers(Module::Wire& wire, std::string& digits) {
    overlay(digits, wire.attributes["init"]);
    const Bits values = constant_of(digits);
    std::unordered_map<Bit, std::size_t> positions;
    for (std::size_t i = 0; i < wire.bits.size(); ++i) positions[wire.bits[i]] = i;
    Bits initial(values.size(), kUnknown);
    for (Module::Cell& cell : module_.cells) {
      const Bits& outputs = cell.bits(cell.output());
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        const auto found = positions.find(outputs[i]);
        if (found == positions.end()) continue;
        if (cell.output() == "Q") initial[found->second] = values[found->second];
        if (cell.type == "$buf" && cell.bits("A")[i] == kUnknown)
          cell.pins["A"][i] = values[found->second];
      }
    }
    wire.attributes["init"] = digits_of(initial);
  }

  Module& module_;
  Translation& source_;
  verilog::FileFinder files_;
  std::vector<bool> is_one_;
  std::map<std::string_view, Module::Wire*> wires_;
  std::map<std::string_view, Module::Cell*> memories_;
  std::map<std::string, Contents> arrays_;
  std::set<Problem> warnings_;
};

}  // namespace

void load_array_contents(Module& module, Translation& source, const Sources& files) {
  std::multimap<std::int64_t, const Module::Wire*> markers;
  for (const Module::Wire& wire : module.wires) {
    if (wire.attributes.contains(contents_marker::kNumber))
      markers.emplace(Marker(wire).number(contents_marker::kNumber), &wire);
  }
  if (!markers.empty()) ContentsLoader(module, source, files).load(markers);
}

}  // namespace gamechip::hdl
