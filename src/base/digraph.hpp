// The graph container, and the textbook algorithms on graphs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <span>

#include "base/limits.hpp"

namespace fewest {

using Vertex = std::uint32_t;
/// No vertex, or no index of any other kind.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

using Distance = std::int32_t;
/// Longer than any path through a level, and safe to add to one.
inline constexpr Distance infinity = 1 << 29;

/// Adjacency lists in one array (compressed sparse rows).
template <class Arc>
class Digraph {
 public:
  explicit Digraph(Budget& budget) : firsts_(1, budget), arcs_(budget) {}

  /// `list(add)` calls add(from, arc) for each arc. It is run twice.
  Digraph(std::size_t size, Budget& budget, auto&& list)
      : firsts_(size + 2, budget), arcs_(budget) {
    list([&](Vertex from, const Arc& /*arc*/) { ++firsts_[from + 2]; });
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    arcs_.resize(firsts_.back());
    list([&](Vertex from, const Arc& arc) { arcs_[firsts_[from + 1]++] = arc; });
    firsts_.pop_back();
    charge_steps(budget, size / 4 + arcs_.size() / 2);
  }

  Vertex size() const { return static_cast<Vertex>(firsts_.size() - 1); }

  /// In the order in which they were listed.
  [[gnu::always_inline]] std::span<const Arc> from(Vertex vertex) const {
    return {arcs_.data() + firsts_[vertex], arcs_.data() + firsts_[vertex + 1]};
  }

 private:
  Vector<std::uint32_t> firsts_;
  Vector<Arc> arcs_;
};

Digraph<Vertex> transposed(const Digraph<Vertex>& graph, Budget& budget);

/// For each vertex, one that stands for its strongly connected component.
Vector<Vertex> strong_components(const Digraph<Vertex>& graph, Budget& budget);

/// Breadth-first search over vertices that are numbered from 0, such as the cells of a grid.
class Flood {
 public:
  Flood(std::size_t size, Budget& budget) : budget_(budget), marks_(size, budget), order_(budget) {}

  void clear() {
    for (const Vertex vertex : order_) marks_[vertex] = 0;
    order_.clear();
    next_ = 0;
  }

  /// False if the vertex was reached before.
  bool add(Vertex vertex) {
    if (marks_[vertex] != 0) return false;
    order_.push_back(vertex);
    marks_[vertex] = 1;
    return true;
  }

  /// Calls expand(vertex, distance) for each vertex that waits, and for each that it adds.
  void run(auto&& expand) {
    for (Distance distance = 0; next_ < order_.size(); ++distance) {
      const std::size_t end = order_.size();
      charge_steps(budget_, 1 + (end - next_) / 2);
      while (next_ < end) expand(order_[next_++], distance);
    }
  }

  /// Ends `run` once the present vertex is expanded.
  void stop() { next_ = none; }

  bool contains(Vertex vertex) const { return marks_[vertex] != 0; }
  /// In the order in which they were added, which is the order in which they are expanded.
  std::span<const Vertex> reached() const { return order_; }

 private:
  Budget& budget_;
  Vector<std::uint8_t> marks_;
  Vector<Vertex> order_;
  std::size_t next_ = 0;
};

/// What Dijkstra's search does at the vertex that it has just settled.
enum class Then : std::uint8_t { expand, skip, stop };

/// Dijkstra's search over numbered vertices. A* runs it once for each state, on some dozens of
/// vertices. The engine's takes twice as long there, since it allocates its tables for each run.
class Dijkstra {
 public:
  Dijkstra(std::size_t size, Budget& budget)
      : budget_(budget),
        labels_(size, budget),
        touched_(size, budget),
        heap_(budget),
        fifo_(size, budget) {}

  void clear() {
    while (touched_count_ > 0) labels_[touched_[--touched_count_]].distance = infinity;
    heap_.clear();
    fifo_head_ = fifo_tail_ = 0;
  }

  void add_source(Vertex vertex, Distance distance = 0) {
    if (improve(vertex, {distance, none})) push(vertex, distance);
  }

