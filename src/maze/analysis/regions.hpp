// A level without its distances, which is enough for every question of "can".
//
// A region is a largest set of floor, one-way and teleport cells with a way from each to each.
// Every region is a node, and so is each cell of a key, a button, a door or an exit. An arc is a
// step. None leaves a button, or an exit at which play ends.
//
// The analyses stand on it in three layers:
//   Range         what the walkers can do from one situation without committing to anything
//   Explorer      a search over their commitments: spending a key, or a step with no way back
//   route_search  the fewest moves, between the cells where something happens
#pragma once

#include <cstdint>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/digraph.hpp"
#include "maze/analysis/items.hpp"
#include "maze/analysis/limits.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"

namespace fewest::maze::analysis {

/// By Node.
using NodeSet = std::vector<bool>;

class Regions {
 public:
  /// Of no use where `budget` stops. It and `level` must outlive the regions.
  Regions(const Level& level, Budget& budget);

  const Level& level() const { return level_; }
  const Census& census() const { return census_; }
  const Items& items() const { return items_; }
  const Digraph& graph() const { return graph_; }

  /// Nodes are numbered in the reading order of their first cells.
  Node size() const { return static_cast<Node>(nodes_.size()); }
  /// `no_node` for a wall.
  Node node_at(Cell cell) const { return labels_[cell]; }
  /// A region's tile is floor.
  Item item(Node node) const { return nodes_[node].item; }
  Item item_at(Cell cell) const { return item(node_at(cell)); }
  Cell first_cell(Node node) const { return nodes_[node].first; }
  std::uint32_t cells_in(Node node) const { return nodes_[node].cells; }

  /// Whether play goes on from the node.
  bool can_leave(Node node) const;
  /// Whether `arc` leads to a place to go on from, with no step straight back.
  bool is_one_sided(Arc arc) const;
  bool has_one_sided_arcs() const { return has_one_sided_arcs_; }

  /// On nodes.
  Situation start() const { return on_nodes(start_on_cells()); }
  Situation start_on_cells() const;
  Situation on_nodes(Situation on_cells) const;

  /// By Cell: the cells of `nodes`, and the teleports that are stepped into from them.
  std::vector<bool> cells_of(const NodeSet& nodes) const;
  /// How many those are.
  std::uint64_t count_cells(const NodeSet& nodes) const;

 private:
  struct Facts {
    Item item;
    Cell first = 0;
    std::uint32_t cells = 0;
  };

  std::vector<Node> number_nodes(const std::vector<Node>& patches,
                                 const std::vector<Node>& leaders);
  std::vector<Cell> teleports_passed(const NodeSet& nodes) const;

  const Level& level_;
  Reservation memory_;
  Census census_;
  Items items_;
  std::vector<Node> labels_;
  std::vector<Facts> nodes_;
  Digraph graph_;
  bool has_one_sided_arcs_ = false;
};

}  // namespace fewest::maze::analysis
