// All the moves from a set of states, as shifts and folds of its plane.
//
// A move slides a state along a line as far as the box allows: along an axis for a fill or an
// emptying, and along the diagonal of two axes for a pour. So the successors of a set are the two
// ends of each line that meets it. For a face there are two kinds of line.
//
// One that moves the face's own jug crosses the box, and its other end is on another face. Those
// ends are a copy of part of that face: shifted, or with two axes exchanged.
//
// One that does not lies within the face. The face is folded along it to a bit for each line, and
// those bits are copied to the face's edges. The faces that share these edges then copy them too.
#pragma once

#include "jugs/planes/faces.hpp"

namespace fewest::jugs::planes {

/// Each function writes only to the slab or face that it is given, so threads can share the work.
struct Moves {
  /// Adds to `next` the ends of the lines that cross the box.
  void cross(const Slab& slab) const;
  /// Adds to `next` the ends of the lines within the face that keep to a slab.
  void fold(const Slab& slab) const;
  /// Adds to `next` the ends of those that run along the face's bit axis.
  void fold(const Face& face) const;
  /// Adds to `frontier` what the other faces of `next` have on the slab's edges.
  void share_edges(const Slab& slab) const;

  const Faces& faces;
  Vectors vectors;
  Word* frontier;
  Word* next;
  Word* scratch;
};

}  // namespace fewest::jugs::planes
