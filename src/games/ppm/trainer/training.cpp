#include "games/ppm/trainer/training.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "games/ppm/search.hpp"

namespace gamechip::ppm {
namespace {

struct Sample {
  Node node;
  float winning_chance = 0;
};

/// A row of weights for each number of points would learn noise, so those rows are all mixed from
/// a few, by these curves. In a race, the log-odds go nearly as the root of the points needed.
using Curves = std::array<float, 3>;
Curves curves_at(int points) {
  const float needed = static_cast<float>(kPointsLimit + 1 - points) / (kPointsLimit + 1);
  return {1, 2 * needed - 1, 3 * std::sqrt(needed) - 2};
}

/// The network in floating point, which can take small steps.
class Learner {
 public:
  explicit Learner(Random& random) {
    const auto scatter = [&](Row& row, double size) {
      for (float& weight : row) weight = static_cast<float>(size * (2 * random.fraction() - 1));
    };
    scatter(outputs_.front(), 0.5);
    outputs_.fill(outputs_.front());
    for (Row& row : rows_) scatter(row, 0.02);
    for (auto& rows : curve_rows_) {
      for (Row& row : rows) scatter(row, 0.3);
    }
  }

  /// One step of gradient descent on the cross-entropy.
  void learn(const Sample& sample, float rate) {
    const ActiveInputs all_inputs = active_inputs(sample.node);
    const auto inputs = std::span(all_inputs).subspan<kSides>();
    const std::array<int, kSides> points{sample.node.mine, sample.node.theirs};
    Row& output = outputs_[static_cast<int>(sample.node.hasty)];
    Row hidden{};
    for (int side = 0; side < kSides; ++side) add(hidden, points_row(side, points[side]), 1);
    for (const int input : inputs) add(hidden, rows_[input], 1);
    for (float& sum : hidden) sum = std::max(sum, 0.0F);
    const float log_odds = std::inner_product(hidden.begin(), hidden.end(), output.begin(), 0.0F);

    const float step = rate * (sample.winning_chance - logistic(log_odds));
    Row slope{};
    for (int unit = 0; unit < kHidden; ++unit) {
      slope[unit] = hidden[unit] > 0 ? output[unit] : 0.0F;
    }
    add(output, hidden, kSharedPace * step);
    for (int side = 0; side < kSides; ++side) {
      const Curves curves = curves_at(points[side]);
      for (std::size_t i = 0; i < curves.size(); ++i) {
        add(curve_rows_[side][i], slope, kSharedPace * step * curves[i]);
      }
    }
    for (const int input : inputs) {
      add(rows_[input], rows_[input], -kDecay * rate);
      add(rows_[input], slope, step);
    }
  }

  void round_into(Network& network) const {
    std::ranges::transform(outputs_, network.outputs.begin(), rounded);
    std::ranges::transform(rows_, network.rows.begin(), rounded);
    for (int side = 0; side < kSides; ++side) {
      for (int points = 0; points <= kPointsLimit; ++points) {
        network.rows[side * kGroupSizes[0] + points] = rounded(points_row(side, points));
      }
    }
  }

 private:
  static constexpr int kHidden = Network::kHidden;
  static constexpr int kSides = 2;
  /// For the weights that every sample moves.
  static constexpr float kSharedPace = 0.2F;
  /// Draws the rows of rare inputs towards 0.
  static constexpr float kDecay = 1e-4F;
  using Row = std::array<float, kHidden>;

  static void add(Row& sum, const Row& row, float times) {
    for (int unit = 0; unit < kHidden; ++unit) sum[unit] += times * row[unit];
  }

  Row points_row(int side, int points) const {
    const Curves curves = curves_at(points);
    Row row{};
    for (std::size_t i = 0; i < curves.size(); ++i) add(row, curve_rows_[side][i], curves[i]);
    return row;
  }

  static Network::Row rounded(const Row& row) {
    Network::Row result{};
    std::ranges::transform(row, result.begin(), [](float weight) {
      return static_cast<std::int16_t>(std::clamp<long>(
          std::lround(weight * Network::kUnit), -Network::kLargestWeight, Network::kLargestWeight));
    });
    return result;
  }

