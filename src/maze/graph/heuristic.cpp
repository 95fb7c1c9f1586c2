#include "maze/graph/heuristic.hpp"

#include <algorithm>
#include <utility>

#include "maze/model/coverage.hpp"

namespace fewest::maze::graph {
namespace {

/// Of landmarks that always come together, it keeps one.
KeySet distinct_landmarks(const Reduction& reduction) {
  const KeyOrder& order = reduction.order;
  KeySet landmarks = reduction.landmarks() & ~reduction.graph.first_keys();
  for (const KeyId key : SetBits{landmarks}) {
    for (const KeyId other : SetBits{order.held_with(only(key)) & landmarks & ~only(key)}) {
      if (!order.precedes(other, key)) landmarks &= ~only(key);
    }
  }
  return landmarks;
}

std::vector<Component> components_of(const Reduction& reduction, KeySet landmarks, Budget& budget) {
  const ReducedGraph& graph = reduction.graph;
  if (graph.starts.size() == 1) return {{.walkers = 1, .landmarks = landmarks}};
  std::vector<Component> components;
  Flood flood(graph.sites.size(), budget);
  KeySet seen = 0;
  KeySet shared = 0;
  for (const Vertex start : graph.starts) {
    if (!flood.add(start)) continue;
    Component& component = components.emplace_back();
    flood.run([&](Vertex vertex, Distance /*distance*/) {
      component.landmarks |= landmarks_at(graph.sites[vertex]) & landmarks;
      component.has_locks |= graph.sites[vertex].item.tile != Tile::floor;
      for (std::size_t walker = 0; walker < graph.starts.size(); ++walker) {
        if (graph.starts[walker] == vertex) component.walkers |= 1U << walker;
      }
      for (const Arc& arc : reduction.arcs.in().from(vertex)) flood.add(arc.to);
      for (const Arc& arc : reduction.arcs.out().from(vertex)) {
        component.doors |= arc.needs;
        flood.add(arc.to);
      }
    });
    shared |= seen & component.landmarks;
    seen |= component.landmarks;
  }
  for (Component& component : components) component.landmarks &= ~shared;
  return components;
}

}  // namespace

Heuristic::Heuristic(const Reduction& reduction, Budget& budget)
    : Heuristic(
          reduction, distinct_landmarks(reduction), budget,
          [&](Vertex vertex) { return reduction.graph.sites[vertex].finish; }, &reduction.order) {}

Heuristic::Heuristic(const Reduction& reduction, KeySet landmarks, Budget& budget,
                     const EndCost& end_cost, const KeyOrder* order)
    : graph_(reduction.graph),
      budget_(budget),
      landmarks_(landmarks),
      distances_(reduction, landmarks, end_cost, order, budget),
      forests_(budget),
      bounding_alone_(order == nullptr ? landmarks : 0) {
  const std::vector<Component> components = components_of(reduction, landmarks, budget);
  forests_.reserve(components.size());
  for (const Component& component : components) {
    forests_.emplace_back(graph_, distances_, component, order, budget);
  }
  to_end_.fill(infinity);
  KeySet seen = 0;
  for (Vertex vertex = 0; vertex < graph_.sites.size(); ++vertex) {
    const KeySet here = landmarks_at(graph_.sites[vertex]) & landmarks;
    bounding_alone_ |= seen & here;
    seen |= here;
    for (const KeyId key : SetBits{here}) {
      to_end_[key] = std::min(to_end_[key], distances_.to_end(vertex));
    }
  }
}

std::optional<std::uint32_t> Heuristic::from(std::span<const Vertex> walkers, KeySet passed) {
  charge_steps(budget_, 4);
  Distance straight = infinity;
  for (const Vertex vertex : walkers) straight = std::min(straight, distances_.to_end(vertex));
  if (straight == infinity) return std::nullopt;
  std::int64_t bound = 0;
  for (ForestBound& forest : forests_) {
    if (!is_subset(forest.component().landmarks, passed)) bound += forest.from(walkers, passed);
  }
  if (walkers.size() > 1) {
    // The forests leave out the last stretch, from a walker or from a landmark.
    Distance last = straight;
    for (const KeyId key : SetBits{landmarks_ & ~passed}) last = std::min(last, to_end_[key]);
    bound += last;
  }
  for (const KeyId key : SetBits{bounding_alone_ & ~passed}) {
    Distance nearest = infinity;
    for (const Vertex vertex : walkers) {
      nearest = std::min(nearest, distances_.to_landmark(vertex, key));
    }
    bound = std::max<std::int64_t>(bound, nearest + (walkers.size() == 1 ? to_end_[key] : 0));
  }
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(bound, straight, infinity));
}

void Heuristic::tune() {
  hit("bound tuned");
  for (ForestBound& forest : forests_) forest.tune(graph_.starts, graph_.first_keys());
}

std::uint32_t Heuristic::independent_walker(KeySet held) const {
  for (const ForestBound& forest : forests_) {
    const Component& component = forest.component();
    const bool is_open = !component.has_locks && is_subset(component.doors, held);
    if (component.size() == 1 && is_open && !is_subset(component.landmarks, held)) {
      hit("walker sent ahead");
      return std::countr_zero(component.walkers);
    }
  }
  return none;
}

}  // namespace fewest::maze::graph
