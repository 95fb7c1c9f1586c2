// The landmark heuristic: a lower bound on the moves from any state, by way of the landmarks that
// are left, to an end. Distances are taken with the doors open.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "maze/graph/forest_bound.hpp"

namespace fewest::maze::graph {

class Heuristic {
 public:
  /// For a win: the landmarks are the keys that every win picks up, and the ends are the finishes.
  Heuristic(const Reduction& reduction, Budget& budget);
  /// For any other aim. A landmark is a key or a spent lock. Without an `order`, any subset of them
  /// may be asked about.
  Heuristic(const Reduction& reduction, KeySet landmarks, Budget& budget, const EndCost& end_cost,
            const KeyOrder* order = nullptr);
  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;

  /// The landmarks of `passed` are left out. Nothing where no end can be reached.
  std::optional<std::uint32_t> from(std::span<const Vertex> walkers, KeySet passed);

  /// Makes the bound for a win tighter, at about the cost of some hundreds of states.
  void tune();

  /// A walker who is alone in a component with no closed door, and has a key to fetch there; or
  /// `none`. Nothing that the others do can help it, so its move may as well come first.
  std::uint32_t independent_walker(KeySet held) const;

 private:
  const ReducedGraph& graph_;
  Budget& budget_;
  KeySet landmarks_;
  LandmarkDistances distances_;
  Vector<ForestBound> forests_;
  /// Landmarks that also bound the rest of the way by themselves. A forest takes the nearest copy
  /// of a repeated key anew for each edge, and is weak where it knows no order.
  KeySet bounding_alone_ = 0;
  /// By landmark: from its nearest vertex.
  std::array<Distance, max_keys> to_end_;
};

}  // namespace fewest::maze::graph
