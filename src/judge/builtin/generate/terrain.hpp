// The parts from which mazes are made: walls, and doors that have to be opened in order.
#pragma once

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// A shape has at least two cells. A maze uses the first `letters` letters, as far as there is
/// room.
struct Shape {
  int rows;
  int columns;
  int letters;
};

/// Floor on which nothing may be put. It must be made '.' again before the grid is used.
inline constexpr char kept_clear = ',';

/// Corridors without a loop, grown from the first cell.
CharGrid tree_terrain(int rows, int columns, Random& random);

/// One corridor that climbs the diagonals in turn, and covers two cells in three.
CharGrid staircase_terrain(int rows, int columns);

/// Makes floor of about one wall in `one_in`.
void remove_walls(CharGrid& grid, int one_in, Random& random);

/// Puts `item` on a floor cell. False if there is none.
bool put_anywhere(CharGrid& grid, char item, Random& random);

/// A floor cell that the tree reaches, at a dead end where there is one. -1 if there is none.
int random_dead_end(const CharGrid& grid, const BfsTree& tree, Random& random);

/// Puts a door on the way to `target` and hides its key, puts the next door on the way to that key,
/// and so on for `count` letters from `first` or until there is no room. Each key can be reached
/// with all earlier doors shut, so whatever could be reached still can be.
void add_lock_chain(CharGrid& grid, int target, int first, int count, Random& random);

/// A maze of these parts in the standard notation, with one start and some exits. The families of
/// mazes take turns.
CharGrid random_draft(const CaseRequest& request);

}  // namespace fewest::judge
