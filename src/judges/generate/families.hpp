// Kinds of maze, each aimed at a kind of fault. All have one start and lead to exits; fit.hpp makes
// them a judge's own.
#pragma once

#include "judges/random.hpp"
#include "judges/sketch.hpp"

namespace fewest::judges {

/// Two cells at least. A family uses the first `letters` letters, as far as there is room.
struct Shape {
  int rows;
  int columns;
  int letters;
};

using Family = Sketch (*)(Shape, Random&);

/// Anything anywhere: repeated letters, doors without keys, many exits, often no way out.
Sketch scattered(Shape shape, Random& random);
/// Scattered, until there is a way out and the doors lengthen it, or patience ends.
Sketch scattered_with_a_point(Shape shape, Random& random);
/// Open floor with several keys, of which only some open the way: which to fetch, and in what
/// order?
Sketch choice_of_keys(Shape shape, Random& random);
/// Corridors without loops, with each key behind the next one's door.
Sketch locked_tree(Shape shape, Random& random);
/// The same with loops, spare keys and spare exits, so that a door may be only a short cut.
Sketch locked_loops(Shape shape, Random& random);
/// The longest route: keys at alternate ends of one corridor.
Sketch shuttle(Shape shape, Random& random);
/// The most states: every set of keys reaches every cell, and the exit is walled off.
Sketch sealed_field(Shape shape, Random& random);
/// The same, with the exit behind every door.
Sketch gated_field(Shape shape, Random& random);
/// The longest queue: a gated field, strewn with keys.
Sketch littered_field(Shape shape, Random& random);
/// The most shortest routes: corner to corner with nothing between.
Sketch empty_field(Shape shape, Random& random);
/// Half of the cells are exits.
Sketch field_of_exits(Shape shape, Random& random);

}  // namespace fewest::judges
