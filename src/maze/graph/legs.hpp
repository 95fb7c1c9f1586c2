// Where a walker can go next: to a key that is not held yet, or to a finish.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "maze/graph/thresholds.hpp"
#include "maze/graph/way_finder.hpp"

namespace fewest::maze::graph {

/// The legs from a spot come from a sweep for each set of keys, or from a table for all sets. A
/// table can be dear, so a try at one may cost only about as much as that spot's sweeps so far.
class Legs {
 public:
  Legs(const Reduced& reduced, const Thresholds& thresholds, Meter& meter, Tally& tally);

  /// Calls emit(target, length) for each leg. A target with no new key is a finish. No leg passes
  /// a new key, as two legs do the same. The same question always gets the same answer.
  void for_each(Node spot, KeySet held, auto&& emit) {
    const Source* const source = table_for(spot, held);
    if (source == nullptr) return sweep(spot, held, emit);
    for (const Target& target : source->targets) {
      if (!within(target.needs, held) || !matters(spots_[target.spot], held)) continue;
      for (std::uint32_t index = target.first; index != target.end; ++index) {
        const Way& way = source->ways[index];
        if (!within(way.needs, held)) continue;
        if (within(way.passes, held)) emit(target.spot, way.length);
        break;
      }
    }
  }

 private:
  struct Target {
    /// What all of its ways need.
    KeySet needs;
    Node spot;
    /// Its ways, the shortest first.
    std::uint32_t first;
    std::uint32_t end;
  };

  struct Source {
    /// The table; empty while there is none.
    std::vector<Target> targets;
    std::vector<Way> ways;
    /// The sets that were swept while a table could still come. A table breaks ties in its own
    /// way, and the engine finds its path by asking again.
    std::unordered_set<KeySet> swept;
    /// How many sweeps must have been made before the next try.
    std::uint64_t next_try = 0;
    bool has_table = false;
    bool given_up = false;
  };

  bool matters(const Spot& spot, KeySet held) const {
    return !within(spot.gives, held) ||
           (spot.finish != never && within(reduced_.network.wanted, held));
  }

  void sweep(Node source, KeySet held, auto& emit) {
    sweep_.spread_from(source, held, [&](Node spot, std::int32_t distance) {
      if (matters(spots_[spot], held)) emit(spot, distance);
      return within(spots_[spot].gives, held) ? Then::go_on : Then::turn_back;
    });
  }

  /// Null if this question is to be answered by a sweep.
  const Source* table_for(Node spot, KeySet held);
  void try_table(Node spot, Source& source);
  void fill_table(Source& source) const;

  const Reduced& reduced_;
  const std::vector<Spot>& spots_;
  Thresholds thresholds_;
  Tally& tally_;
  Sweep sweep_;
  WayFinder finder_;
  /// By spot: an index into `sources_`, or `none`.
  std::vector<std::uint32_t> source_at_;
  std::vector<Source> sources_;
  /// How many ways one table may try, and how many ways and swept sets may still be kept.
  std::uint64_t most_tries_;
  std::uint64_t room_;
};

}  // namespace fewest::maze::graph
