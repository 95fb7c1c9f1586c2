#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "fewest/team.hpp"
#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"
#include "maze/graph/solver.hpp"

namespace fewest::maze::bitboard {
namespace {

/// Each try costs a flood for each waypoint.
constexpr unsigned max_tries = 4;
constexpr std::size_t max_doors_in_the_way = 16;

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

/// Joins each two of `waypoints` that a path joins without passing a third, by the shortest such
/// path. The starts and teleports must be among them, the exits must come last, and all must be
/// open to one who holds `keys`, as is every door on a path. It takes one flood for each waypoint,
/// on as many threads as the options allow and the grid repays, and gives the same edges in the
/// same order on any number of them.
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

/// The walk of one walker between two waypoints.
struct Segment {
  std::uint8_t walker;
  Cell from;
  Cell to;
  std::uint32_t length;
  /// Held on the way.
  KeySet keys;
};

/// A flood goes on until it has found every later waypoint, so the outlying ones go first.
void sort_outermost_first(std::vector<Cell>& cells, const Grid& grid) {
  const auto remoteness = [&](Cell cell) {
    return std::abs(std::int64_t{2} * grid.row_of(cell) - grid.rows()) +
           std::abs(std::int64_t{2} * grid.column_of(cell) - grid.columns());
  };
  std::sort(cells.begin(), cells.end(), [&](Cell one, Cell other) {
    return std::pair(remoteness(one), one) > std::pair(remoteness(other), other);
  });
}

std::vector<Cell> teleports_in(const Level& level, const Reach& reach) {
  std::vector<Cell> cells;
  for (const auto& [cell, landing] : level.teleports) {
    if (reach.contains(cell)) cells.push_back(cell);
  }
  return cells;
}

/// Each try measures the graph of the waypoints, finds a shortest walk through it, and walks that
/// in the grid. Where doors were left out of the graph, the walk may turn out to be longer.
class WaypointSolver final : public search::Solver {
 public:
  /// Which graph is searched.
  struct Setting {
    /// The doors that are in the way, and any floor cells.
    std::vector<Cell> waypoints;
    /// Whether there are other doors, and the keys that must be picked up for them.
    bool is_relaxed = false;
    KeySet wanted = 0;
    std::uint64_t max_measuring_steps = unlimited;
  };

  WaypointSolver(const BitGrid& bit_grid, const Reach& reach, Setting setting, Incumbent& incumbent,
                 Budget& budget)
      : bit_grid_(bit_grid),
        reach_(reach),
        setting_(std::move(setting)),
        incumbent_(incumbent),
        budget_(budget) {}

  search::Status advance(std::uint64_t steps) override {
    const bool needs_walk = keeps_route_ || setting_.is_relaxed;
    if (!walk_solver_) {
      graph_ = attempt(budget_, setting_.max_measuring_steps, [&] { return measure(); });
      if (!graph_) return search::Status::retired;
      walk_solver_ = graph::walk_solver(
          rules_, *graph_, setting_.wanted, {.keeps_walk = needs_walk}, incumbent_,
          [this](const graph::Walk& walk) { walk_ = walk; }, budget_);
    }
    if (walk_solver_->advance(steps) == search::Status::running) return search::Status::running;
    walk_solver_.reset();
    const std::optional<graph::Walk> walk = std::exchange(walk_, std::nullopt);
    if (!walk) return search::Status::settled;
    Route route;
    const std::vector<Segment> late =
        needs_walk ? late_segments(*walk, route) : std::vector<Segment>();
    if (!late.empty()) return put_doors_back(late);
    incumbent_.accept(walk->length, std::move(route));
    return search::Status::settled;
  }

 private:
  graph::Graph measure() const {
    const auto key_at = [&](Cell cell) { return only(key_of(grid_[cell])); };
    std::vector<Cell> cells = teleports_;
    cells.insert(cells.end(), rules_.level().starts.begin(), rules_.level().starts.end());
    KeySet useful = setting_.wanted | rules_.items().goal_bits()[0];
    for (const Cell cell : setting_.waypoints) {
      if (!reach_.contains(cell)) continue;
      cells.push_back(cell);
      if (is_door(grid_[cell])) useful |= key_at(cell);
    }
    useful &= ~rules_.items().held_at_start();
    for (const Cell key : rules_.index().key_cells) {
      if (reach_.contains(key) && (useful & key_at(key))) cells.push_back(key);
    }
    sort_outermost_first(cells, grid_);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    for (const Cell exit : rules_.index().exits) {
      const bool is_wanted = reach_.contains(exit) && rules_.items().goal_needs_exit();
      if (is_wanted && !rules_.level().is_start(exit)) cells.push_back(exit);
    }
    return waypoint_graph(bit_grid_, cells, reach_.keys, budget_);
  }

