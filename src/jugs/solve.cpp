// What arithmetic settles before any search: goals that are out of reach, and a smaller puzzle.
#include "jugs/solve.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <optional>

#include "fewest/budget.hpp"
#include "jugs/search.hpp"

namespace fewest::jugs {
namespace {

using Kind = Obstacle::Kind;

/// The gcd of the capacities and the starting amounts, which divides every amount ever held.
Amount common_unit(const Puzzle& puzzle) {
  Amount unit = 0;
  for (const Amount capacity : puzzle.capacities) unit = std::gcd(unit, capacity);
  for (const Amount held : puzzle.start) unit = std::gcd(unit, held);
  return unit;
}

std::optional<Obstacle> check_amount(Amount wanted, Amount capacity, Amount unit,
                                     std::size_t jug = 0) {
  if (wanted > capacity) return Obstacle{Kind::too_much, wanted, capacity, jug};
  if (wanted > 0 && wanted % unit != 0) return Obstacle{Kind::not_a_multiple, wanted, unit, jug};
  return std::nullopt;
}

/// The goal's states hold from `least` to `most` in all.
std::optional<Obstacle> check_water(const Puzzle& puzzle, Amount least, Amount most) {
  if (puzzle.tap) return std::nullopt;
  const Amount water = sum_of(puzzle.start);
  if (water < least) return Obstacle{Kind::too_little_water, least, water};
  if (water > most) return Obstacle{Kind::too_much_water, most, water};
  return std::nullopt;
}

std::optional<Obstacle> check_amounts(const Puzzle& puzzle, const WantedAmounts& amounts,
                                      Amount unit) {
  Amount least = 0;
  Amount most = 0;
  bool all_partly_filled = true;
  for (std::size_t jug = 0; jug < puzzle.size(); ++jug) {
    const Amount capacity = puzzle.capacities[jug];
    const Amount wanted = amounts[jug].value_or(0);
    if (auto obstacle = check_amount(wanted, capacity, unit, jug)) return obstacle;
    least += wanted;
    most += amounts[jug].value_or(capacity);
    // A jug of no capacity takes part in no move.
    if (capacity > 0 && (wanted == 0 || wanted == capacity)) all_partly_filled = false;
  }
  if (auto obstacle = check_water(puzzle, least, most)) return obstacle;
  if (all_partly_filled) return Obstacle{Kind::no_jug_full_or_empty};
  return std::nullopt;
}

/// What rules out, by arithmetic alone, a goal that the start does not meet.
std::optional<Obstacle> find_obstacle(const Puzzle& puzzle, const Goal& goal) {
  const Amount unit = common_unit(puzzle);
  if (goal.kind == Goal::Kind::exactly) return check_amounts(puzzle, goal.amounts, unit);

  const Amount room = sum_of(puzzle.capacities);
  const Amount largest = *std::max_element(puzzle.capacities.begin(), puzzle.capacities.end());
  const bool in_one_jug = goal.kind == Goal::Kind::any;
  if (auto obstacle = check_amount(goal.amount, in_one_jug ? largest : room, unit)) return obstacle;
  return check_water(puzzle, goal.amount, in_one_jug ? room : goal.amount);
}

/// The smallest puzzle that has the same answers. It drops the jugs of no capacity, divides all
/// amounts by their common unit and puts the jugs in ascending order.
struct Reduction {
  explicit Reduction(const Puzzle& original) : unit(common_unit(original)) {
    for (std::size_t jug = 0; jug < original.size(); ++jug) {
      if (original.capacities[jug] > 0) origins.push_back(jug);
    }
    std::sort(origins.begin(), origins.end(), [&](std::size_t one, std::size_t other) {
      return std::pair(original.capacities[one], one) <
             std::pair(original.capacities[other], other);
    });
    puzzle.tap = original.tap;
    for (const std::size_t jug : origins) {
      puzzle.capacities.push_back(original.capacities[jug] / unit);
      puzzle.start.push_back(original.start[jug] / unit);
    }
  }

  /// For a goal that the start does not meet, and that has no obstacle.
  Goal reduce(const Goal& goal) const {
    Goal reduced{goal.kind, goal.amount / unit, {}};
    if (goal.kind != Goal::Kind::exactly) return reduced;
    for (const std::size_t jug : origins) {
      auto& wanted = reduced.amounts.emplace_back(goal.amounts[jug]);
      if (wanted) *wanted /= unit;
    }
    return reduced;
  }

  /// From the reduced puzzle's solution to the original's.
  void restore(Solution& solution, Minimize minimize) const {
    for (Leg& leg : solution.route) leg.move = leg.move.renumbered(origins);
    solution.water = solution.water * unit;
    if (solution.outcome == Outcome::stopped && minimize == Minimize::water) {
      const Water bound = std::min<Water>(Water{solution.length} * unit, unlimited);
      solution.length = static_cast<std::uint64_t>(bound);
    }
  }

  Amount unit;
  /// For each jug of the reduced puzzle, its number in the original.
  std::vector<std::size_t> origins;
  Puzzle puzzle{Amounts{}};
};

Solution solve_reduced(const Puzzle& puzzle, const Question& question, const Options& options) {
  if (puzzle.size() == 2 && puzzle.tap) return solve_two_jugs(puzzle, question);
  if (question.minimize == Minimize::water) return search_water(puzzle, question, options);
  const Budget budget(options);
  Solution solution = fewest_moves(puzzle, question.goal, options);
  if (!question.count || solution.outcome != Outcome::solved) return solution;
  const Solution counted = count_routes(puzzle, question.goal, budget.remaining());
  if (counted.outcome == Outcome::stopped) return {Outcome::stopped, counted.stop, solution.length};
  solution.count = counted.count;
  return solution;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Question& question, const Options& options) {
  assert(puzzle.size() <= max_jugs && puzzle.start.size() == puzzle.size());
  assert(question.goal.kind != Goal::Kind::exactly ||
         question.goal.amounts.size() == puzzle.size());
  if (question.goal.is_met(puzzle.start)) {
    return {.outcome = Outcome::solved, .count = question.count ? "1" : ""};
  }
  if (const auto obstacle = find_obstacle(puzzle, question.goal)) return {.obstacle = *obstacle};
  const Reduction reduction(puzzle);
  const Question reduced{reduction.reduce(question.goal), question.minimize, question.count};
  Solution solution = solve_reduced(reduction.puzzle, reduced, options);
  reduction.restore(solution, question.minimize);
  return solution;
}

Exploration explore(const Puzzle& puzzle, const Options& options) {
  assert(puzzle.size() <= max_jugs && puzzle.start.size() == puzzle.size());
  return count_layers(Reduction(puzzle).puzzle, options);
}

}  // namespace fewest::jugs
