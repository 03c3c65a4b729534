#include "hdl/native/net_view.hpp"

#include <utility>

namespace gamechip::hdl {

NetView::NetView(const FpgaProgram& program) {
  using enum sim::Net::Direction;
  for (const FpgaProgram::Net& net : program.nets) {
    first_words_.push_back(sources_.size());
    auto& group = net.direction == kInput ? inputs_ : net.direction == kOutput ? outputs_ : others_;
    for (const FpgaProgram::NetWord& word : net.words) {
      group.push_back(sources_.size());
      sources_.push_back(&word);
    }
  }
  values_.resize(sources_.size() + 1);  // A signal may be read as eight bytes from a word's middle.
}

std::vector<std::size_t> NetView::words_of(sim::Signal signal) const {
  if (!signal) return {};
  const std::size_t start =
      signal.first_byte() - reinterpret_cast<const std::byte*>(values_.data());
  std::vector<std::size_t> words;
  for (std::size_t word = start / 8; word * 8 < start + signal.bytes() && word < sources_.size();
       ++word)
    words.push_back(word);
  return words;
}

void NetView::update(std::span<const std::size_t> words, const child::Word* state) {
  for (const std::size_t word : words) values_[word] = gather(*sources_[word], state);
}

void NetView::update_all(const child::Word* state) {
  update(outputs_, state);
  update(others_, state);
}

bool NetView::send_inputs(child::Word* state) const {
  bool has_changed = false;
  for (const std::size_t word : inputs_) {
    const std::size_t slot = sources_[word]->pieces.front().slot;
    has_changed = std::exchange(state[slot], values_[word]) != values_[word] || has_changed;
  }
  return has_changed;
}

}  // namespace gamechip::hdl
