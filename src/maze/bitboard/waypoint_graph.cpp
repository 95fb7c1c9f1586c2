#include "maze/bitboard/waypoint_graph.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "fewest/team.hpp"
#include "maze/bitboard/wavefront.hpp"

namespace fewest::maze::bitboard {
namespace {

/// With fewer blocks, a flood is over before a thread has started.
constexpr std::uint32_t min_blocks_for_threads = 32;

/// Of the 64 cells from `first`, the gaps in a wall that runs in steps of `along`.
std::uint64_t gaps(const CellSet& open, Cell first, Cell along, Cell across) {
  const std::uint64_t narrows =
      open.from(first) & ~open.from(first - along) & ~open.from(first + along);
  if (narrows == 0) return 0;
  const auto is_wide = [&](Cell cell) { return open.from(cell - along) & open.from(cell + along); };
  return narrows & ~open.from(first - 2 * along) & ~open.from(first + 2 * along) &
         open.from(first - across) & open.from(first + across) &
         (is_wide(first - across) | is_wide(first + across));
}

}  // namespace

graph::Graph waypoint_graph(const BitGrid& bit_grid, std::span<const Cell> waypoints, KeySet keys,
                            Budget& budget) {
  const Grid& grid = bit_grid.level().grid;
  const bool is_two_way = bit_grid.rules().index().has_plain_rules();
  graph::Graph graph(budget);
  std::vector<std::pair<Cell, Vertex>> by_cell;
  by_cell.reserve(waypoints.size());
  graph.vertices.reserve(waypoints.size());
  for (const Cell cell : waypoints) {
    by_cell.emplace_back(cell, graph.vertices.size());
    const bool is_teleport = grid[cell] == Tile::teleport;
    graph.vertices.push_back({cell, is_teleport ? bit_grid.level().teleports.at(cell) : cell});
  }
  std::sort(by_cell.begin(), by_cell.end());
  const auto vertex_at = [&](Cell cell) {
    return std::lower_bound(by_cell.begin(), by_cell.end(), std::pair(cell, Vertex{0}))->second;
  };
  for (const Cell start : bit_grid.level().starts) graph.starts.push_back(vertex_at(start));

  const SparseCells marks(grid, waypoints, {}, budget);
  Team team(bit_grid.blocks().count() < min_blocks_for_threads ? 1 : budget.options().threads);
  std::mutex budget_lock;
  std::vector<std::unique_ptr<Wavefront>> floods(team.size());
  std::vector<Vector<graph::Edge>> found(waypoints.size(), Vector<graph::Edge>(budget));
  // Where edges are two-way, a flood need only find those to the later waypoints.
  // An exit is floor until the end, so floods go on past it, and only the nearest gets an edge.
  const auto is_exit = [&](Cell cell) {
    return grid[cell] == Tile::exit && !bit_grid.level().is_start(cell);
  };
  const std::size_t sources =
      std::find_if(waypoints.begin(), waypoints.end(), is_exit) - waypoints.begin();
  const std::size_t ends = sources + (sources < waypoints.size() ? 1 : 0);
  team.for_each(is_two_way ? ends - 1 : sources, [&](std::uint64_t task, unsigned member) {
    const auto source = static_cast<Vertex>(task);
    std::unique_ptr<Wavefront>& flood = floods[member];
    if (!flood) flood = std::make_unique<Wavefront>(bit_grid, marks, budget, false, &budget_lock);
    flood->start(keys, graph.vertices[source].landed);
    const Vertex first = is_two_way ? source + 1 : 0;
    std::size_t missing = ends - first;
    bool has_exit = false;
    while (missing != 0 && flood->advance()) {
      for (const Arrival& arrival : flood->arrivals()) {
        const Vertex to = vertex_at(bit_grid.blocks().cell_at(arrival.place));
        if (to < sources) Wavefront::halt(arrival);
        if (to < first || (to >= sources && std::exchange(has_exit, true))) continue;
        --missing;
        if (to == source) continue;
        found[source].push_back({source, to, static_cast<Distance>(flood->moves()), is_two_way});
      }
    }
    flood->pay();
  });
  for (const auto& edges : found) graph.edges.insert(graph.edges.end(), edges.begin(), edges.end());
  return graph;
}

std::vector<Cell> find_doorways(const Grid& grid, const CellSet& open, std::size_t max_count) {
  std::vector<Cell> doorways;
  const Cell stride = grid.stride();
  for (Cell first = 2 * stride; first + 2 * stride < grid.size(); first += 64) {
    const std::uint64_t found = gaps(open, first, 1, stride) | gaps(open, first, stride, 1);
    for (const unsigned bit : SetBits{found}) {
      if (grid[first + bit] == Tile::floor) doorways.push_back(first + bit);
    }
    if (doorways.size() > max_count) return {};
  }
  return doorways;
}

}  // namespace fewest::maze::bitboard
