// A lower bound on the moves in which one team picks up the rest of its duties.
//
// The walkers who move at all string the keys on paths. Without their first legs those paths are a
// forest, which is no lighter than the lightest spanning tree less its heaviest edges. Held and
// Karp's tolls make that bound tight: every key has two legs (counting the end of a path as one),
// so a toll on each leg at a key changes all solutions alike, but steers the tree towards a path.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/graph/distances.hpp"
#include "maze/graph/teams.hpp"

namespace fewest::maze::graph {

class TourBound {
 public:
  /// With `then_finish`, the bound includes the way from the last key to the finish.
  TourBound(const Reduced& reduced, const Distances& distances, Team team, bool then_finish);

  const Team& team() const { return team_; }

  /// `walkers` are the spots of all walkers. Some duty must be left.
  std::int64_t from(std::span<const Node> walkers, KeySet held);

  /// Looks for the tolls that give the best bound from there.
  void tune(std::span<const Node> walkers, KeySet held);

 private:
  /// A leg with its tolls, at one key or between two.
  struct Leg {
    std::int32_t cost;
    KeyId key;
    KeyId other;

    bool operator<(const Leg& leg) const { return cost < leg.cost; }
  };

  /// All legs but the first ones, for each number of paths.
  struct Forest {
    /// With several walkers, the heaviest last.
    std::array<Leg, max_keys> edges;
    /// The cheapest first.
    std::array<Leg, max_keys> ends;
    std::size_t size = 0;
  };

  /// What the bound needs to know of a set of keys, wherever the walkers stand.
  struct Summary {
    KeySet rest = 0;
    /// The keys with which a path may begin.
    KeySet firsts = 0;
    std::size_t most_paths = 0;
    /// By the number of paths, less one.
    std::array<std::int64_t, max_walkers> weights{};
  };

  using FirstLegs = std::array<Leg, max_walkers>;

  struct Choice {
    std::int64_t bound;
    std::size_t paths;
  };

  void measure_legs(const Reduced& reduced, bool then_finish);
  void grow(KeySet rest, Forest& forest) const;
  Summary summarize(KeySet rest, const Forest& forest) const;
  Choice choose(const Summary& summary, std::span<const Node> walkers, FirstLegs& firsts) const;
  static std::array<int, max_keys> legs_at_keys(const Forest& forest, const FirstLegs& firsts,
                                                std::size_t paths);

  const Distances& distances_;
  Team team_;
  /// By key: the duties that the same path must have had before it.
  std::array<KeySet, max_keys> earlier_{};
  /// The least that a leg between two keys takes, whichever comes first.
  std::array<std::array<std::int32_t, max_keys>, max_keys> between_;
  std::array<std::int32_t, max_keys> to_end_;
  std::array<std::int32_t, max_keys> tolls_{};
  /// A cache, by a hash of Summary::rest.
  std::vector<Summary> summaries_;
};

}  // namespace fewest::maze::graph
