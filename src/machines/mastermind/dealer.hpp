// Stands in for the chip's code source, where a game is to have a given or a seeded secret.
#pragma once

#include <cstdint>
#include <optional>

#include "games/mastermind/game.hpp"
#include "machines/mastermind/socket.hpp"
#include "sim/board.hpp"

namespace gamechip::mastermind {

/// `first` is the first code to be drawn. Later ones come from the seed if there is one, and
/// otherwise from the chip's own source.
class Dealer final : public sim::Component {
 public:
  Dealer(sim::Board& board, std::optional<Code> first, std::optional<std::uint64_t> seed)
      : er_(board.chip().signal("er")),
        draw_(board.chip().signal("draw")),
        code_is_given_(board.chip().signal("code_is_given")),
        given_code_(board.chip().signal("given_code")),
        random_(seed),
        next_(first) {
    board.watch(er_);
  }

  Duration update(Duration /*now*/) override {
    if (random_ && !next_) next_ = Game::deal(*random_).secret();
    code_is_given_.set(next_.has_value());
    given_code_.write(to_octal(next_.value_or(Code{})));
    return sim::kNever;
  }
  bool wants_clock() const override { return er_.high() && draw_.high(); }
  void clock() override { next_.reset(); }

 private:
  sim::Signal er_, draw_, code_is_given_, given_code_;
  std::optional<Random> random_;
  std::optional<Code> next_;
};

}  // namespace gamechip::mastermind
