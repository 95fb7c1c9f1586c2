// A level with everything but its events and the distances between them taken away.
//
// An event is a step that takes a key, comes to a door or an exit, or lands on a cell at which a
// search wants to stop. Between its events a walker changes nothing, so it takes a shortest path.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/digraph.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze::graph {

/// What a graph can express.
inline constexpr Traits graph_traits = trait::directed | trait::ranged | trait::counted;
inline constexpr std::size_t max_inventory_words = 8;

inline bool fits_graph(const Rules& rules) {
  return is_subset(rules.index().traits, graph_traits) &&
         rules.items().words() <= max_inventory_words;
}

/// A path of `length` moves with no event between its ends. Two vertices may have several.
struct Edge {
  Vertex from = 0;
  Vertex to = 0;
  Distance length = 0;
  bool is_two_way = true;
};

struct Graph {
  explicit Graph(Budget& budget) : vertices(budget), edges(budget), starts(budget) {}

  /// How each vertex is arrived at. A step that does not land where it enters, as on a button, may
  /// have a vertex of its own, with one edge of no length to the vertex on which it lands.
  Vector<Step> vertices;
  Vector<Edge> edges;
  /// One for each walker.
  Vector<Vertex> starts;
  /// Landing on one of these cells is an event. Null in a graph that is only searched for a win.
  const CellSet* stops = nullptr;

  bool is_stop(Cell cell) const { return stops != nullptr && stops->contains(cell); }
  bool has_own_vertex(const Grid& grid, Step step) const {
    return step.entered != step.landed && (is_button(grid[step.entered]) || is_stop(step.landed));
  }
};

/// One walker follows an edge from where it stands to the other end, `to`.
struct Traversal {
  std::uint8_t walker = 0;
  std::uint32_t edge = 0;
  Vertex to = 0;
};

struct Walk {
  std::uint64_t length = 0;
  std::vector<Traversal> traversals;
};

/// A graph that knows the moves behind its edges. Only what a start leads to is in it.
class LevelGraph {
 public:
  explicit LevelGraph(Budget& budget) : graph_(budget) {}
  LevelGraph(const LevelGraph&) = delete;
  LevelGraph& operator=(const LevelGraph&) = delete;
  virtual ~LevelGraph() = default;

  const Graph& graph() const { return graph_; }

  Route route_of(const Walk& walk) {
    Route route;
    if (!walk.traversals.empty()) route.reserve(walk.length);
    for (const Traversal& traversal : walk.traversals) append_moves(traversal, route);
    return route;
  }

 protected:
  virtual void append_moves(const Traversal& traversal, Route& route) = 0;

  Graph graph_;
};

/// Forks are vertices too, and the edges are the corridors, less the empty dead ends. Open floor
/// takes a vertex a cell, but the work is linear, and each shortest sequence of moves is a
/// different walk.
std::unique_ptr<LevelGraph> trace_corridors(const Rules& rules, const CellSet* stops,
                                            Budget& budget);

/// The vertices are the events alone, and a flood from each finds its edges.
std::unique_ptr<LevelGraph> link_events(const Rules& rules, const CellSet* stops, Budget& budget);

/// A shortest walk from one of `starts`, by the walker of that index, to a step for which
/// `is_target` holds. It goes on only from the steps that `can_pass`. `flood` is scratch space.
std::optional<Route> shortest_walk(const Level& level, std::span<const Cell> starts, Flood& flood,
                                   Budget& budget, auto&& can_pass, auto&& is_target) {
  // In the flood's order: the index of the cell that each was entered from, and the move.
  Vector<std::pair<std::uint32_t, Move>> parents(budget);
  flood.clear();
  for (std::size_t walker = 0; walker < starts.size(); ++walker) {
    if (flood.add(starts[walker])) parents.push_back({none, {static_cast<std::uint8_t>(walker)}});
  }
  std::optional<Route> route;
  std::uint32_t index = 0;
  flood.run([&](Cell cell, Distance /*distance*/) {
    for_each_step(level, cell, [&](Direction direction, Step made) {
      const Move move{parents[index].second.walker, direction};
      if (!route && is_target(made)) route = Route{move};
      if (can_pass(made) && flood.add(made.landed)) parents.emplace_back(index, move);
    });
    if (route) return flood.stop();
    ++index;
  });
  if (!route) return route;
  for (; parents[index].first != none; index = parents[index].first) {
    route->push_back(parents[index].second);
  }
  std::reverse(route->begin(), route->end());
  return route;
}

/// Whether so little of the floor is open that its corridors are much fewer than its cells. It
/// looks at a sample of rows.
bool is_mostly_corridors(const Rules& rules);

}  // namespace fewest::maze::graph
