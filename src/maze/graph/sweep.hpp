// Dijkstra's search over a network, for a fixed set of keys.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "maze/graph/key_sets.hpp"
#include "maze/graph/meter.hpp"
#include "maze/graph/network.hpp"

namespace fewest::maze::graph {

/// The least number first. Callers pack a length into the high bits and an index into the low.
struct MinHeap : std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> {
  void clear() { c.clear(); }
};

/// What a sweep does at the spot that it has just settled.
enum class Then : std::uint8_t { go_on, turn_back, stop };

class Sweep {
 public:
  Sweep(const Network& network, const Arcs& arcs, Meter& meter)
      : network_(network), arcs_(arcs), meter_(meter), distances_(network.spots.size(), never) {
    touched_.reserve(distances_.size());
  }

  /// Forgets the last sweep.
  void clear() {
    for (const Node spot : touched_) distances_[spot] = never;
    touched_.clear();
    heap_.clear();
  }

  void offer(Node spot, std::int32_t distance) {
    if (distance >= distances_[spot]) return;
    if (distances_[spot] == never) touched_.push_back(spot);
    distances_[spot] = distance;
    heap_.push(static_cast<std::uint64_t>(distance) << 32 | spot);
  }

  /// Spreads from what was offered, through the doors that `open` opens. Calls
  /// `Then visit(spot, distance)` for each spot, the nearest first.
  void spread(KeySet open, auto&& visit) {
    while (!heap_.empty()) {
      const auto spot = static_cast<Node>(heap_.top());
      const auto distance = static_cast<std::int32_t>(heap_.top() >> 32);
      heap_.pop();
      if (distance != distances_[spot]) continue;
      meter_.tick();
      const Then then = visit(spot, distance);
      if (then == Then::stop) return;
      if (then == Then::turn_back) continue;
      for (const Arcs::Arc arc : arcs_.from(spot)) {
        const Link& link = network_.links[arc.link];
        if (within(link.needs, open)) offer(arc.to, distance + static_cast<int>(link.length));
      }
    }
  }

  void spread_from(Node source, KeySet open, auto&& visit) {
    clear();
    offer(source, 0);
    spread(open, visit);
  }

  /// Whether the last sweep found a shortest way to `spot` that ends with `arc`, walked backwards.
  bool came_by(Node spot, Arcs::Arc arc, KeySet open) const {
    const Link& link = network_.links[arc.link];
    return within(link.needs, open) &&
           distances_[arc.to] + static_cast<int>(link.length) == distances_[spot];
  }

  /// One such arc, to a spot that `may_pass`. There must be one.
  Arcs::Arc arc_back(Node spot, KeySet open, auto&& may_pass) const {
    const auto arcs = arcs_.from(spot);
    return *std::find_if(arcs.begin(), arcs.end(), [&](Arcs::Arc arc) {
      return came_by(spot, arc, open) && may_pass(arc.to);
    });
  }

 private:
  const Network& network_;
  const Arcs& arcs_;
  Meter& meter_;
  std::vector<std::int32_t> distances_;
  std::vector<Node> touched_;
  MinHeap heap_;
};

}  // namespace fewest::maze::graph
