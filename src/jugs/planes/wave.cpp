// All the moves from a set of states are shifts and folds of its plane.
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
#include "jugs/planes/wave.hpp"

#include <algorithm>
#include <atomic>
#include <initializer_list>

namespace fewest::jugs::planes {
namespace {

/// A smaller plane is swept sooner than a thread is woken.
constexpr std::size_t words_worth_threads = 1 << 15;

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

Wave::Wave(const Puzzle& puzzle, Vectors vectors, Budget& budget)
    : puzzle_(puzzle),
      faces_(puzzle.capacities),
      budget_(budget),
      team_(faces_.plane_words() < words_worth_threads ? 1 : budget.options().threads),
      memory_(std::uint64_t{3} * faces_.plane_words() + faces_.scratch_words(), budget),
      vectors_(vectors) {
  if (memory_.empty()) return;
  frontier_ = memory_.begin();
  next_ = frontier_ + faces_.plane_words();
  visited_ = next_ + faces_.plane_words();
  scratch_ = visited_ + faces_.plane_words();
}

std::uint64_t Wave::advance() {
  if (budget_.stopped()) return 0;
  // The start may lie on no face, so it is counted, and its moves are made, one by one.
  const Holding start = holding_of(puzzle_.start);
  if (layers_ == 0) {
    reach(start);
  } else if (layers_ == 1) {
    Rules{puzzle_, Goal{}}.successors(start, [&](Move, const Holding& held) { reach(held); });
  } else {
    expand();
  }
  const std::uint64_t on_faces = take_frontier();
  const std::uint64_t states = layers_++ == 0 ? 1 : on_faces;
  return budget_.spend(states) ? states : 0;
}

void Wave::reach(const Holding& held) {
  for (const Face& face : faces_.all()) {
    if (const auto address = faces_.address_of(face, held)) next_[address->word] |= address->bit;
  }
}

void Wave::expand() {
  for_each(faces_.slabs(), [&](const Slab& slab) {
    cross(slab);
    if (edges_left()) fold(slab);
  });
  if (edges_left()) for_each(faces_.all(), [&](const Face& face) { fold(face); });
}

std::uint64_t Wave::take_frontier() {
  std::atomic<std::uint64_t> bits = 0;
  std::atomic<std::uint64_t> repeats = 0;
  for_each(faces_.slabs(), [&](const Slab& slab) {
    if (edges_left()) share_edges(slab);
    bits += harvest(vectors_, next_ + slab.begin, frontier_ + slab.begin, visited_ + slab.begin,
                    slab.size);
    if (edges_left()) repeats += repeats_in(slab);
  });
  repeats_ += repeats;
  return bits - repeats;
}

std::uint64_t Wave::repeats_in(const Slab& slab) const {
  const Face& face = faces_.all()[slab.face];
  Box box = faces_.box_of(slab);
  std::uint64_t repeats = 0;
  for (std::size_t jug = 0; jug < face.jug; ++jug) {
    for (const Coordinate end : {Coordinate{0}, faces_.capacity(jug)}) {
      repeats += count(vectors_, face.in(frontier_), box.at(jug, end));
    }
    box = box.within(jug, 1, faces_.capacity(jug) - 1);
  }
  return repeats;
}

void Wave::cross(const Slab& slab) const {
  const Face& face = faces_.all()[slab.face];
  const Box box = faces_.box_of(slab);
  const bool is_empty = face.held == 0;
  const Coordinate own = faces_.capacity(face.jug);
  const View to = face.in(next_);
  const View opposite = (is_empty ? faces_.full(face.jug) : faces_.empty(face.jug)).in(frontier_);
  copy(vectors_, to, opposite, box);
  for (std::size_t other = 0; other < faces_.jugs(); ++other) {
    if (other == face.jug) continue;
    const Coordinate its = faces_.capacity(other);
    if (is_empty) {
      // The other jug now has it all. Before, this one had it all, or was full.
      const View before = faces_.empty(other).in(frontier_).swapped(face.jug, other);
      copy(vectors_, to, before, box.within(other, 0, own));
      copy(vectors_, to, opposite.shifted(other, -own), box.within(other, own + 1, its));
    } else {
      // The other jug has filled this one. Before, it was full, or this one was empty.
      const View before = faces_.full(other).in(frontier_).swapped(face.jug, other);
      copy(vectors_, to, before.shifted(other, own - its), box.within(other, its - own, its));
      copy(vectors_, to, opposite.shifted(other, own), box.within(other, 0, its - own - 1));
    }
  }
}

void Wave::fold(const Slab& slab) const {
  const Face& face = faces_.all()[slab.face];
  const Box box = faces_.box_of(slab);
  const auto fold_along = [&](const View& lines, std::initializer_list<std::size_t> axes) {
    copy(vectors_, lines, face.in(frontier_), box);
    for (const std::size_t axis : axes) {
      for (const Coordinate end : {box.low[axis], box.high[axis]}) {
        copy(vectors_, face.in(next_), lines, box.at(axis, end));
      }
    }
  };
  Word* const room = scratch_ + slab.scratch;
  for (std::size_t axis = 0; axis < faces_.jugs(); ++axis) {
    if (face.layout.stride[axis] == 0) continue;
    fold_along(lines_along(face, box, axis, room), {axis});
    for (std::size_t other = axis + 1; other < faces_.jugs(); ++other) {
      if (face.layout.stride[other] == 0) continue;
      fold_along(diagonals_of(face, box, axis, other, room), {axis, other});
    }
  }
}

void Wave::fold(const Face& face) const {
  const Box& box = face.box;
  const View from = face.in(frontier_);
  const View to = face.in(next_);
  const std::size_t bit_axis = face.layout.bit_axis;
  const Coordinate top = box.high[bit_axis];
  for (const Coordinate end : {Coordinate{0}, top}) fold_bits(vectors_, to, end, from, box);
  for (std::size_t axis = 0; axis < faces_.jugs(); ++axis) {
    if (face.layout.stride[axis] == 0) continue;
    const auto words = static_cast<std::size_t>(top / 64 + box.high[axis] / 64 + 2);
    const View lines =
        lines_along(face, box, axis, scratch_ + faces_.slabs()[face.first_slab].scratch, words);
    fold_into_bits(vectors_, lines, axis, from, box);
    for (const Coordinate end : {Coordinate{0}, box.high[axis]}) {
      copy(vectors_, to, lines.shifted(bit_axis, end), box.at(axis, end));
    }
    for (const Coordinate end : {Coordinate{0}, top}) {
      copy(vectors_, to, lines.shifted(bit_axis, end).swapped(axis, bit_axis),
           box.at(bit_axis, end));
    }
  }
}

void Wave::share_edges(const Slab& slab) const {
  const Face& face = faces_.all()[slab.face];
  const Box box = faces_.box_of(slab);
  for (const Face& other : faces_.all()) {
    if (other.jug != face.jug)
      copy(vectors_, face.in(frontier_), other.in(next_), box.at(other.jug, other.held));
  }
}

}  // namespace fewest::jugs::planes
