// The solver for one walker who must collect many things.
//
//   targets            what must be collected, and what of it opens doors
//   distances          between those cells, for each set of door keys
//   problem            a travelling salesman's path, for each choice of the cells to visit
//   local_search       finds good tours
//   branch_and_bound   proves that there is none shorter, or finds it
//     subproblem         the edges that are left
//     tree_bound         Held and Karp's bound, which also eliminates edges
#pragma once

#include <cstddef>
#include <memory>

#include "maze/tour/problem.hpp"
#include "search/solver.hpp"

namespace fewest::maze::tour {

/// Any value gives the same length. Tests lower it, to leave the branch and bound more to find.
struct Tuning {
  std::size_t kicks_per_city = 5;
};

/// `targets` are those of the rules. It retires if there are too many choices of cells to visit, or
/// if one-ways leave it without a first tour. All that is passed by reference must outlive it.
std::unique_ptr<search::Solver> win_solver(const Rules& rules, Targets targets, Tuning tuning,
                                           Incumbent& incumbent, Budget& budget);

}  // namespace fewest::maze::tour
