// The shortest ways from one spot under every set of keys at once.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/graph/reduce.hpp"
#include "maze/graph/sweep.hpp"

namespace fewest::maze::graph {

struct Way {
  KeySet needs;
  /// The keys between its ends.
  KeySet passes;
  std::int32_t length;
  Node to;
};

/// Finds the ways that no other beats in both length and doors. In a tree there is one to each
/// spot, and loops add a few, or now and then a great many.
class WayFinder {
 public:
  /// What one way that is tried may cost, in vectors that may be half empty.
  static constexpr std::uint64_t bytes_per_try = 160;
  static constexpr std::uint64_t most_tries = (1U << 27) - 1;

  WayFinder(const Reduced& reduced, Meter& meter);

  /// False if that takes more than `tries` ways, or longer than about `sweeps` sweeps would.
  bool find(Node source, std::uint64_t tries, std::uint64_t sweeps);

  /// Those that end on a key or a finish, the shortest first.
  const std::vector<Way>& ways() const { return found_; }

 private:
  /// The doors of the unbeaten ways to one spot: a stretch of `needs_`, which moves to the end
  /// whenever its size reaches a power of two.
  struct Settled {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };

  bool is_beaten(const Way& way);
  void settle(const Way& way);

  const Reduced& reduced_;
  Meter& meter_;
  /// By link: its keys, and all that come with them.
  std::vector<KeySet> link_needs_;
  std::vector<Way> tried_;
  std::vector<Way> found_;
  std::vector<Settled> settled_;
  std::vector<KeySet> needs_;
  MinHeap heap_;
  /// In comparisons of two sets of doors.
  std::uint64_t effort_ = 0;
};

}  // namespace fewest::maze::graph
