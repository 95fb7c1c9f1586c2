// What the solvers of this folder have in common.
#pragma once

#include "fewest/budget.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// The keys, not held from the start, that lie in the grid and open a door or count for the goal.
inline KeySet keys_that_matter(const Level& level, const Census& census) {
  return (level.goal == Goal::exit ? census.keys & census.doors : census.keys) & ~level.held_keys();
}

/// Those that the goal itself asks for.
inline KeySet keys_of_the_goal(const Level& level, const Census& census) {
  return level.goal == Goal::exit ? 0 : keys_that_matter(level, census);
}

/// The keys to start a search with: those held, and those that make no difference to anything.
inline KeySet keys_at_start(const Level& level, const Census& census) {
  return level.held_keys() | ~(keys_that_matter(level, census) | census.doors);
}

/// The result of a search that has met no goal: it was either stopped or exhaustive.
inline Solution unsolved(const Budget& budget) {
  if (!budget.stopped()) return {Outcome::unsolvable};
  return {Outcome::stopped, budget.stop(), budget.progress().lower_bound};
}

}  // namespace fewest::maze::cells
