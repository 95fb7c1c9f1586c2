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
    steps_.reserve(distances_.size());
  }

  /// Forgets the last sweep.
  void clear() {
    for (const Node spot : touched_) distances_[spot] = never;
    touched_.clear();
    heap_.clear();
    steps_.clear();
    next_step_ = 0;
  }

  void offer(Node spot, std::int32_t distance) {
    if (improve(spot, distance)) heap_.push(entry(spot, distance));
  }

  /// Spreads from what was offered, through the doors that `open` opens. Calls
  /// `Then visit(spot, distance)` for each spot, the nearest first.
  void spread(KeySet open, auto&& visit) {
    while (!heap_.empty() || next_step_ != steps_.size()) {
      const std::uint64_t nearest = take_nearest();
      const auto spot = static_cast<Node>(nearest);
      const auto distance = static_cast<std::int32_t>(nearest >> 32);
      if (distance != distances_[spot]) continue;
      meter_.tick();
      const Then then = visit(spot, distance);
      if (then == Then::stop) return;
      if (then == Then::turn_back) continue;
      for (const Arcs::Arc arc : arcs_.from(spot)) {
        const Link& link = network_.links[arc.link];
        // A closed link counts as endless, which spares a branch that is hard to predict.
        const std::int32_t further =
            distance + static_cast<std::int32_t>(link.length) + never * !within(link.needs, open);
        if (!improve(arc.to, further)) continue;
        if (link.length == 1) {
          steps_.push_back(entry(arc.to, further));
        } else {
          heap_.push(entry(arc.to, further));
        }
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
  static std::uint64_t entry(Node spot, std::int32_t distance) {
    return static_cast<std::uint64_t>(distance) << 32 | spot;
  }

  bool improve(Node spot, std::int32_t distance) {
    if (distance >= distances_[spot]) return false;
    if (distances_[spot] == never) touched_.push_back(spot);
    distances_[spot] = distance;
    return true;
  }

  std::uint64_t take_nearest() {
    if (next_step_ != steps_.size() && (heap_.empty() || steps_[next_step_] < heap_.top())) {
      return steps_[next_step_++];
    }
    const std::uint64_t nearest = heap_.top();
    heap_.pop();
    return nearest;
  }

  const Network& network_;
  const Arcs& arcs_;
  Meter& meter_;
  std::vector<std::int32_t> distances_;
  std::vector<Node> touched_;
  MinHeap heap_;
  /// Spots that a single move led to are found in order of distance, and need no heap.
  std::vector<std::uint64_t> steps_;
  std::size_t next_step_ = 0;
};

}  // namespace fewest::maze::graph
