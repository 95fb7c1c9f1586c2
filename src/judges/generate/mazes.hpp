// Maze cases for any style.
#pragma once

#include <vector>

#include "judges/problem.hpp"

namespace fewest::judges {

/// The smallest mazes that tell a right search from each way of getting it wrong, in every
/// orientation and with changing letters. Some may be illegal in the style.
std::vector<Case> corner_mazes(const MazeStyle& style, Random& random);

Case random_maze(const MazeStyle& style, const Draw& draw);

/// Four quadrants of corridors that meet in an open 3×3 round the start, as in Advent of Code.
/// Large ones have no other loop and keys that come in a few chains, so they are no harder than its
/// own.
Case random_vault(const MazeStyle& style, const Draw& draw);

}  // namespace fewest::judges
