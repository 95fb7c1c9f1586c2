// From a maze with one start and some exits to a case of one judge's kind.
#pragma once

#include "judges/case.hpp"
#include "judges/maze_style.hpp"
#include "judges/random.hpp"

namespace fewest::judges {

/// Keeps as much of the draft's point as the style allows: an exit becomes the last key or a
/// document, a wall goes round, and so on. The result may yet be illegal.
Case fitted(Sketch draft, const MazeStyle& style, Random& random);

/// Sets a deadline that is just met, just missed, or far from either.
void draw_deadline(Case& one, Random& random);

}  // namespace fewest::judges