  std::vector<Segment> segments_of(const graph::Walk& walk) const {
    std::vector<Segment> segments;
    std::vector<Cell> walkers = rules_.level().starts;
    KeySet keys = rules_.items().held_at_start();
    for (const auto& [walker, edge, vertex] : walk.traversals) {
      const auto [to, landed] = graph_->vertices[vertex];
      const auto length = static_cast<std::uint32_t>(graph_->edges[edge].length);
      segments.push_back({walker, std::exchange(walkers[walker], landed), to, length, keys});
      if (is_key(grid_[to])) keys |= only(key_of(grid_[to]));
    }
    return segments;
  }

  /// Those that take longer among the real doors than in the graph. If there are none, `route` has
  /// the moves, where the options ask for them.
  std::vector<Segment> late_segments(const graph::Walk& walk, Route& route) const {
    Wavefront flood(bit_grid_, teleport_marks_, budget_, keeps_route_);
    std::vector<Segment> late;
    for (const Segment& segment : segments_of(walk)) {
      // To arrive early would beat a shortest walk.
      if (!arrives(flood, segment, segment.keys, segment.length)) {
        late.push_back(segment);
      } else if (keeps_route_) {
        flood.trace(segment.keys, segment.to, segment.walker, route);
      }
    }
    return late;
  }

  search::Status put_doors_back(const std::vector<Segment>& late) {
    assert(setting_.is_relaxed);
    std::vector<Cell>& doors = setting_.waypoints;
    const std::size_t known = doors.size();
    for (const Segment& segment : late) add_doors_in_the_way(segment, doors);
    const bool gives_up =
        ++tries_ == max_tries || doors.size() == known || doors.size() > max_doors_in_the_way;
    return gives_up ? search::Status::retired : search::Status::running;
  }

  /// Adds the shut doors that a late segment would pass on a shortest path.
  void add_doors_in_the_way(const Segment& segment, std::vector<Cell>& doors) const {
    Wavefront flood(bit_grid_, teleport_marks_, budget_, true);
    if (!arrives(flood, segment, reach_.keys, 1)) return;
    Route route;
    flood.trace(reach_.keys, segment.to, segment.walker, route);
    Cell cell = segment.from;
    for (const Move move : route) {
      cell = step(rules_.level(), cell, move.direction)->landed;
      const bool is_shut = is_door(grid_[cell]) && !(segment.keys & only(key_of(grid_[cell])));
      if (is_shut && std::count(doors.begin(), doors.end(), cell) == 0) doors.push_back(cell);
    }
  }

  /// Whether one who holds `keys` can walk the segment in the time planned. The flood is left at
  /// the arrival, which is not before `earliest`.
  static bool arrives(Wavefront& flood, const Segment& segment, KeySet keys,
                      std::uint32_t earliest) {
    flood.start(keys, segment.from);
    while (flood.moves() < segment.length && flood.advance()) {
      if (flood.moves() >= earliest && flood.has_just_reached(keys, segment.to)) return true;
      for (const Arrival& teleport : flood.arrivals()) Wavefront::halt(teleport);
    }
    return false;
  }

  const BitGrid& bit_grid_;
  const Rules& rules_ = bit_grid_.rules();
  const Grid& grid_ = rules_.level().grid;
  const Reach& reach_;
  Setting setting_;
  Incumbent& incumbent_;
  Budget& budget_;
  const bool keeps_route_ = budget_.options().keep_path;
  const std::vector<Cell> teleports_ = teleports_in(rules_.level(), reach_);
  const SparseCells teleport_marks_{grid_, teleports_, {}, budget_};
  unsigned tries_ = 0;
  std::optional<graph::Graph> graph_;
  std::optional<graph::Walk> walk_;
  /// Null between tries.
  std::unique_ptr<search::Solver> walk_solver_;
};

}  // namespace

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

std::unique_ptr<search::Solver> waypoint_solver(const BitGrid& bit_grid, const Reach& reach,
                                                std::span<const Cell> doorways,
                                                std::uint64_t max_measuring_steps,
                                                Incumbent& incumbent, Budget& budget) {
  assert(reach.solvable);
  WaypointSolver::Setting setting{.waypoints = bit_grid.rules().index().door_cells,
                                  .max_measuring_steps = max_measuring_steps};
  setting.waypoints.insert(setting.waypoints.end(), doorways.begin(), doorways.end());
  return std::make_unique<WaypointSolver>(bit_grid, reach, std::move(setting), incumbent, budget);
}

std::unique_ptr<search::Solver> relaxed_waypoint_solver(const BitGrid& bit_grid, const Reach& reach,
                                                        Incumbent& incumbent, Budget& budget) {
  assert(reach.solvable);
  const Rules& rules = bit_grid.rules();
  const KeySet unwanted = ~rules.keys_as_good_as_held() & ~rules.items().goal_bits()[0];
  const KeySet wanted = rules.items().goal_needs_exit()
                            ? keys_that_bar_the_exits(rules, rules.index().keys & unwanted, budget)
                            : 0;
  return std::make_unique<WaypointSolver>(
      bit_grid, reach, WaypointSolver::Setting{.is_relaxed = true, .wanted = wanted}, incumbent,
      budget);
}

}  // namespace fewest::maze::bitboard
