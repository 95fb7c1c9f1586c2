// Runs of floor are joined into patches by union-find, and each other cell is a patch of its own.
// The strong components of the patches that hold no item are the regions.
#include "maze/analysis/regions.hpp"

#include <algorithm>

#include "maze/analysis/steps.hpp"

namespace fewest::maze::analysis {
namespace {

constexpr std::uint64_t bytes_per_cell = 2 * sizeof(Node);
/// With its arcs, while they are being sorted.
constexpr std::uint64_t bytes_per_patch = 160;

bool is_ground(Tile tile) {
  return tile == Tile::floor || tile == Tile::teleport || is_one_way(tile);
}

Node root_of(std::vector<Node>& parents, Node run) {
  while (parents[run] != run) run = parents[run] = parents[parents[run]];
  return run;
}

/// Labels each open cell with its run, and gives each run an earlier one of its patch, or itself.
std::vector<Node> label_runs(const Grid& grid, std::vector<Node>& labels) {
  std::vector<Node> parents;
  const Cell stride = grid.stride();
  for (Cell cell = stride; cell < grid.size() - stride; ++cell) {
    if (grid[cell] == Tile::wall) continue;
    const bool is_floor = grid[cell] == Tile::floor;
    const bool goes_on = is_floor && grid[cell - 1] == Tile::floor;
    if (!goes_on) parents.push_back(static_cast<Node>(parents.size()));
    labels[cell] = static_cast<Node>(parents.size() - 1);
    if (!is_floor || grid[cell - stride] != Tile::floor) continue;
    if (goes_on && grid[cell - stride - 1] == Tile::floor) continue;
    const Node one = root_of(parents, labels[cell]);
    const Node other = root_of(parents, labels[cell - stride]);
    parents[std::max(one, other)] = std::min(one, other);
  }
  return parents;
}

/// Turns each run's parent into the number of its patch, and counts the patches.
Node number_patches(std::vector<Node>& runs) {
  Node patches = 0;
  for (Node run = 0; run < runs.size(); ++run) {
    runs[run] = runs[run] == run ? patches++ : runs[runs[run]];
  }
  return patches;
}

}  // namespace

Regions::Regions(const Level& level, Budget& budget)
    : level_(level), memory_(budget), census_(census_of(level)), items_(level, census_) {
  const Grid& grid = level.grid;
  if (!memory_.add(grid.size() * bytes_per_cell)) return;
  labels_.assign(grid.size(), no_node);
  std::vector<Node> patches = label_runs(grid, labels_);
  const Node count = number_patches(patches);
  if (!memory_.add(count * bytes_per_patch) || !budget.spend(grid.size() / visits_per_state))
    return;

  std::vector<Arc> arcs, ground_arcs;
  for_each_crossing(level, [&](Cell from, Cell to) {
    const Arc arc{patches[labels_[from]], patches[labels_[to]]};
    if (!arcs.empty() && arcs.back() == arc) return;
    arcs.push_back(arc);
    if (is_ground(grid[from]) && is_ground(grid[to])) ground_arcs.push_back(arc);
  });
  const std::vector<Node> nodes =
      number_nodes(patches, Digraph(count, std::move(ground_arcs)).strong_components());
  for (Arc& arc : arcs) arc = {nodes[arc.first], nodes[arc.second]};
  graph_ = Digraph(size(), arcs);
  has_one_sided_arcs_ =
      std::any_of(arcs.begin(), arcs.end(), [&](Arc arc) { return is_one_sided(arc); });
}

/// Relabels the cells from runs to nodes, and gives each patch's node.
std::vector<Node> Regions::number_nodes(const std::vector<Node>& patches,
                                        const std::vector<Node>& leaders) {
  std::vector<Node> nodes(leaders.size(), no_node);
  for (Cell cell = 0; cell < labels_.size();) {
    const Node run = labels_[cell];
    const Cell first = cell++;
    if (run == no_node) continue;
    Node& node = nodes[leaders[patches[run]]];
    if (node == no_node) {
      node = size();
      nodes_.push_back({is_ground(level_.grid[first]) ? Item{} : items_.at(first), first});
    }
    labels_[first] = node;
    while (labels_[cell] == run) labels_[cell++] = node;
    nodes_[node].cells += cell - first;
  }
  for (Node patch = 0; patch < nodes.size(); ++patch) nodes[patch] = nodes[leaders[patch]];
  return nodes;
}

bool Regions::can_leave(Node node) const { return analysis::can_leave(level_, item(node).tile); }

bool Regions::is_one_sided(Arc arc) const {
  return arc.first != arc.second && can_leave(arc.second) && !graph_.has_arc(arc.second, arc.first);
}

Situation Regions::start_on_cells() const {
  Situation situation{items_.start()};
  std::copy(level_.starts.begin(), level_.starts.end(), situation.places.begin());
  return situation;
}

Situation Regions::on_nodes(Situation on_cells) const {
  for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
    on_cells.places[walker] = node_at(on_cells.places[walker]);
  }
  return on_cells;
}

/// Those that are stepped into from `nodes`, and never stood on.
std::vector<Cell> Regions::teleports_passed(const NodeSet& nodes) const {
  std::vector<Cell> passed;
  for (const auto& teleport : level_.teleports) {
    bool is_entered = false;
    for_each_approach(level_, teleport.first,
                      [&](Cell from) { is_entered |= nodes[node_at(from)]; });
    if (is_entered && !nodes[node_at(teleport.first)]) passed.push_back(teleport.first);
  }
  return passed;
}

std::vector<bool> Regions::cells_of(const NodeSet& nodes) const {
  std::vector<bool> cells(labels_.size());
  for (Cell cell = 0; cell < labels_.size(); ++cell) {
    if (labels_[cell] != no_node && nodes[labels_[cell]]) cells[cell] = true;
  }
  for (const Cell cell : teleports_passed(nodes)) cells[cell] = true;
  return cells;
}

std::uint64_t Regions::count_cells(const NodeSet& nodes) const {
  std::uint64_t count = teleports_passed(nodes).size();
  for (Node node = 0; node < size(); ++node) count += nodes[node] ? nodes_[node].cells : 0;
  return count;
}

}  // namespace fewest::maze::analysis
