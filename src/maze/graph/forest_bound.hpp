// A lower bound on the moves in which some walkers visit a set of landmarks.
//
// The walkers who move at all string the landmarks on paths. Without their first edges those paths
// are a forest, which is no lighter than a minimum spanning tree less its heaviest edges. Every
// landmark has two edges, counting the end of a path as one, so Held and Karp's multipliers apply.
// An edge weighs what it takes in its shorter direction.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>

#include "maze/graph/reduce.hpp"

namespace fewest::maze::graph {

/// The keys that a site gives, and its lock if that lies in the first word.
inline KeySet landmarks_at(const Site& site) {
  return site.gives | (site.item.bit < max_keys ? only(site.item.bit) : 0);
}

/// What ending at a vertex adds, or `infinity` where a walk cannot end.
using EndCost = std::function<Distance(Vertex)>;

/// Lower bounds on the way from each vertex to each landmark, and to an end. All doors count as
/// open, except those whose keys `order`, if given, puts after the landmark in question.
class LandmarkDistances {
 public:
  LandmarkDistances(const Reduction& reduction, KeySet landmarks, const EndCost& end_cost,
                    const KeyOrder* order, Budget& budget);

  Distance to_landmark(Vertex from, KeyId key) const {
    return table_[from * width_ + columns_[key]];
  }
  /// With what ending adds.
  Distance to_end(Vertex from) const { return table_[from * width_]; }

 private:
  std::size_t width_;
  std::array<std::uint8_t, max_keys> columns_{};
  Vector<Distance> table_;
};

/// A weakly connected component of a graph that has walkers in it.
struct Component {
  /// One bit for each.
  unsigned walkers = 0;
  /// Those that lie in this component alone.
  KeySet landmarks = 0;
  /// The keys that its edges need.
  KeySet doors = 0;
  bool has_locks = false;

  std::size_t size() const { return std::popcount(walkers); }
};

class ForestBound {
 public:
  /// For a lone walker, the bound includes the way from the last landmark to an end. With an
  /// `order`, the landmarks must be passed in keeping with it.
  ForestBound(const ReducedGraph& graph, const LandmarkDistances& distances,
              const Component& component, const KeyOrder* order, Budget& budget);

  const Component& component() const { return component_; }

  /// `walkers` are the vertices of all walkers. Some landmark must be left.
  std::int64_t from(std::span<const Vertex> walkers, KeySet passed);

  /// Looks for the multipliers that give the best bound from there.
  void tune(std::span<const Vertex> walkers, KeySet passed);

 private:
  /// All edges but the first ones, for each number of paths. Their weights include the multipliers.
  struct Forest {
    /// With several walkers, the heaviest last.
    std::array<TreeEdge, max_keys> edges;
    /// The lightest first.
    std::array<TreeEdge, max_keys> ends;
    std::size_t size = 0;
  };

  /// What the bound needs to know of a set of landmarks, wherever the walkers stand.
  struct Summary {
    KeySet rest = 0;
    /// The landmarks with which a path may begin.
    KeySet firsts = 0;
    std::size_t max_paths = 0;
    /// By the number of paths, less one.
    std::array<std::int64_t, max_walkers> weights{};
  };

  using FirstEdges = std::array<TreeEdge, max_walkers>;

  struct Choice {
    std::int64_t bound;
    std::size_t paths;
  };

  void weigh_edges(const ReducedGraph& graph, const KeyOrder* order);
  void grow(KeySet rest, Forest& forest) const;
  Summary summarize(KeySet rest, const Forest& forest) const;
  Choice choose(const Summary& summary, std::span<const Vertex> walkers, FirstEdges& firsts) const;
  static std::array<int, max_keys> degrees(const Forest& forest, const FirstEdges& firsts,
                                           std::size_t paths);

  const LandmarkDistances& distances_;
  Budget& budget_;
  Component component_;
  /// By landmark: those that the same path must have had before it.
  std::array<KeySet, max_keys> earlier_{};
  std::array<std::array<Distance, max_keys>, max_keys> between_;
  std::array<Distance, max_keys> to_end_;
  std::array<Distance, max_keys> multipliers_{};
  /// A cache, by a hash of Summary::rest.
  Vector<Summary> summaries_;
};

}  // namespace fewest::maze::graph
