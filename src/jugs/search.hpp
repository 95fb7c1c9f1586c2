// The searches behind solve() and explore(). They expect a reduced puzzle: its capacities are
// positive and ascending, and share no factor with all of the starting amounts.
#pragma once

#include <cstdint>
#include <utility>

#include "fewest/cheapest_paths.hpp"
#include "fewest/dijkstra.hpp"
#include "jugs/explore.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs {

/// Two jugs with a tap take O(log capacity) time and constant memory, so they need no limits.
Solution solve_two_jugs(const Puzzle& puzzle, const Question& question);

/// These two choose between the bit-plane kernel and the searches below, which take one state at a
/// time.
Solution fewest_moves(const Puzzle& puzzle, const Goal& goal, const Options& options);
Exploration count_layers(const Puzzle& puzzle, const Options& options);

/// Whether all the amounts together take no more than 64 bits.
bool fits_in_a_word(const Puzzle& puzzle);

/// `ranked` is for a puzzle whose amounts fit in one word, and that a Ranking can number.
enum class Visited : std::uint8_t { hashed, ranked };

/// The fewest moves to the goal.
Solution search_moves(const Puzzle& puzzle, const Goal& goal, Visited visited,
                      const Options& options);

/// The water poured, and then the moves.
using WaterAndMoves = std::pair<Water, std::uint64_t>;

/// The best route of an engine problem that emits a Leg and its WaterAndMoves.
Solution search_cheapest(const auto& problem, bool counts_routes, const Options& options) {
  const Budget budget(options);
  const auto found = dijkstra(problem, options);
  if (!found.solved())
    return {found.outcome, found.stop, found.stop == Stop::none ? 0 : found.lower_bound};
  Solution solution{Outcome::solved, Stop::none, found.costs.second, found.costs.first};
  for (const auto& step : found.path) solution.route.push_back(step.move);
  if (!counts_routes) return solution;
  const PathCount counted = count_cheapest_paths(problem, budget.remaining());
  if (!counted.solved()) return {Outcome::stopped, counted.stop, found.lower_bound};
  solution.count = counted.count.to_string();
  return solution;
}

/// The answer to a question that minimises water.
Solution search_water(const Puzzle& puzzle, const Question& question, const Options& options);

/// How many routes have the fewest moves. It gives no route.
Solution count_routes(const Puzzle& puzzle, const Goal& goal, const Options& options);

Exploration search_layers(const Puzzle& puzzle, Visited visited, const Options& options);

}  // namespace fewest::jugs
