// The one place that chooses a solver. Every solver is exact on whatever it is given, so the choice
// bears on time and memory alone. It goes by what is measured of the level:
//
//   other rules than plain keys and doors     analysis/
//   corridors                                 graph/: contract them, then A* from key to key
//   open ground                               reach: one fill says whether there is a solution;
//     few keys, doors hardly in the way       cells/landmarks: distances with the doors taken out
//     few letters, one walker                 cells/key_waves: a bit-parallel wave for each key set
//     keys everywhere                         cells/descent: A* straight for the exit
//     few keys and doors                      cells/landmarks: distances between them, then graph/
//
// Where the measures cannot tell, a solver that would be quick if it suits gets a trial under a
// cap on its work. What it proves before it gives up still counts towards the lower bound.
#include "maze/solve.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "fewest/budget.hpp"
#include "maze/analysis/shortest_win.hpp"
#include "maze/cells/descent.hpp"
#include "maze/cells/flood.hpp"
#include "maze/cells/goal.hpp"
#include "maze/cells/key_waves.hpp"
#include "maze/cells/landmarks.hpp"
#include "maze/census.hpp"
#include "maze/graph/solver.hpp"
#include "maze/reach.hpp"

namespace fewest::maze {
namespace {

/// With no more letters than this, a wave for every key set is affordable.
constexpr int few_letters = 10;
/// Each landmark costs a flood: of the whole grid when the doors are taken out, and otherwise of
/// the part that doors enclose.
constexpr std::size_t few_keys_and_exits = 96;
constexpr std::size_t few_landmarks = 2048;
/// A narrower grid leaves most of every block of bits empty.
constexpr std::uint32_t min_open_width = 4;
constexpr std::uint64_t descent_trial_states = 1U << 19;

/// What the choice goes by.
struct Measures {
  bool one_walker;
  /// Those that matter.
  int letters;
  std::size_t keys_and_exits = 0;

  Measures(const Level& level, const Census& census) : one_walker(level.starts.size() == 1) {
    const KeySet keys = cells::keys_that_matter(level, census);
    letters = std::popcount(keys);
    for (const Cell cell : census.key_cells) keys_and_exits += keys >> key_of(level.grid[cell]) & 1;
    if (level.goal != Goal::keys) keys_and_exits += census.exits.size();
  }

  bool suit_waves() const { return one_walker && letters <= few_letters; }
};

/// The answer of `solver`, unless it needs more than `max_states`, or more memory than there is.
std::optional<Solution> trial(Budget& budget, std::uint64_t max_states, const auto& solver) {
  Options options = budget.remaining();
  options.max_states = std::min(options.max_states, max_states);
  Budget allowance(options);
  Solution solution = solver(allowance);
  if (solution.outcome != Outcome::stopped) return solution;
  budget.prove(solution.length);
  if (solution.stop != Stop::states && solution.stop != Stop::bytes) budget.halt(solution.stop);
  if (budget.spend(allowance.progress().states)) return std::nullopt;
  return cells::unsolved(budget);
}

Solution solve_on_the_graph(const Level& level, const Census& census, Budget& budget) {
  Solution solution = graph::solve(level, census, budget.remaining());
  if (solution.outcome == Outcome::stopped) {
    solution.length = std::max(solution.length, budget.progress().lower_bound);
  }
  return solution;
}

Solution solve_open_ground(const Level& level, const Census& census, const Measures& measures,
                           Budget& budget) {
  const Reach reach = reach_of(level, census);
  if (!reach.solvable) return {Outcome::unsolvable};
  const cells::Terrain terrain(level, census, budget);
  if (budget.stopped()) return cells::unsolved(budget);

  const auto waves = [&](Budget& allowance) { return cells::search_key_waves(terrain, allowance); };
  const auto descent = [&](Budget& allowance) {
    return cells::search_by_descent(level, census, allowance);
  };
  // Waves are done soon where the goal is near, whatever lies beyond it.
  const auto trial_of_waves = [&](std::size_t floods_at_stake) -> std::optional<Solution> {
    if (!measures.one_walker) return std::nullopt;
    return trial(budget, floods_at_stake * cells::states_per_flood(terrain) / 32, waves);
  };
  const bool doors_are_incidental = 4 * reach.free_cells >= 3 * reach.cells.size();
  const bool waves_are_few =
      measures.one_walker && measures.letters <= (terrain.blocks().count() == 1 ? 6 : 2);

  if (doors_are_incidental && !waves_are_few) {
    if (measures.keys_and_exits <= few_keys_and_exits) {
      if (auto solution = trial_of_waves(measures.keys_and_exits)) return *solution;
      if (auto solution = cells::search_past_doors(terrain, reach, budget)) return *solution;
    } else if (!measures.suit_waves() && level.goal != Goal::keys) {
      if (auto solution = trial(budget, descent_trial_states, descent)) return *solution;
    }
  }
  if (measures.suit_waves()) return waves(budget);
  const std::size_t landmarks = measures.keys_and_exits + census.door_cells.size();
  if (landmarks <= few_landmarks) {
    if (auto solution = trial_of_waves(landmarks)) return *solution;
    return cells::search_landmarks(terrain, reach, budget);
  }
  return measures.one_walker ? waves(budget) : solve_on_the_graph(level, census, budget);
}

}  // namespace

Solution solve(const Level& level, const Options& options) {
  Budget budget(options);
  const Census census = census_of(level);
  if (!census.plain_rules) return analysis::shortest_win(level, options);
  const Grid& grid = level.grid;
  if (std::min(grid.rows(), grid.columns()) < min_open_width || graph::is_mostly_corridors(grid)) {
    return solve_on_the_graph(level, census, budget);
  }
  return solve_open_ground(level, census, Measures(level, census), budget);
}

}  // namespace fewest::maze
