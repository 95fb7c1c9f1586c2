// A grid with plain rules as a Graph, whose edges are its corridors.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "maze/graph/graph.hpp"
#include "maze/graph/meter.hpp"
#include "maze/route.hpp"

namespace fewest::maze::graph {

/// Every cell that forks or holds something is a node, so open floor is a node a cell. Only what
/// is connected to a start is traced.
class Corridors {
 public:
  /// `keys` are all that lie in the grid.
  Corridors(const Level& level, KeySet keys, Meter& meter);

  const Graph& graph() const { return graph_; }
  Route route_of(std::span<const Step> steps) const;

 private:
  /// Where a corridor leads, and its last move.
  struct End {
    Cell cell;
    Direction direction;
    std::uint32_t length;
    bool is_dead;
  };

  /// The first move along an edge, from either end.
  struct Mouths {
    Direction from;
    Direction to;
  };

  /// How a corridor goes on: a `step` of 0 where it does not.
  struct Turn {
    Cell step;
    /// Clears the way back from the next cell's openings.
    std::uint8_t onward;
    Direction direction;
  };

  void mark_openings();
  Node node_at(Cell cell);
  void trace_from(Node node);
  End follow(Cell cell, Direction direction, auto&& on_move) const;

  const Grid& grid_;
  Meter& meter_;
  Graph graph_;
  /// By cell: a bit for each Direction that is no wall, and the marks of corridors.cpp.
  std::vector<std::uint8_t> openings_;
  /// By cell, where marked as having one.
  std::unique_ptr<Node[]> nodes_;
  /// By what is left of a cell's openings without the way back.
  std::array<Turn, 64> turns_{};
  /// By node.
  std::vector<Cell> cells_;
  /// By edge.
  std::vector<Mouths> mouths_;
};

}  // namespace fewest::maze::graph
