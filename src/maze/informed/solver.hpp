// The solver that takes any level, for those that mix their rules.
//
//   relax        levels that are easier, for the other solvers
//   space        the level for the general search in search/informed.hpp
//     heuristic    its lower bound, by the relaxed distances
#pragma once

#include <memory>

#include "maze/informed/space.hpp"
#include "maze/task/task.hpp"
#include "search/solver.hpp"

namespace fewest::maze::informed {

/// The general search. All that is passed by reference must outlive the solver.
std::unique_ptr<search::Solver> win_solver(const Rules& rules, Moves moves, Incumbent& incumbent,
                                           Budget& budget);

using SolverOfTask = std::unique_ptr<search::Solver> (*)(const Task&, Incumbent&, Budget&);

/// Solves a relaxed level by `solver_of`, which gives a lower bound, and often a route that wins
/// the level itself. If not, it looks for a win that keeps off the obstacles, and then puts the
/// obstacle that barred the route back, again and again. Null if the level has nothing to relax.
std::unique_ptr<search::Solver> relaxing_solver(const Rules& rules, SolverOfTask solver_of,
                                                Incumbent& incumbent, Budget& budget);

/// Both of these, side by side.
std::unique_ptr<search::Solver> mixed_rules_solver(const Rules& rules, SolverOfTask solver_of,
                                                   Incumbent& incumbent, Budget& budget);

}  // namespace fewest::maze::informed
