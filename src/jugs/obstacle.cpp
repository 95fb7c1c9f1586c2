#include "jugs/obstacle.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::jugs {
namespace {

using Kind = Obstacle::Kind;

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

std::optional<Obstacle> check_pattern(const Puzzle& puzzle, const Pattern& pattern, Amount unit) {
  Amount least = 0;
  Amount most = 0;
  bool all_partly_filled = true;
  for (std::size_t jug = 0; jug < puzzle.size(); ++jug) {
    const Amount capacity = puzzle.capacities[jug];
    const Amount wanted = pattern[jug].value_or(0);
    if (auto obstacle = check_amount(wanted, capacity, unit, jug)) return obstacle;
    least += wanted;
    most += pattern[jug].value_or(capacity);
    // A jug of no capacity takes part in no move.
    if (capacity > 0 && (wanted == 0 || wanted == capacity)) all_partly_filled = false;
  }
  if (auto obstacle = check_water(puzzle, least, most)) return obstacle;
  if (all_partly_filled) return Obstacle{Kind::no_jug_full_or_empty};
  return std::nullopt;
}

}  // namespace

std::optional<Obstacle> find_obstacle(const Puzzle& puzzle, const Goal& goal) {
  if (goal.is_met(puzzle.start)) return std::nullopt;
  const Amount unit = common_unit(puzzle);
  if (goal.kind == Goal::Kind::exactly) return check_pattern(puzzle, goal.pattern, unit);

  const Amount room = sum_of(puzzle.capacities);
  const Amount largest = *std::max_element(puzzle.capacities.begin(), puzzle.capacities.end());
  const bool in_one_jug = goal.kind == Goal::Kind::any;
  if (auto obstacle = check_amount(goal.amount, in_one_jug ? largest : room, unit)) return obstacle;
  return check_water(puzzle, goal.amount, in_one_jug ? room : goal.amount);
}

Amount common_unit(const Puzzle& puzzle) {
  Amount unit = 0;
  for (const Amount capacity : puzzle.capacities) unit = std::gcd(unit, capacity);
  for (const Amount held : puzzle.start) unit = std::gcd(unit, held);
  return unit;
}

}  // namespace fewest::jugs
