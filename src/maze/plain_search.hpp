// The engine's breadth-first search of the Rules themselves. It takes any level, and is the
// reference for every other solver.
#pragma once

#include <cstdint>
#include <memory>

#include "maze/model/rules.hpp"
#include "search/solver.hpp"

namespace fewest::maze {

/// A search that goes `while_it_may_win` waits whenever its frontier shows that it needs more steps
/// to reach the incumbent's lower bound than it has been given.
enum class Pace : std::uint8_t { always, while_it_may_win };

/// The arguments must outlive the solver.
std::unique_ptr<search::Solver> plain_solver(const Rules& rules, Pace pace, Incumbent& incumbent,
                                             Budget& budget);

Solution plain_search(const Level& level, const Options& options = {});

}  // namespace fewest::maze
