#include "machines/mastermind/guide_writer.hpp"

#include <algorithm>

#include "machines/mastermind/driver.hpp"
#include "machines/mastermind/socket.hpp"
#include "support/text/text.hpp"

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

Guide GuideWriter::guide() const {
  Guide guide{.warning = warning(), .facts = facts()};
  if (!tracker_.playing()) {
    advise_start(guide);
  } else if (tracker_.machine_breaks()) {
    guide.prompt =
        fmt::format("The machine ({}) is breaking the code, a guess each second.", breaker_);
  } else if (tracker_.secret_on_switches()) {
    advise_hiding(guide);
  } else {
    advise_guess(guide);
  }
  guide.groups.push_back(other_actions());
  guide.reset = "RESET";
  for (std::size_t i = 0; i < tracker_.view().clues.size(); ++i) guide.log.push_back(explain(i));
  return guide;
}

void GuideWriter::advise_start(Guide& guide) const {
  guide.prompt = outcome();
  guide.entry = "1357";
  if (tracker_.machine_breaks()) {
    guide.prompt += "Give the machine a code to break: type it, or set SW11-SW0 and turn SW15 on.";
    guide.controls = {"SW15"};
  } else {
    guide.prompt +=
        "Press BTNU, and the chip draws a code for you to break. To set one for a friend, type it, "
        "or set SW11-SW0 and turn SW15 on.";
    guide.controls = {"BTNU", "SW15"};
    if (!tracker_.has_game()) guide.routine = kNewGame;
  }
  const Guide::Role role = tracker_.has_game() ? Guide::Role::kRestart : Guide::Role::kMove;
  guide.groups = {{"Next", 1, {action(kNewGame, "Break the chip's code", "BTNU", role)}}};
}

void GuideWriter::advise_guess(Guide& guide) const {
  guide.prompt = fmt::format(
      "Guess {} of {}: type four different digits from 1 to 7, or set them on SW11-SW0 and press "
      "BTNC.",
      tracker_.view().clues.size() + 1, kUsualGuesses);
  guide.controls = {"BTNC"};
  guide.entry = "1234";
  guide.can_hint = true;

  // The switches, if they hold a new guess; otherwise something to begin with.
  const Clues clues = tracker_.view().clues;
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
std::string GuideWriter::outcome() const {
  if (!tracker_.has_game()) return "";
  const std::size_t guesses = tracker_.view().clues.size();
  const std::string_view breaker = tracker_.made_by_machine(guesses - 1) ? "The machine" : "You";
  if (tracker_.result() == Result::kFirst) {
    return fmt::format("{} found {} on guess {}. ", breaker, spell(tracker_.secret()), guesses);
  }

  std::string text = fmt::format("{} lost: the code was {}. ", breaker, spell(tracker_.secret()));
  for (std::size_t i = guesses; i-- > 0;) {
    if (!tracker_.review(i).threw_away_win_of) continue;
    return text + fmt::format("Guess {} threw away the win. ", i + 1);
  }
  return text;
}

std::string GuideWriter::warning() const {
  const bool machine_to_guess = tracker_.playing() && tracker_.machine_breaks();
  if (tracker_.refused_as_invalid()) {
    const Code code = machine_to_guess ? from_octal(board_.chip().signal("machine_guess").read())
                                       : driver::read_switches(board_);
    const std::string fault = fault_of(code);
    if (fault.empty()) return "";
    return fmt::format("The chip refused {}: {}. It cost no turn.", spell(code), fault);
  }
  if (tracker_.refused()) {
    if (machine_to_guess) return "The machine is the breaker while SW14 is on.";
    return tracker_.playing() ? "A game is in progress, so its code cannot change. RESET ends it."
                              : "There is no code to guess yet.";
  }
  if (!tracker_.playing() && board_.read("SW15") == "on") {
    return "SW15 is still on. It stores a code only as it turns on.";
  }
  return "";
}

std::vector<Guide::Fact> GuideWriter::facts() const {
  const View& view = tracker_.view();
  std::vector<Guide::Fact> facts{
      {"Breaker", tracker_.machine_breaks() ? std::string(breaker_) : "you", tracker_.playing()}};
  if (!tracker_.has_game()) return facts;

  facts.push_back({"Guesses", fmt::format("{} of {}", view.clues.size(), view.guesses)});
  if (tracker_.playing()) {
    const std::size_t possible = view.clues.empty()
                                     ? view.rules.code_count()
                                     : tracker_.review(view.clues.size() - 1).possible_after;
    facts.push_back({"Codes that fit", std::to_string(possible)});
  }
  return facts;
}

Guide::ActionGroup GuideWriter::other_actions() const {
  Guide::ActionGroup group{"On the board", 2};
  if (!tracker_.view().clues.empty()) {
    group.actions.push_back(action(kEarlier, "Earlier guess", "BTNL", Guide::Role::kOther));
    group.actions.push_back(action(kLater, "Later guess", "BTNR", Guide::Role::kOther));
  }
  if (tracker_.machine_breaks()) {
    group.actions.push_back(
        action(kPersonBreaks, "Let a person break", "SW14 off", Guide::Role::kOther));
  } else {
    group.actions.push_back(action(
        kMachineBreaks, tracker_.playing() ? "Let the machine finish" : "Let the machine break",
        "SW14 on", Guide::Role::kOther));
  }
  if (tracker_.playing()) {
    group.actions.push_back(action(kReset, "End this game", "RESET", Guide::Role::kRestart));
  }
  return group;
}

std::string GuideWriter::explain(std::size_t guess) const {
  const auto [code, hint] = tracker_.view().clues[guess];
  if (hint == Rules{}.winning_hint()) return spell(code) + " is the code.";

  const GuessReview& review = tracker_.review(guess);
  std::string text = fmt::format("{}: {}. That leaves {}.", spell(code), describe(hint),
                                 count_of(review.possible_after, "code"));
  if (review.ruled_out_by && !tracker_.made_by_machine(guess)) {
    text +=
        fmt::format(" It did not fit hint {}, so it could not have won.", *review.ruled_out_by + 1);
  }
  if (review.threw_away_win_of) {
    // While the game goes on, naming the better guess could give the code away.
    text += " It threw away a certain win";
    if (!tracker_.playing())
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
