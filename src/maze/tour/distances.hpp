// The distances among the start, the targets and the end, for each set of door keys in hand.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "maze/graph/graph.hpp"
#include "maze/tour/targets.hpp"

namespace fewest::maze::tour {

/// A vertex of the level's graph at which a tour may stop. The start is 0, and the end is the last.
using Site = std::uint16_t;

class Distances {
 public:
  Distances(const Rules& rules, const Targets& targets, Budget& budget);

  Site size() const { return static_cast<Site>(vertices_.size() + 1); }
  /// The end is the nearest exit or, if the goal needs none, wherever the walker stands.
  Site end() const { return static_cast<Site>(vertices_.size()); }
  /// The cell whose key is taken at a site. A button has a site on each of its sides.
  Cell cell(Site site) const { return graph_.vertices[vertices_[site]].entered; }

  /// It is `infinity` where there is no way.
  Distance between(Site from, Site to, DoorKeys held) const {
    return tables_[(std::size_t{held} * size() + from) * size() + to];
  }

  /// Whether every move changes the colour of the cell, as on a chessboard.
  bool is_bipartite() const { return is_bipartite_; }

  /// Calls visit(other) for each site, the end too, to which there is no way from the start but
  /// over `site`, even with every door open.
  void for_each_behind(Site site, const std::function<void(Site)>& visit) const;

  /// The moves of a shortest path, which must exist.
  Route route_between(Site from, Site to, DoorKeys held);

 private:
  struct Arc {
    Vertex to;
    Distance length;
    std::uint32_t edge;
  };

  bool is_end(Vertex vertex) const;
  void find_sites(const Targets& targets);
  void find_shut_doors(const Targets& targets);
  /// Runs Dijkstra's search as far as `to`, or everywhere if that is the start. Returns the vertex
  /// of the end, or `none` if it was not reached.
  Vertex search(Site from, Site to, DoorKeys held);

  const Rules& rules_;
  Budget& budget_;
  std::unique_ptr<graph::LevelGraph> level_graph_;
  const graph::Graph& graph_ = level_graph_->graph();
  Digraph<Arc> arcs_{budget_};
  Dijkstra dijkstra_{graph_.vertices.size(), budget_};
  /// By site, less the end.
  Vector<Vertex> vertices_{budget_};
  /// By vertex: one bit for each set of door keys to which it is shut.
  Vector<std::uint64_t> shut_{graph_.vertices.size(), budget_};
  Vector<Distance> tables_{budget_};
  bool is_bipartite_ = true;
};

}  // namespace fewest::maze::tour
