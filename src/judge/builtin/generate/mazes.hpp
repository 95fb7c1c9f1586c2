// Maze cases for any style.
#pragma once

#include <vector>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// Makes a maze with one start and some exits a case of this style, and keeps as much of its point
/// as that allows: an exit becomes the last key or a document, a wall goes round, and so on. The
/// result may yet be illegal.
Case fit_to_style(CharGrid draft, const MazeStyle& style, Random& random);

/// Sets a deadline that is just met, just missed, or far from either.
void set_random_deadline(Case& test, Random& random);

/// The smallest mazes that tell a right search from each way of getting it wrong, in every
/// orientation and with changing letters. Some may be illegal in the style.
std::vector<Case> corner_mazes(const MazeStyle& style, Random& random);

Case random_maze(const MazeStyle& style, const CaseRequest& request);

/// Four quadrants of corridors that meet in an open 3×3 round the start, as in Advent of Code.
/// Large ones have no other loop and keys that come in a few chains, so they are no harder than its
/// own.
Case random_vault(const MazeStyle& style, const CaseRequest& request);

}  // namespace fewest::judge
