// Where a walker can go next: to a key that is not held yet, or to a finish.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/graph/sweep.hpp"

namespace fewest::maze::graph {

/// The legs from a spot are worked out once for all sets of keys: to each target, the ways that
/// no other beats in both length and doors. In a tree that is one way, and loops add a few. Where
/// they are too many, that spot is swept anew for each set.
class Legs {
 public:
  Legs(const Reduced& reduced, std::uint64_t most_ways_kept, Meter& meter, Tally& tally);

  /// Calls emit(target, length) for each leg. A target with no new key is a finish. A leg that
  /// would pass a new key is left out, as two legs do the same.
  void for_each(Node source, KeySet held, auto&& emit) {
    const Table& table = table_of(source);
    if (!table.complete) return sweep(source, held, emit);
    for (const Target& target : table.targets) {
      if (!within(target.needs, held) || !matters(spots_[target.spot], held)) continue;
      for (std::uint32_t index = target.first; index != target.end; ++index) {
        const Way& way = table.ways[index];
        if (!within(way.needs, held)) continue;
        if (within(way.passes, held)) emit(target.spot, way.length);
        break;
      }
    }
  }

 private:
  struct Way {
    KeySet needs;
    /// The keys between its ends.
    KeySet passes;
    std::int32_t length;
    Node to;
  };

  struct Target {
    /// What all of its ways need.
    KeySet needs;
    Node spot;
    /// Its ways, the shortest first.
    std::uint32_t first;
    std::uint32_t end;
  };

  struct Table {
    bool complete = false;
    std::vector<Target> targets;
    std::vector<Way> ways;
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

  const Table& table_of(Node source) {
    if (table_index_[source] == none) add_table(source);
    return tables_[table_index_[source]];
  }

  void add_table(Node source);
  bool find_ways(Node source);
  bool is_beaten(const Way& way) const;
  Table collect_ways() const;

  const Reduced& reduced_;
  const std::vector<Spot>& spots_;
  Meter& meter_;
  Tally& tally_;
  Sweep sweep_;
  std::vector<std::uint32_t> table_index_;
  /// The first stands for every table that was given up.
  std::vector<Table> tables_{1};
  /// How many ways one table may try, and how many all tables may still keep.
  std::size_t most_tries_;
  std::size_t room_;

  // The table in the making. The unbeaten ways to a spot form a list, the longest first.
  std::vector<Way> tried_;
  std::vector<std::uint32_t> longest_to_;
  std::vector<std::uint32_t> next_shorter_;
  MinHeap heap_;
};

}  // namespace fewest::maze::graph
