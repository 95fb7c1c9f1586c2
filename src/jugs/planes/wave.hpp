// Breadth-first search on three planes, a whole layer at a time.
//
// A layer has three phases. In each, threads take slabs or faces, write only to what they took,
// and read only planes that nobody writes. So there are no atomics, and the planes are the same for
// every number of threads. No plane is ever cleared: what is left in one has been visited, and
// drops out when the next frontier is taken.
#pragma once

#include <cstdint>
#include <vector>

#include "fewest/budget.hpp"
#include "fewest/team.hpp"
#include "fewest/zeroed_array.hpp"
#include "jugs/planes/faces.hpp"

namespace fewest::jugs::planes {

using Plane = ZeroedArray<Word>;

class Wave {
 public:
  /// The arguments must outlive it. The first layer is the start alone.
  Wave(const Puzzle& puzzle, Vectors vectors, Budget& budget);

  /// Finds the next layer and gives its size: 0 where there is none, or the budget stopped it.
  std::uint64_t advance();

  const Word* frontier() const { return frontier_; }
  const Word* visited() const { return visited_; }
  const Faces& faces() const { return faces_; }
  Vectors vectors() const { return vectors_; }

  /// Calls `work(item)` for each, on the search's threads, unless the budget stops.
  template <class Item>
  void for_each(const std::vector<Item>& items, const auto& work) {
    team_.for_each(items.size(), [&](std::uint64_t index, unsigned member) {
      if (member == 0 ? budget_.poll() : !budget_.stopped()) work(items[index]);
    });
  }

 private:
  void reach(const Holding& held);
  void expand();
  /// Adds to `next_` the ends of the lines that cross the box.
  void cross(const Slab& slab) const;
  /// Adds to `next_` the ends of the lines within the face that keep to a slab.
  void fold(const Slab& slab) const;
  /// Adds to `next_` the ends of those that run along the face's bit axis.
  void fold(const Face& face) const;
  /// Adds to `frontier_` what the other faces of `next_` have on the slab's edges.
  void share_edges(const Slab& slab) const;
  std::uint64_t take_frontier();
  std::uint64_t repeats_in(const Slab& slab) const;
  /// Lines within a face end on its edges, so they matter only until all of those are visited.
  bool edges_left() const { return repeats_ < faces_.repeats(); }

  const Puzzle& puzzle_;
  Faces faces_;
  Budget& budget_;
  Team team_;
  Plane memory_;
  Vectors vectors_;
  Word* frontier_ = nullptr;
  Word* next_ = nullptr;
  Word* scratch_ = nullptr;
  Word* visited_ = nullptr;
  std::uint64_t layers_ = 0;
  /// Bits of `visited_` whose state is on an earlier face too.
  std::uint64_t repeats_ = 0;
};

}  // namespace fewest::jugs::planes
