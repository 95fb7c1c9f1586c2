// A level without its distances, which is enough for every question of "can".
//
// A region is a strongly connected set of cells at which nothing happens. Every region is a vertex,
// and so is each cell of a key, a button, a door or an exit. An arc is a step. None leaves a
// button, or an exit at which play ends.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/graph/graph.hpp"

namespace fewest::maze::graph {

/// A state of play, with each walker somewhere in a vertex of the Regions.
struct RegionState {
  std::array<std::uint64_t, max_inventory_words> inventory{};
  std::array<Vertex, max_walkers> walkers{};
};

/// By Vertex.
using VertexSet = std::vector<bool>;

class Regions {
 public:
  /// `rules` must outlive the regions.
  Regions(const Rules& rules, Budget& budget);

  const Rules& rules() const { return rules_; }
  const Level& level() const { return rules_.level(); }
  const LevelIndex& index() const { return rules_.index(); }
  const Items& items() const { return rules_.items(); }

  /// Vertices are numbered in the reading order of their first cells.
  Vertex size() const { return static_cast<Vertex>(facts_.size()); }
  /// Both ascend.
  std::span<const Vertex> after(Vertex vertex) const { return out_.from(vertex); }
  std::span<const Vertex> before(Vertex vertex) const { return in_.from(vertex); }

  /// `none` for a wall.
  Vertex vertex_at(Cell cell) const { return labels_[cell]; }
  /// A region's tile is floor.
  Item item(Vertex vertex) const { return facts_[vertex].item; }
  Cell first_cell(Vertex vertex) const { return facts_[vertex].first; }

  /// Whether a walker can stand on the vertex and play on.
  bool can_leave(Vertex vertex) const { return can_leave(item(vertex).tile); }
  /// Whether an arc leads to a place to go on from, with no arc straight back.
  bool is_one_sided(Vertex from, Vertex to) const;
  bool has_one_sided_arcs() const { return has_one_sided_arcs_; }

  RegionState start() const;

  /// Calls visit(from, direction, step) for each step that is not from floor to floor.
  void for_each_crossing(auto&& visit) const;
  /// The button that a step presses, or else where it lands.
  Cell target_of(Step made) const {
    return is_button(level().grid[made.entered]) ? made.entered : made.landed;
  }

  /// By Cell: the cells of `vertices`, and those that a step from them runs over or into.
  std::vector<bool> cells_of(const VertexSet& vertices) const;
  /// How many those are.
  std::uint64_t count_cells(const VertexSet& vertices) const;

 private:
  struct Facts {
    Item item;
    Cell first = 0;
    std::uint32_t cells = 0;
  };

  bool can_leave(Tile tile) const {
    return tile != Tile::wall && !is_button(tile) &&
           (tile != Tile::exit || level().goal != Goal::exit);
  }
  Vector<Vertex> number_vertices(const Vector<Vertex>& patches, const Vector<Vertex>& leaders);
  std::vector<Cell> cells_passed(const VertexSet& vertices) const;

  const Rules& rules_;
  Budget& budget_;
  Vector<Vertex> labels_;
  Vector<Facts> facts_{budget_};
  Digraph<Vertex> out_{budget_};
  Digraph<Vertex> in_{budget_};
  bool has_one_sided_arcs_ = false;
};

void Regions::for_each_crossing(auto&& visit) const {
  const Grid& grid = level().grid;
  const auto try_step = [&](Cell from, Direction direction) {
    if (const auto made = step(level(), from, direction)) visit(from, direction, *made);
  };
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] <= Tile::wall) continue;
    for (const Direction direction : directions) {
      const Cell beside = grid.next_to(cell, direction);
      if (grid[beside] == Tile::floor) try_step(beside, opposite(direction));
      if (can_leave(grid[cell])) try_step(cell, direction);
    }
  }
}

}  // namespace fewest::maze::graph
