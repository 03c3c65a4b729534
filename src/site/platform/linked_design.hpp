// A compiled design as the servers of hdl/native/child/ take it, when they have been compiled
// before it. Its constants are variables here, and its functions lie in a module of their own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hdl/native/child/fpga_mailbox.hpp"
#include "support/formats/json.hpp"

namespace gamechip::site {

/// Has the browser compile what compile_program() gave, for as long as this lives.
class LinkedModule {
 public:
  using Word = hdl::child::Word;
  using Table = std::vector<Word>;
  template <class... Words>
  using Function = Word (*)(Word*, Words...);

  /// Throws ComputerFault.
  explicit LinkedModule(std::string_view executable);
  LinkedModule(const LinkedModule&) = delete;
  LinkedModule& operator=(const LinkedModule&) = delete;
  ~LinkedModule();

  bool is_fpga() const { return head_.at("is_fpga"); }
  Word number(const char* name) const { return head_.at("numbers").at(name); }
  Table table(const char* name) const { return head_.at("tables").at(name); }

  /// In WebAssembly, a pointer to a function is its place in a table.
  template <class... Words>
  Function<Words...> function(const char* name) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<Function<Words...>>(places_.at(name).get<std::uintptr_t>());
  }

 private:
  Json head_;
  Json places_;
};

struct PlayerDesign {
  using Word = LinkedModule::Word;

  const LinkedModule& module;
  Word input_words = module.number("input_words");
  Word kept_words = module.number("kept_words");
  Word state_words = module.number("state_words");
  Word has_resets = module.number("has_resets");
  LinkedModule::Table initial = module.table("initial");
  LinkedModule::Function<> logic = module.function("logic");
  LinkedModule::Function<> resets = module.function("resets");
  LinkedModule::Function<> edge = module.function("edge");
  LinkedModule::Function<> reveal = module.function("reveal");
};

struct FpgaDesign {
  using Word = LinkedModule::Word;
  static constexpr Word edge_room = hdl::child::kMostEdges;  // NOLINT(*-identifier-naming)
  static constexpr Word output_room = 1024;                  // NOLINT(*-identifier-naming)

  const LinkedModule& module;
  Word state_words = module.number("state_words");
  Word traceable_words = module.number("traceable_words");
  Word output_words = module.number("output_words");
  Word edges = module.number("edges");
  Word used_edges = module.number("used_edges");
  Word reads_clocks = module.number("reads_clocks");
  Word most_rounds = module.number("most_rounds");
  Word first_register = module.number("first_register");
  Word registers = module.number("registers");
  Word counters = module.number("counters");
  Word times = module.number("times");
  Word wrapping = module.number("wrapping");
  Word wrapped_slot = module.number("wrapped_slot");
  Word upsets_slot = module.number("upsets_slot");
  Word picture_stages = module.number("picture_stages");
  Word picture_times = module.number("picture_times");
  LinkedModule::Table count_slots = module.table("count_slots");
  LinkedModule::Table count_masks = module.table("count_masks");
  LinkedModule::Table sleep_slots = module.table("sleep_slots");
  LinkedModule::Table counter_times = module.table("counter_times");
  LinkedModule::Table time_slots = module.table("time_slots");
  LinkedModule::Table picture_time_slots = module.table("picture_time_slots");
  LinkedModule::Function<> take_inputs = module.function("take_inputs");
  LinkedModule::Function<> wake_all = module.function("wake_all");
  LinkedModule::Function<> logic = module.function("logic");
  LinkedModule::Function<> display = module.function("display");
  LinkedModule::Function<> note_levels = module.function("note_levels");
  LinkedModule::Function<> events = module.function("events");
  LinkedModule::Function<> drop_events = module.function("drop_events");
  LinkedModule::Function<Word> set_shows_all = module.function<Word>("set_shows_all");
  LinkedModule::Function<Word> set_draws = module.function<Word>("set_draws");
  LinkedModule::Function<Word> set_level = module.function<Word>("set_level");
  LinkedModule::Function<Word> clock = module.function<Word>("clock");
  LinkedModule::Function<Word> quiet_edges = module.function<Word>("quiet_edges");
  LinkedModule::Function<Word, Word> skip_edges = module.function<Word, Word>("skip_edges");
};

/// The commonest kinds, with the counts as constants that the server's innermost loop goes by.
template <LinkedModule::Word kEdges>
struct PlainFpgaDesign : FpgaDesign {
  // NOLINTBEGIN(*-identifier-naming)
  static constexpr Word used_edges = kEdges;
  static constexpr Word output_words = 1;
  static constexpr Word reads_clocks = 0;
  // NOLINTEND(*-identifier-naming)

  static bool fits(const LinkedModule& module) {
    return module.number("used_edges") == used_edges &&
           module.number("output_words") == output_words &&
           module.number("reads_clocks") == reads_clocks;
  }
};

}  // namespace gamechip::site