  /// Calls `Then visit(vertex, distance)` for each vertex, the nearest first. An arc has a `to`,
  /// a `length` and an `edge`, and counts only where `is_open(arc)`.
  template <class Arc>
  void run(const Digraph<Arc>& graph, auto&& is_open, auto&& visit) {
    while (!heap_.empty() || fifo_head_ != fifo_tail_) {
      const std::uint64_t nearest = pop();
      const auto vertex = static_cast<Vertex>(nearest);
      const auto distance = static_cast<Distance>(nearest >> 32);
      if (distance != labels_[vertex].distance) continue;
      const Then then = visit(vertex, distance);
      if (then == Then::stop) return;
      if (then == Then::skip) continue;
      charge_steps(budget_, 2 + graph.from(vertex).size() / 4);
      for (const Arc& arc : graph.from(vertex)) {
        // A shut arc counts as infinite, which spares a branch that is hard to predict.
        const Distance further = distance + arc.length + infinity * !is_open(arc);
        if (!improve(arc.to, {further, arc.edge})) continue;
        if (arc.length == 1) {
          fifo_[fifo_tail_++] = entry(arc.to, further);
        } else {
          push(arc.to, further);
        }
      }
    }
  }

  Distance distance(Vertex vertex) const { return labels_[vertex].distance; }
  /// The last edge of a shortest path; `none` at a source.
  std::uint32_t edge_into(Vertex vertex) const { return labels_[vertex].edge; }

 private:
  struct Label {
    Distance distance = infinity;
    std::uint32_t edge = none;
  };

  static std::uint64_t entry(Vertex vertex, Distance distance) {
    return static_cast<std::uint64_t>(distance) << 32 | vertex;
  }

  bool improve(Vertex vertex, Label label) {
    if (label.distance >= labels_[vertex].distance) return false;
    if (labels_[vertex].distance == infinity) touched_[touched_count_++] = vertex;
    labels_[vertex] = label;
    return true;
  }

  void push(Vertex vertex, Distance distance) {
    heap_.push_back(entry(vertex, distance));
    std::push_heap(heap_.begin(), heap_.end(), std::greater{});
  }

  std::uint64_t pop() {
    if (fifo_head_ != fifo_tail_ && (heap_.empty() || fifo_[fifo_head_] < heap_.front())) {
      return fifo_[fifo_head_++];
    }
    std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
    const std::uint64_t nearest = heap_.back();
    heap_.pop_back();
    return nearest;
  }

  Budget& budget_;
  Vector<Label> labels_;
  Vector<Vertex> touched_;
  Vector<std::uint64_t> heap_;
  /// Arcs of length 1 find vertices in order of distance, each once, and need no heap.
  Vector<std::uint64_t> fifo_;
  std::size_t touched_count_ = 0;
  std::size_t fifo_head_ = 0;
  std::size_t fifo_tail_ = 0;
};

struct TreeEdge {
  Distance weight;
  std::uint16_t vertex;
  std::uint16_t parent;

  bool operator<(const TreeEdge& other) const { return weight < other.weight; }
};

/// Prim's algorithm on a complete graph. `edges` comes with a `vertex` for each but the root, and
/// leaves as a minimum spanning tree in which parents come before their children.
inline void spanning_tree(std::uint16_t root, std::span<TreeEdge> edges, auto&& weight_between) {
  constexpr Distance unjoined = std::numeric_limits<Distance>::max();
  for (TreeEdge& edge : edges) edge.weight = unjoined;
  std::uint16_t newest = root;
  for (std::size_t size = 0; size < edges.size(); ++size) {
    std::size_t lightest = size;
    Distance least = unjoined;
    for (std::size_t index = size; index < edges.size(); ++index) {
      TreeEdge& edge = edges[index];
      const Distance weight = weight_between(newest, edge.vertex);
      edge.parent = weight < edge.weight ? newest : edge.parent;
      edge.weight = std::min(weight, edge.weight);
      lightest = edge.weight < least ? index : lightest;
      least = std::min(least, edge.weight);
    }
    std::swap(edges[size], edges[lightest]);
    newest = edges[size].vertex;
  }
}

}  // namespace fewest
