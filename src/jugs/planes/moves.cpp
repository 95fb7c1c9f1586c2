#include "jugs/planes/moves.hpp"

#include <algorithm>
#include <initializer_list>

namespace fewest::jugs::planes {
namespace {

/// Cleared room for a bit for each line of the box along `axis`, and `slabs` words on the bit axis.
View lines_along(const Face& face, const Box& box, std::size_t axis, Word* scratch,
                 std::size_t slabs = 1) {
  View lines{.words = scratch, .bit_axis = face.layout.bit_axis};
  const std::size_t words = lay_out(lines, box, 1U << axis);
  lines.word_stride = slabs == 1 ? 0 : words;
  std::fill_n(scratch, words * slabs, 0);
  return lines;
}

/// The same for the diagonals of two axes, which are known by the sum of their two amounts.
View diagonals_of(const Face& face, Box box, std::size_t axis, std::size_t other, Word* scratch) {
  box.high[other] += box.high[axis];
  View lines = lines_along(face, box, axis, scratch);
  lines.stride[axis] = lines.stride[other];
  return lines;
}

}  // namespace

void Moves::cross(const Slab& slab) const {
  const Face& face = faces.all()[slab.face];
  const Box box = faces.box_of(slab);
  const bool is_empty = face.held == 0;
  const Coordinate own = faces.capacity(face.jug);
  const View to = face.in(next);
  const View opposite = (is_empty ? faces.full(face.jug) : faces.empty(face.jug)).in(frontier);
  copy(vectors, to, opposite, box);
  for (std::size_t other = 0; other < faces.jugs(); ++other) {
    if (other == face.jug) continue;
    const Coordinate its = faces.capacity(other);
    if (is_empty) {
      // The other jug now has it all. Before, this one had it all, or was full.
      const View before = faces.empty(other).in(frontier).swapped(face.jug, other);
      copy(vectors, to, before, box.within(other, 0, own));
      copy(vectors, to, opposite.shifted(other, -own), box.within(other, own + 1, its));
    } else {
      // The other jug has filled this one. Before, it was full, or this one was empty.
      const View before = faces.full(other).in(frontier).swapped(face.jug, other);
      copy(vectors, to, before.shifted(other, own - its), box.within(other, its - own, its));
      copy(vectors, to, opposite.shifted(other, own), box.within(other, 0, its - own - 1));
    }
  }
}

void Moves::fold(const Slab& slab) const {
  const Face& face = faces.all()[slab.face];
  const Box box = faces.box_of(slab);
  const auto fold_along = [&](const View& lines, std::initializer_list<std::size_t> axes) {
    copy(vectors, lines, face.in(frontier), box);
    for (const std::size_t axis : axes) {
      for (const Coordinate end : {box.low[axis], box.high[axis]}) {
        copy(vectors, face.in(next), lines, box.at(axis, end));
      }
    }
  };
  Word* const room = scratch + slab.scratch;
  for (std::size_t axis = 0; axis < faces.jugs(); ++axis) {
    if (face.layout.stride[axis] == 0) continue;
    fold_along(lines_along(face, box, axis, room), {axis});
    for (std::size_t other = axis + 1; other < faces.jugs(); ++other) {
      if (face.layout.stride[other] == 0) continue;
      fold_along(diagonals_of(face, box, axis, other, room), {axis, other});
    }
  }
}

void Moves::fold(const Face& face) const {
  const Box& box = face.box;
  const View from = face.in(frontier);
  const View to = face.in(next);
  const std::size_t bit_axis = face.layout.bit_axis;
  const Coordinate top = box.high[bit_axis];
  for (const Coordinate end : {Coordinate{0}, top}) fold_bits(vectors, to, end, from, box);
  for (std::size_t axis = 0; axis < faces.jugs(); ++axis) {
    if (face.layout.stride[axis] == 0) continue;
    const auto words = static_cast<std::size_t>(top / 64 + box.high[axis] / 64 + 2);
    const View lines =
        lines_along(face, box, axis, scratch + faces.slabs()[face.first_slab].scratch, words);
    fold_into_bits(vectors, lines, axis, from, box);
    for (const Coordinate end : {Coordinate{0}, box.high[axis]}) {
      copy(vectors, to, lines.shifted(bit_axis, end), box.at(axis, end));
    }
    for (const Coordinate end : {Coordinate{0}, top}) {
      copy(vectors, to, lines.shifted(bit_axis, end).swapped(axis, bit_axis),
           box.at(bit_axis, end));
    }
  }
}

void Moves::share_edges(const Slab& slab) const {
  const Face& face = faces.all()[slab.face];
  const Box box = faces.box_of(slab);
  for (const Face& other : faces.all()) {
    if (other.jug != face.jug)
      copy(vectors, face.in(frontier), other.in(next), box.at(other.jug, other.held));
  }
}

}  // namespace fewest::jugs::planes
