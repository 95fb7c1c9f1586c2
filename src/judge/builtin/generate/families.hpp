// Kinds of maze, each aimed at a kind of fault. All have one start and lead to exits; fitted()
// makes them a judge's own.
#pragma once

#include "judge/builtin/char_grid.hpp"
#include "judge/builtin/random.hpp"

namespace fewest::judge {

/// A shape has at least two cells. A family uses the first `letters` letters, as far as there is
/// room.
struct Shape {
  int rows;
  int columns;
  int letters;
};

using Family = CharGrid (*)(Shape, Random&);

/// Anything anywhere: repeated letters, doors without keys, many exits, often no way out.
CharGrid scattered(Shape shape, Random& random);
/// Scattered, until there is a way out and the doors lengthen it, or enough have been tried.
CharGrid scattered_with_needed_keys(Shape shape, Random& random);
/// Open floor with several keys, of which only some open the way: which to fetch, and in what
/// order?
CharGrid choice_of_keys(Shape shape, Random& random);
/// Corridors without loops, with each key behind the next one's door.
CharGrid locked_tree(Shape shape, Random& random);
/// The same with loops, spare keys and spare exits, so that a door may be only a short cut.
CharGrid locked_loops(Shape shape, Random& random);
/// The longest route: keys at alternate ends of one corridor.
CharGrid shuttle(Shape shape, Random& random);
/// The most states: every set of keys reaches every cell, and the exit is walled off.
CharGrid sealed_field(Shape shape, Random& random);
/// The same, with the exit behind every door.
CharGrid gated_field(Shape shape, Random& random);
/// The longest queue: a gated field, strewn with keys.
CharGrid littered_field(Shape shape, Random& random);
/// The most shortest routes: corner to corner with nothing between.
CharGrid empty_field(Shape shape, Random& random);
/// Half of the cells are exits.
CharGrid field_of_exits(Shape shape, Random& random);

}  // namespace fewest::judge
