#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"
#include "maze/bitboard/waypoint_graph.hpp"
#include "maze/graph/solver.hpp"

namespace fewest::maze::bitboard {
namespace {

/// Each try costs a flood for each waypoint.
constexpr unsigned max_tries = 4;
constexpr std::size_t max_doors_in_the_way = 16;

/// The walk of one walker between two waypoints.
struct Segment {
  std::uint8_t walker;
  Cell from;
  Cell to;
  std::uint32_t length;
  /// Held on the way.
  KeySet keys;
};

struct Plan {
  std::uint64_t length = 0;
  std::vector<Segment> segments;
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

class WaypointSearch {
 public:
  WaypointSearch(const BitGrid& bit_grid, const Reach& reach, Budget& budget)
      : bit_grid_(bit_grid), rules_(bit_grid.rules()), reach_(reach), budget_(budget) {}

  /// The graph in which only the doors among `extra` are in the way of one who can get their keys.
  graph::Graph measure(KeySet wanted, std::span<const Cell> extra) const {
    const auto key_at = [&](Cell cell) { return only(key_of(grid_[cell])); };
    std::vector<Cell> cells = teleports_;
    cells.insert(cells.end(), rules_.level().starts.begin(), rules_.level().starts.end());
    KeySet useful = wanted | rules_.items().goal_bits()[0];
    for (const Cell cell : extra) {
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

  /// The shortest walk through such a graph that picks up `wanted`, if there is one.
  std::optional<Plan> plan(const graph::Graph& graph, KeySet wanted, bool with_segments) const {
    graph::Tally tally;
    const graph::Tuning tuning{.keeps_walk = with_segments};
    const auto walk = graph::shortest_walk(rules_, graph, wanted, budget_, tuning, tally);
    if (!walk) return std::nullopt;
    Plan plan{walk->length};
    std::vector<Cell> walkers = rules_.level().starts;
    KeySet keys = rules_.items().held_at_start();
    for (const auto& [walker, edge, vertex] : walk->traversals) {
      const auto [to, landed] = graph.vertices[vertex];
      const auto length = static_cast<std::uint32_t>(graph.edges[edge].length);
      plan.segments.push_back({walker, std::exchange(walkers[walker], landed), to, length, keys});
      if (is_key(grid_[to])) keys |= only(key_of(grid_[to]));
    }
    return plan;
  }

  /// Walks a plan among the real doors. Returns the segments that take longer than planned; if
  /// there are none, `route` has the moves, where the options ask for them.
  std::vector<Segment> walk(const Plan& plan, Route& route) const {
    const bool keeps_route = budget_.options().keep_path;
    Wavefront flood(bit_grid_, teleport_marks_, budget_, keeps_route);
    std::vector<Segment> late;
    for (const Segment& segment : plan.segments) {
      // To arrive early would beat a shortest walk.
      if (!arrives(flood, segment, segment.keys, segment.length)) {
        late.push_back(segment);
      } else if (keeps_route) {
        flood.trace(segment.keys, segment.to, segment.walker, route);
      }
    }
    return late;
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

 private:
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
  const Rules& rules_;
  const Grid& grid_ = rules_.level().grid;
  const Reach& reach_;
  Budget& budget_;
  const std::vector<Cell> teleports_ = teleports_in(rules_.level(), reach_);
  const SparseCells teleport_marks_{grid_, teleports_, {}, budget_};
};

}  // namespace

std::optional<Solution> search_waypoints(const BitGrid& bit_grid, const Reach& reach,
                                         std::span<const Cell> doorways,
                                         std::uint64_t max_measuring_steps, Budget& budget) {
  std::vector<Cell> extra = bit_grid.rules().index().door_cells;
  extra.insert(extra.end(), doorways.begin(), doorways.end());
  const WaypointSearch search(bit_grid, reach, budget);
  const auto graph = attempt(budget, max_measuring_steps, [&] { return search.measure(0, extra); });
  if (!graph) return std::nullopt;
  const auto plan = search.plan(*graph, 0, budget.options().keep_path);
  if (!plan) return Solution{Outcome::unsolvable};
  Solution solution{Outcome::solved, Stop::none, plan->length};
  if (budget.options().keep_path) search.walk(*plan, solution.route);
  return solution;
}

std::optional<Solution> search_past_doors(const BitGrid& bit_grid, const Reach& reach,
                                          Budget& budget) {
  const Rules& rules = bit_grid.rules();
  const KeySet unwanted = ~rules.keys_as_good_as_held() & ~rules.items().goal_bits()[0];
  const KeySet wanted = rules.items().goal_needs_exit()
                            ? keys_that_bar_the_exits(rules, rules.index().keys & unwanted, budget)
                            : 0;
  const WaypointSearch search(bit_grid, reach, budget);
  std::vector<Cell> doors;
  for (unsigned tries = 0; tries < max_tries; ++tries) {
    const auto plan = search.plan(search.measure(wanted, doors), wanted, true);
    if (!plan) return Solution{Outcome::unsolvable};
    Solution solution{Outcome::solved, Stop::none, plan->length};
    const std::vector<Segment> late = search.walk(*plan, solution.route);
    if (late.empty()) return solution;
    const std::size_t known = doors.size();
    for (const Segment& segment : late) search.add_doors_in_the_way(segment, doors);
    if (doors.size() == known || doors.size() > max_doors_in_the_way) break;
  }
  return std::nullopt;
}

}  // namespace fewest::maze::bitboard
