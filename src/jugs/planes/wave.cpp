#include "jugs/planes/wave.hpp"

#include <atomic>

namespace fewest::jugs::planes {
namespace {

/// A smaller plane is swept sooner than a thread is woken.
constexpr std::size_t words_worth_threads = 1 << 15;

}  // namespace

Wave::Wave(const Puzzle& puzzle, const Faces& faces, Vectors vectors, Budget& budget)
    : puzzle_(puzzle),
      faces_(faces),
      budget_(budget),
      team_(faces.plane_words() < words_worth_threads ? 1 : budget.options().threads),
      memory_(std::uint64_t{3} * faces.plane_words() + faces.scratch_words(), budget),
      moves_{faces, vectors} {
  if (memory_.empty()) return;
  moves_.frontier = memory_.begin();
  moves_.next = moves_.frontier + faces.plane_words();
  visited_ = moves_.next + faces.plane_words();
  moves_.scratch = visited_ + faces.plane_words();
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
    if (const auto address = faces_.address_of(face, held))
      moves_.next[address->word] |= address->bit;
  }
}

void Wave::expand() {
  for_each(faces_.slabs(), [&](const Slab& slab) {
    moves_.cross(slab);
    if (edges_left()) moves_.fold(slab);
  });
  if (edges_left()) for_each(faces_.all(), [&](const Face& face) { moves_.fold(face); });
}

std::uint64_t Wave::take_frontier() {
  std::atomic<std::uint64_t> bits = 0;
  std::atomic<std::uint64_t> repeats = 0;
  for_each(faces_.slabs(), [&](const Slab& slab) {
    if (edges_left()) moves_.share_edges(slab);
    bits += harvest(moves_.vectors, moves_.next + slab.begin, moves_.frontier + slab.begin,
                    visited_ + slab.begin, slab.size);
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
      repeats += count(moves_.vectors, face.in(moves_.frontier), box.at(jug, end));
    }
    box = box.within(jug, 1, faces_.capacity(jug) - 1);
  }
  return repeats;
}

}  // namespace fewest::jugs::planes
