// Lower bounds on the moves still to make, for A*.
//
// Distances are taken with every door open that some play might open. A landmark is a key that must
// be taken, or a lock that must be opened. The walkers' paths join themselves, the landmarks and an
// end, so they are no shorter than a minimum spanning tree of these.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/limits.hpp"
#include "maze/analysis/regions.hpp"
#include "maze/analysis/spare.hpp"

namespace fewest::maze::analysis {

class Guide {
 public:
  /// Towards the nearest of `ends`, if there are any, by way of landmarks, each the cells that
  /// share a bit. Landmarks for which there is no room are left out, which only weakens the bound.
  Guide(const Regions& regions, const std::vector<Cell>& ends, const std::vector<Group>& landmarks,
        Budget& budget);

  /// By way of the landmarks among `needed`. Nothing where there is no way.
  std::optional<std::uint32_t> estimate(const Situation& on_cells, const Inventory& needed);

 private:
  /// By Cell.
  using Distances = std::vector<std::uint32_t>;
  /// One bit for each landmark.
  using Marks = std::uint32_t;

  struct Landmark {
    Bit bit = 0;
    Distances distances;
    std::uint64_t to_end = 0;
    /// To or from each other landmark, whichever is shorter.
    std::vector<std::uint64_t> apart;
  };

  struct Tree {
    Marks marks = 0;
    std::uint64_t length = 0;
  };

  Distances distances_to(const std::vector<Cell>& targets, const NodeSet& possible) const;
  std::uint64_t distance_from(const Group& keys, const Distances& distances) const;
  void relate(const std::vector<Group>& groups);
  std::uint64_t nearest(const Situation& on_cells, const Distances& distances) const;
  std::uint64_t spanning_tree(Marks marks, const Situation* roots) const;
  std::uint64_t for_one_walker(const Situation& on_cells, Marks marks);
  std::uint64_t for_several(const Situation& on_cells, Marks marks) const;

  const Regions& regions_;
  Reservation memory_;
  /// Empty where there are no ends.
  Distances to_end_;
  std::vector<Landmark> landmarks_;
  /// The trees of recent sets of landmarks, each in a slot chosen by its hash.
  std::vector<Tree> trees_;
};

}  // namespace fewest::maze::analysis
