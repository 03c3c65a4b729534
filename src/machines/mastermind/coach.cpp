#include "machines/mastermind/coach.hpp"

#include <algorithm>

#include "machines/mastermind/driver.hpp"
#include "machines/mastermind/socket.hpp"
#include "support/text.hpp"

namespace gamechip::mastermind {
namespace {

/// Which rule a code breaks; empty if none.
std::string fault_of(Code code) {
  try {
    Rules{}.check(code);
    return "";
  } catch (const IllegalMove& error) {
    return error.what();
  }
}

std::string spell(Code code) { return Rules{}.format(code); }

Guide::Action action(std::string_view id, std::string label, std::string detail,
                     Guide::Role role = Guide::Role::kMove) {
  return {std::string(id), std::move(label), std::move(detail), role};
}

void advise_hiding(Guide& guide) {
  guide.prompt = "The switches still show the code. Turn them off before your friend looks.";
  guide.entry = "1234";
  guide.routine = kHide;
  guide.groups = {{"Next", 1, {action(kHide, "Hide the code", "all switches off")}}};
}

}  // namespace

Guide Coach::guide() const {
  Guide guide{.warning = warning(), .facts = facts()};
  if (!scribe_.playing()) {
    advise_start(guide);
  } else if (scribe_.machine_breaks()) {
    guide.prompt =
        fmt::format("The machine ({}) is breaking the code, a guess each second.", breaker_);
  } else if (scribe_.secret_on_switches()) {
    advise_hiding(guide);
  } else {
    advise_guess(guide);
  }
  guide.groups.push_back(other_actions());
  guide.reset = "RESET";
  for (std::size_t i = 0; i < scribe_.view().clues.size(); ++i) guide.log.push_back(explain(i));
  return guide;
}

void Coach::advise_start(Guide& guide) const {
  guide.prompt = outcome();
  guide.entry = "1357";
  if (scribe_.machine_breaks()) {
    guide.prompt += "Give the machine a code to break: type it, or set SW11-SW0 and turn SW15 on.";
    guide.controls = {"SW15"};
  } else {
    guide.prompt +=
        "Press BTNU, and the chip draws a code for you to break. To set one for a friend, type it, "
        "or set SW11-SW0 and turn SW15 on.";
    guide.controls = {"BTNU", "SW15"};
    if (!scribe_.has_game()) guide.routine = kNewGame;
  }
  const Guide::Role role = scribe_.has_game() ? Guide::Role::kRestart : Guide::Role::kMove;
  guide.groups = {{"Next", 1, {action(kNewGame, "Break the chip's code", "BTNU", role)}}};
}

void Coach::advise_guess(Guide& guide) const {
  guide.prompt = fmt::format(
      "Guess {} of {}: type four different digits from 1 to 7, or set them on SW11-SW0 and press "
      "BTNC.",
      scribe_.view().clues.size() + 1, kUsualGuesses);
  guide.controls = {"BTNC"};
  guide.entry = "1234";
  guide.can_hint = true;

  // The switches, if they hold a new guess; otherwise something to begin with.
  const Clues clues = scribe_.view().clues;
  const auto is_new = [&](Code code) {
    return std::ranges::find(clues, code, &Clue::guess) == clues.end();
  };
  const Code set = driver::read_switches(board_);
  if (fault_of(set).empty() && is_new(set)) {
    guide.groups = {{"Next", 1, {action(spell(set), "Guess " + spell(set), "BTNC")}}};
  } else if (clues.empty()) {
    guide.groups = {{"Next", 1, {action("1234", "Guess 1234", "all openings are equally good")}}};
  }
}

/// How the last game ended, if one has, with a space to follow.
std::string Coach::outcome() const {
  if (!scribe_.has_game()) return "";
  const std::size_t guesses = scribe_.view().clues.size();
  const std::string_view breaker = scribe_.made_by_machine(guesses - 1) ? "The machine" : "You";
  if (scribe_.result() == Result::kFirst) {
    return fmt::format("{} found {} on guess {}. ", breaker, spell(scribe_.secret()), guesses);
  }

  std::string text = fmt::format("{} lost: the code was {}. ", breaker, spell(scribe_.secret()));
  for (std::size_t i = guesses; i-- > 0;) {
    if (!scribe_.review(i).threw_away_win_of) continue;
    return text + fmt::format("Guess {} threw away the win. ", i + 1);
  }
  return text;
}

std::string Coach::warning() const {
  const bool machine_to_guess = scribe_.playing() && scribe_.machine_breaks();
  if (scribe_.refused_as_invalid()) {
    const Code code = machine_to_guess ? from_octal(board_.chip().signal("machine_guess").read())
                                       : driver::read_switches(board_);
    const std::string fault = fault_of(code);
    if (fault.empty()) return "";
    return fmt::format("The chip refused {}: {}. It cost no turn.", spell(code), fault);
  }
  if (scribe_.refused()) {
    if (machine_to_guess) return "The machine is the breaker while SW14 is on.";
    return scribe_.playing() ? "A game is in progress, so its code cannot change. RESET ends it."
                             : "There is no code to guess yet.";
  }
  if (!scribe_.playing() && board_.read("SW15") == "on") {
    return "SW15 is still on. It stores a code only as it turns on.";
  }
  return "";
}

std::vector<Guide::Fact> Coach::facts() const {
  const View& view = scribe_.view();
  std::vector<Guide::Fact> facts{
      {"Breaker", scribe_.machine_breaks() ? std::string(breaker_) : "you", scribe_.playing()}};
  if (!scribe_.has_game()) return facts;

  facts.push_back({"Guesses", fmt::format("{} of {}", view.clues.size(), view.guesses)});
  if (scribe_.playing()) {
    const std::size_t possible = view.clues.empty()
                                     ? view.rules.code_count()
                                     : scribe_.review(view.clues.size() - 1).possible_after;
    facts.push_back({"Codes that fit", std::to_string(possible)});
  }
  return facts;
}

Guide::ActionGroup Coach::other_actions() const {
  Guide::ActionGroup group{"On the board", 2};
  if (!scribe_.view().clues.empty()) {
    group.actions.push_back(action(kEarlier, "Earlier guess", "BTNL", Guide::Role::kOther));
    group.actions.push_back(action(kLater, "Later guess", "BTNR", Guide::Role::kOther));
  }
  if (scribe_.machine_breaks()) {
    group.actions.push_back(
        action(kPersonBreaks, "Let a person break", "SW14 off", Guide::Role::kOther));
  } else {
    group.actions.push_back(action(
        kMachineBreaks, scribe_.playing() ? "Let the machine finish" : "Let the machine break",
        "SW14 on", Guide::Role::kOther));
  }
  if (scribe_.playing()) {
    group.actions.push_back(action(kReset, "End this game", "RESET", Guide::Role::kRestart));
  }
  return group;
}

std::string Coach::explain(std::size_t guess) const {
  const auto [code, hint] = scribe_.view().clues[guess];
  if (hint == Rules{}.winning_hint()) return spell(code) + " is the code.";

  const GuessReview& review = scribe_.review(guess);
  std::string text = fmt::format("{}: {}. That leaves {}.", spell(code), describe(hint),
                                 count_of(review.possible_after, "code"));
  if (review.ruled_out_by && !scribe_.made_by_machine(guess)) {
    text +=
        fmt::format(" It did not fit hint {}, so it could not have won.", *review.ruled_out_by + 1);
  }
  if (review.threw_away_win_of) {
    // While the game goes on, naming the better guess could give the code away.
    text += " It threw away a certain win";
    if (!scribe_.playing())
      text += fmt::format(", which {} would have kept", spell(*review.threw_away_win_of));
    text += '.';
  }
  return text;
}

std::string hint_for(const View& view) {
  const Suggestion best = Breaker(view.rules, kOptimal).suggest(view.clues, view.guesses_left());
  if (best.possible == 1)
    return fmt::format("Guess {}: no other code fits the hints.", spell(best.guess));

  const std::string advice = fmt::format("Try {}. {} codes fit", spell(best.guess), best.possible);
  const int missed = best.missed.value_or(0);
  if (missed != 0) {
    return fmt::format("{}, and best play finds {} of them in time.", advice,
                       best.possible - missed);
  }
  return fmt::format("{}, and best play is sure to win, in {:.2f} more guesses on average.", advice,
                     best.total.value_or(0) / static_cast<double>(best.possible));
}

}  // namespace gamechip::mastermind
