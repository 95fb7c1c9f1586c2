// The one place that chooses a solver. Every solver is exact on whatever it is given, so the choice
// bears on time and memory alone. It goes by what is measured of the level:
//
//   more rules than reusable keys      analysis/shortest_win
//   corridors                          graph/solver      contracts them, then A* from key to key
//   open ground                        reach             one fill tells whether there is a solution
//     few keys, doors not in the way   cells/landmarks   distances as if there were no doors
//     keys everywhere, six letters     cells/detours     all key sets in one word a cell
//     keys everywhere, more letters    cells/descent     A* straight for the exit
//     rooms                            cells/landmarks   distances between doorways, keys and doors
//     anything else, one walker        cells/key_waves   a bit-parallel wave for each key set
//     anything else, several walkers   cells/horizon     graph/solver, near the starts first
//
// cells/landmarks leaves the order of the keys to graph/search, and takes its distances from the
// same flood as cells/key_waves. Where the measures cannot tell, a solver that is quick if it suits
// gets a trial, under a cap on its work. What it proves counts towards the lower bound.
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
#include "maze/cells/horizon.hpp"
#include "maze/cells/key_waves.hpp"
#include "maze/cells/landmarks.hpp"
#include "maze/census.hpp"
#include "maze/graph/solver.hpp"
#include "maze/reach.hpp"

namespace fewest::maze {
namespace {

/// With no more letters than this, a wave for every key set is affordable.
constexpr std::size_t few_letters = 10;
/// With more keys and exits than this, a search from each one to the next does not pay.
constexpr std::size_t many_targets = 256;
/// Each landmark costs a flood of what its neighbours enclose. The floods of a survey may add up to
/// so many of the whole grid.
constexpr std::size_t max_landmarks = 2048;
constexpr std::uint64_t max_survey_floods = 24;
/// The trials of cells/detours, in passes over the whole grid, and of cells/descent.
constexpr std::uint64_t max_passes = 24;
constexpr std::uint64_t max_descent_states = 1U << 19;

/// What the choice goes by.
struct Measures {
  Measures(const Level& level, const Census& census)
      : one_walker(level.starts.size() == 1),
        is_small(cells::Blocks(level.grid).count() <= 4),
        targets(level.goal == Goal::keys ? 0 : census.exits.size()) {
    const KeySet keys = cells::keys_that_matter(level, census);
    letters = std::popcount(keys);
    for (const Cell cell : census.key_cells) targets += keys >> key_of(level.grid[cell]) & 1U;
  }

  bool suit_waves() const { return one_walker && letters <= few_letters; }
  bool are_littered() const { return suit_waves() && targets > many_targets; }
  /// So few key sets that their waves are done before another solver has been set up.
  bool have_few_waves() const { return one_walker && letters <= (is_small ? 4 : 2); }
  bool have_few_targets() const { return targets <= 3 * letters + (is_small ? 4 : 16); }

  bool one_walker;
  bool is_small;
  /// Of the keys that matter; and their cells, with the exits.
  std::size_t letters = 0;
  std::size_t targets;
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

/// The choice for a level that is known to be solvable.
class Choice {
 public:
  Choice(const cells::Terrain& terrain, const Reach& reach, const Measures& measures,
         Budget& budget)
      : terrain_(terrain), reach_(reach), measures_(measures), budget_(budget) {}

  Solution solve() {
    if (measures_.have_few_waves()) return waves(budget_);
    if (auto solution = try_waves()) return *solution;
    const bool doors_shut_off_little = 4 * reach_.free_cells.size() >= 3 * reach_.cells.size();
    if (doors_shut_off_little) {
      if (auto solution = try_as_one_field()) return *solution;
    }
    if (!measures_.suit_waves() || !(measures_.is_small || doors_shut_off_little)) {
      if (auto solution = try_as_rooms()) return *solution;
    }
    return measures_.one_walker ? waves(budget_)
                                : cells::search_widening_horizons(level_, census_, budget_);
  }

 private:
  Solution waves(Budget& budget) const { return cells::search_key_waves(terrain_, budget); }

  /// Waves are done soon where the goal is near, or where keys are so many that one set soon
  /// overtakes all others.
  std::optional<Solution> try_waves() {
    if (!measures_.one_walker || measures_.is_small) return std::nullopt;
    const std::uint64_t flood = cells::states_per_flood(terrain_);
    return trial(budget_, measures_.are_littered() ? 4 * flood : flood / 8,
                 [&](Budget& allowance) { return waves(allowance); });
  }

  std::optional<Solution> try_as_one_field() {
    if (!measures_.have_few_targets()) {
      if (auto solution = try_straight_for_the_exit()) return solution;
      if (measures_.suit_waves() || measures_.is_small || measures_.targets > many_targets) {
        return std::nullopt;
      }
    }
    return cells::search_past_doors(terrain_, reach_, budget_);
  }

  std::optional<Solution> try_straight_for_the_exit() {
    if (cells::can_count_detours(level_, census_)) {
      return trial(budget_, max_passes * level_.grid.size(), [&](Budget& allowance) {
        return cells::search_by_detours(level_, census_, allowance);
      });
    }
    const bool has_better = measures_.one_walker ? measures_.suit_waves() : measures_.is_small;
    if (has_better || level_.goal == Goal::keys) return std::nullopt;
    return trial(budget_, max_descent_states, [&](Budget& allowance) {
      return cells::search_by_descent(level_, census_, allowance);
    });
  }

  std::optional<Solution> try_as_rooms() {
    const std::size_t most = std::min<std::size_t>(max_landmarks, level_.grid.size() / 32);
    if (measures_.targets + census_.door_cells.size() > most) return std::nullopt;
    const auto doorways = cells::find_doorways(level_.grid, reach_.cells, most);
    const std::uint64_t cap = max_survey_floods * cells::states_per_flood(terrain_);
    auto solution = cells::search_landmarks(terrain_, reach_, doorways, cap, budget_);
    if (solution || measures_.suit_waves()) return solution;
    return cells::search_landmarks(terrain_, reach_, {}, unlimited, budget_);
  }

  const cells::Terrain& terrain_;
  const Reach& reach_;
  const Measures& measures_;
  Budget& budget_;
  const Level& level_ = terrain_.level();
  const Census& census_ = terrain_.census();
};

}  // namespace

Solution solve(const Level& level, const Options& options) {
  Budget budget(options);
  const Census census = census_of(level);
  if (!census.plain_rules) return analysis::shortest_win(level, options);
  if (!budget.reserve(census.bytes())) return cells::unsolved(budget);
  const Measures measures(level, census);
  if (!measures.are_littered() && graph::is_mostly_corridors(level.grid)) {
    return graph::solve(level, census, budget.remaining());
  }
  if (!budget.reserve(bytes_to_find_reach(level.grid))) return cells::unsolved(budget);
  const Reach reach = reach_of(level, census);
  if (!reach.solvable) return {Outcome::unsolvable};
  const cells::Terrain terrain(level, census, budget);
  if (budget.stopped()) return cells::unsolved(budget);
  return Choice(terrain, reach, measures, budget).solve();
}

}  // namespace fewest::maze
