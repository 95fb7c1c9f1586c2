// Two jugs of positive capacity, with a tap, need no search of their states.
#pragma once

#include "jugs/explore.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs {

/// O(log capacity) time and constant memory, so it needs no limits.
Solution solve_two_jugs(const Puzzle& puzzle, const Question& question);

/// Time and memory go only on the list of layers.
Exploration explore_two_jugs(const Puzzle& puzzle, const Options& options);

}  // namespace fewest::jugs
