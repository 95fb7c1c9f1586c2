// Runs of floor are joined into patches by union-find, and each other cell is a patch of its own.
// The strong components of the patches at which nothing happens are the regions.
#include "maze/graph/regions.hpp"

#include <algorithm>
#include <utility>

namespace fewest::maze::graph {
namespace {

using ArcList = Vector<std::pair<Vertex, Vertex>>;

bool is_ground(Tile tile) { return tile == Tile::floor || !(is_regular(tile) || is_button(tile)); }

Vertex root_of(Vector<Vertex>& parents, Vertex run) {
  while (parents[run] != run) run = parents[run] = parents[parents[run]];
  return run;
}

/// Labels each open cell with its run, and gives each run an earlier one of its patch, or itself.
Vector<Vertex> label_runs(const Grid& grid, Vector<Vertex>& labels, Budget& budget) {
  Vector<Vertex> parents(budget);
  const Cell stride = grid.stride();
  for (std::uint32_t row = 0; row < grid.rows(); ++row, charge_steps(budget, stride / 4)) {
    for (Cell cell = grid.cell_at(row, 0), end = cell + grid.columns(); cell < end; ++cell) {
      if (grid[cell] == Tile::wall) continue;
      const bool is_floor = grid[cell] == Tile::floor;
      const bool goes_on = is_floor && grid[cell - 1] == Tile::floor;
      if (!goes_on) parents.push_back(static_cast<Vertex>(parents.size()));
      labels[cell] = static_cast<Vertex>(parents.size() - 1);
      if (!is_floor || grid[cell - stride] != Tile::floor) continue;
      if (goes_on && grid[cell - stride - 1] == Tile::floor) continue;
      const Vertex one = root_of(parents, labels[cell]);
      const Vertex other = root_of(parents, labels[cell - stride]);
      parents[std::max(one, other)] = std::min(one, other);
    }
  }
  return parents;
}

/// Turns each run's parent into the number of its patch, and counts the patches.
Vertex number_patches(Vector<Vertex>& runs) {
  Vertex patches = 0;
  for (Vertex run = 0; run < runs.size(); ++run) {
    runs[run] = runs[run] == run ? patches++ : runs[runs[run]];
  }
  return patches;
}

Digraph<Vertex> digraph_of(Vertex size, const ArcList& arcs, Budget& budget) {
  return {size, budget, [&](auto&& add) {
            for (const auto& [from, to] : arcs) add(from, to);
          }};
}

/// Transposing sorts each list, so doing it twice leaves repeats side by side.
Digraph<Vertex> without_loops_or_repeats(const Digraph<Vertex>& graph, Budget& budget) {
  const Digraph<Vertex> sorted = transposed(transposed(graph, budget), budget);
  return {sorted.size(), budget, [&](auto&& add) {
            for (Vertex from = 0; from < sorted.size(); ++from) {
              Vertex last = none;
              for (const Vertex to : sorted.from(from)) {
                if (std::exchange(last, to) != to && to != from) add(from, to);
              }
            }
          }};
}

}  // namespace

Regions::Regions(const Rules& rules, Budget& budget)
    : rules_(rules), budget_(budget), labels_(rules.level().grid.size(), none, budget) {
  const Grid& grid = level().grid;
  Vector<Vertex> patches = label_runs(grid, labels_, budget);
  const Vertex count = number_patches(patches);

  ArcList arcs(budget);
  ArcList ground_arcs(budget);
  for_each_crossing([&](Cell from, Direction /*direction*/, Step made) {
    const Cell to = target_of(made);
    charge_steps(budget, 1);
    arcs.emplace_back(patches[labels_[from]], patches[labels_[to]]);
    if (is_ground(grid[from]) && is_ground(grid[to])) ground_arcs.push_back(arcs.back());
  });
  const Vector<Vertex> vertices =
      number_vertices(patches, strong_components(digraph_of(count, ground_arcs, budget), budget));
  for (auto& arc : arcs) arc = {vertices[arc.first], vertices[arc.second]};
  out_ = without_loops_or_repeats(digraph_of(size(), arcs, budget), budget);
  in_ = transposed(out_, budget);
  for (Vertex from = 0; from < size(); ++from) {
    for (const Vertex to : after(from)) has_one_sided_arcs_ |= is_one_sided(from, to);
  }
}

/// Relabels the cells from runs to vertices, and gives each patch's vertex.
Vector<Vertex> Regions::number_vertices(const Vector<Vertex>& patches,
                                        const Vector<Vertex>& leaders) {
  Vector<Vertex> vertices(leaders.size(), none, budget_);
  for (Cell cell = 0; cell < labels_.size();) {
    const Vertex run = labels_[cell];
    const Cell first = cell++;
    if (run == none) continue;
    Vertex& vertex = vertices[leaders[patches[run]]];
    if (vertex == none) {
      vertex = size();
      facts_.push_back({is_ground(level().grid[first]) ? Item{} : items().at(first), first});
    }
    labels_[first] = vertex;
    while (labels_[cell] == run) labels_[cell++] = vertex;
    facts_[vertex].cells += cell - first;
    charge_steps(budget_, 1);
  }
  for (Vertex patch = 0; patch < vertices.size(); ++patch) {
    vertices[patch] = vertices[leaders[patch]];
  }
  return vertices;
}

bool Regions::is_one_sided(Vertex from, Vertex to) const {
  return from != to && can_leave(to) &&
         !std::binary_search(after(to).begin(), after(to).end(), from);
}

RegionState Regions::start() const {
  RegionState state{{items().held_at_start()}};
  items().saturate(state.inventory);
  for (std::size_t walker = 0; walker < level().starts.size(); ++walker) {
    state.walkers[walker] = vertex_at(level().starts[walker]);
  }
  return state;
}

/// Those that are not in `vertices` themselves, such as a teleport that is never stood on.
std::vector<Cell> Regions::cells_passed(const VertexSet& vertices) const {
  std::vector<Cell> passed;
  const Grid& grid = level().grid;
  for (const Cell special : index().special_cells) {
    for (const Direction direction : directions) {
      const Cell from = grid.next_to(special, opposite(direction));
      if (!can_leave(grid[from]) || !vertices[vertex_at(from)]) continue;
      const std::optional<Step> made = step(level(), from, direction);
      if (!made) continue;
      for_each_cell_passed(grid, from, direction, *made, [&](Cell cell) {
        if (cell != target_of(*made) && !vertices[vertex_at(cell)]) passed.push_back(cell);
      });
    }
  }
  std::sort(passed.begin(), passed.end());
  passed.erase(std::unique(passed.begin(), passed.end()), passed.end());
  return passed;
}

std::vector<bool> Regions::cells_of(const VertexSet& vertices) const {
  std::vector<bool> cells(labels_.size());
  for (Cell cell = 0; cell < labels_.size(); ++cell) {
    if (labels_[cell] != none && vertices[labels_[cell]]) cells[cell] = true;
  }
  for (const Cell cell : cells_passed(vertices)) cells[cell] = true;
  return cells;
}

std::uint64_t Regions::count_cells(const VertexSet& vertices) const {
  std::uint64_t count = cells_passed(vertices).size();
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    count += vertices[vertex] ? facts_[vertex].cells : 0;
  }
  return count;
}

}  // namespace fewest::maze::graph
