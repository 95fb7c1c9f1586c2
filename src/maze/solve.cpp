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
#include "maze/cells/detours.hpp"
#include "maze/cells/doorways.hpp"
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
constexpr std::size_t few_letters = 10;
/// Each landmark costs a flood of the part of the grid that doors and doorways enclose. If these
/// add up to so many floods of the whole, they enclose little.
constexpr std::uint64_t max_survey_floods = 24;
constexpr std::size_t few_landmarks = 2048;
/// A narrower grid leaves most of every block of bits empty.
constexpr std::uint32_t min_open_width = 4;
constexpr std::uint64_t max_detours = 24;
constexpr std::uint64_t descent_trial_states = 1U << 19;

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

/// The choice for a solvable level of open ground.
class OpenGround {
 public:
  OpenGround(const cells::Terrain& terrain, const Reach& reach, Budget& budget)
      : terrain_(terrain), reach_(reach), budget_(budget) {
    const KeySet keys = cells::keys_that_matter(level_, census_);
    letters_ = std::popcount(keys);
    for (const Cell cell : census_.key_cells) key_cells_ += keys >> key_of(level_.grid[cell]) & 1U;
  }

  Solution solve() {
    if (one_walker_ && letters_ <= (is_small_ ? 4 : 2)) return waves(budget_);
    const bool doors_are_incidental = 4 * reach_.free_cells.size() >= 3 * reach_.cells.size();
    if (doors_are_incidental) {
      if (auto solution = has_few_targets() ? try_without_doors() : try_straight_for_the_exit())
        return *solution;
    }
    // Doors that enclose nothing would each cost a flood of everything.
    if (suits_waves() && (is_small_ || doors_are_incidental)) return waves(budget_);
    if (targets() + census_.door_cells.size() <= few_landmarks) {
      if (auto solution = try_landmarks()) return *solution;
    }
    return one_walker_ ? waves(budget_) : solve_on_the_graph(level_, census_, budget_);
  }

 private:
  bool suits_waves() const { return one_walker_ && letters_ <= few_letters; }
  std::size_t targets() const {
    return key_cells_ + (level_.goal == Goal::keys ? 0 : census_.exits.size());
  }
  bool has_few_targets() const { return targets() <= 3 * letters_ + (is_small_ ? 4 : 16); }

  Solution waves(Budget& budget) const { return cells::search_key_waves(terrain_, budget); }

  /// Waves are done soon where the goal is near, whatever lies beyond it.
  std::optional<Solution> try_for_a_near_goal() {
    if (!one_walker_ || is_small_) return std::nullopt;
    return trial(budget_, cells::states_per_flood(terrain_) / 8,
                 [&](Budget& allowance) { return waves(allowance); });
  }

  std::optional<Solution> try_without_doors() {
    if (auto solution = try_for_a_near_goal()) return solution;
    return cells::search_past_doors(terrain_, reach_, budget_);
  }

  /// For keys so many that they cost hardly a detour.
  std::optional<Solution> try_straight_for_the_exit() {
    if (is_small_ && cells::can_count_detours(level_, census_)) {
      return trial(budget_, max_detours * level_.grid.size(), [&](Budget& allowance) {
        return cells::search_by_detours(level_, census_, allowance);
      });
    }
    if (level_.goal == Goal::keys || suits_waves()) return std::nullopt;
    return trial(budget_, descent_trial_states, [&](Budget& allowance) {
      return cells::search_by_descent(level_, census_, allowance);
    });
  }

  std::optional<Solution> try_landmarks() {
    if (auto solution = try_for_a_near_goal()) return solution;
    const auto doorways = cells::find_doorways(level_.grid, reach_.cells, few_landmarks);
    const std::uint64_t cap = max_survey_floods * cells::states_per_flood(terrain_);
    auto solution = cells::search_landmarks(terrain_, reach_, doorways, cap, budget_);
    if (solution || suits_waves()) return solution;
    return cells::search_landmarks(terrain_, reach_, {}, unlimited, budget_);
  }

  const cells::Terrain& terrain_;
  const Reach& reach_;
  Budget& budget_;
  const Level& level_ = terrain_.level();
  const Census& census_ = terrain_.census();
  bool one_walker_ = level_.starts.size() == 1;
  /// Setting a solver up costs about as much as a flood.
  bool is_small_ = terrain_.blocks().count() <= 4;
  /// Of the keys that matter.
  std::size_t letters_ = 0;
  std::size_t key_cells_ = 0;
};

}  // namespace

Solution solve(const Level& level, const Options& options) {
  Budget budget(options);
  const Census census = census_of(level);
  if (!census.plain_rules) return analysis::shortest_win(level, options);
  const Grid& grid = level.grid;
  if (std::min(grid.rows(), grid.columns()) < min_open_width || graph::is_mostly_corridors(grid)) {
    return solve_on_the_graph(level, census, budget);
  }
  const Reach reach = reach_of(level, census);
  if (!reach.solvable) return {Outcome::unsolvable};
  const cells::Terrain terrain(level, census, budget);
  if (budget.stopped()) return cells::unsolved(budget);
  return OpenGround(terrain, reach, budget).solve();
}

}  // namespace fewest::maze