  std::array<Row, 3> outputs_{};
  std::array<std::array<Row, Curves().size()>, kSides> curve_rows_{};
  std::vector<Row> rows_ = std::vector<Row>(kInputs);
};

Outcome draw_outcome(const Node& node, int rd, Move move, Random& random) {
  Outcome drawn;
  double left = random.fraction();
  for_each_outcome(node, rd, move, [&](const Outcome& outcome) {
    drawn = outcome;
    left -= outcome.chance;
    return left >= 0;
  });
  return drawn;
}

/// The search's mean value over ten deals in which each digit comes once in each place. Such a
/// Latin hypercube is far less noisy than ten deals at random.
Sample sample_for(const Node& node, const Search<Network>& search, Random& random) {
  std::array<std::array<std::uint8_t, kInView>, 10> deals{};
  for (std::size_t place = 0; place < kInView; ++place) {
    for (std::size_t i = 0; i < deals.size(); ++i) {
      deals[i][place] = static_cast<std::uint8_t>(i);
      std::swap(deals[i][place], deals[random.below(i + 1)][place]);
    }
  }
  float sum = 0;
  for (const auto& digits : deals) sum += search.value_of(node, digits);
  return {node, (sum / deals.size() + 1) / 2};
}

/// Plays a game, with a sample for each move. Each side blunders at a rate of its own, so that the
/// samples take in lopsided games and the poor lines that a search must also judge.
void add_game(const Network& network, Random& random, std::vector<Sample>& samples) {
  constexpr std::array kBlunderRates{0.0, 0.05, 0.1, 0.3};
  constexpr std::array kCasts{Hasty::kNeither, Hasty::kNeither, Hasty::kNeither, Hasty::kMover,
                              Hasty::kOther};
  constexpr int kMostMoves = 200;
  const Search search(network);
  double mover_blunders = kBlunderRates[random.below(kBlunderRates.size())];
  double other_blunders = kBlunderRates[random.below(kBlunderRates.size())];

  const auto next_digit = [&] { return random.below<std::uint8_t>(10); };
  std::array digits{next_digit(), next_digit(), next_digit()};
  Node node{.hasty = kCasts[random.below(kCasts.size())]};
  for (int moves = 0; moves < kMostMoves; ++moves) {
    samples.push_back(sample_for(node, search, random));
    digits = {digits[1], digits[2], next_digit()};

    const bool blunders = random.fraction() < mover_blunders;
    const bool grabs = node.hasty == Hasty::kMover && random.fraction() < kHaste;
    Move move = kMoves[random.below(kMoves.size())];
    if (!blunders)
      move = grabs ? greedy({node.displays, digits}) : search.choose(node, digits).move;
    const Outcome outcome = draw_outcome(node, digits.front(), move, random);
    if (outcome.wins()) return;
    if (!outcome.moves_again) std::swap(mover_blunders, other_blunders);
    node = outcome.turned();
  }
}

double mean_squared_error(const Network& network, std::span<const Sample> samples) {
  double sum = 0;
  for (const Sample& sample : samples) {
    const double error = (network(sample.node) + 1) / 2 - sample.winning_chance;
    sum += error * error;
  }
  return sum / static_cast<double>(samples.size());
}

}  // namespace

std::unique_ptr<Network> train(const TrainingPlan& plan,
                               const std::function<void(int round, double error)>& report) {
  constexpr float kFirstRate = 0.08F;
  constexpr int kStepsPerSample = 30;
  Random random(plan.seed);
  Learner learner(random);
  auto network = std::make_unique<Network>();
  learner.round_into(*network);

  std::vector<Sample> samples;
  for (int round = 0; round < plan.rounds; ++round) {
    const std::size_t earlier = samples.size();
    while (samples.size() < earlier + plan.samples_per_round) add_game(*network, random, samples);
    report(round + 1, mean_squared_error(*network, std::span(samples).subspan(earlier)));

    // The older samples came from a weaker teacher.
    const auto recent = std::span(samples).subspan(earlier * 2 / 5);
    const float rate =
        kFirstRate * static_cast<float>(plan.rounds - round) / static_cast<float>(plan.rounds);
    for (int step = 0; step < kStepsPerSample * plan.samples_per_round; ++step) {
      learner.learn(recent[random.below(recent.size())], rate);
    }
    learner.round_into(*network);
  }
  return network;
}

std::string weights_source(const Network& network, const TrainingPlan& plan) {
  const auto list = [](std::span<const Network::Row> rows) {
    std::string text;
    for (const Network::Row& row : rows) text += fmt::format("{{{}}},\n", fmt::join(row, ","));
    return "{{\n" + text + "}},\n";
  };
  return fmt::format(
      "// Written by train_ppm from seed {}, in {} rounds of {} samples. Do not edit.\n"
      "// The members of Network, in network.hpp.\n{}{}",
      plan.seed, plan.rounds, plan.samples_per_round, list(network.outputs), list(network.rows));
}

}  // namespace gamechip::ppm
