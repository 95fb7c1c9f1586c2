#include "maze/cells/landmarks.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "maze/cells/flood.hpp"
#include "maze/cells/goal.hpp"
#include "maze/cells/survey.hpp"
#include "maze/graph/graph.hpp"
#include "maze/reservation.hpp"

namespace fewest::maze::cells {
namespace {

/// Each try costs a flood for each landmark.
constexpr unsigned max_tries = 4;
constexpr std::size_t max_doors_in_the_way = 16;

/// The walk of one walker between two landmarks.
struct Stage {
  std::uint8_t walker;
  Cell from;
  Cell to;
  std::uint32_t length;
  /// Held on the way.
  KeySet keys;
};

/// A flood goes on until it has found every later landmark, so the outlying ones go first.
void sort_outermost_first(std::vector<Cell>& cells, const Grid& grid) {
  const auto remoteness = [&](Cell cell) {
    return std::abs(std::int64_t{2} * grid.row_of(cell) - grid.rows()) +
           std::abs(std::int64_t{2} * grid.column_of(cell) - grid.columns());
  };
  std::sort(cells.begin(), cells.end(), [&](Cell one, Cell other) {
    return std::pair(remoteness(one), one) > std::pair(remoteness(other), other);
  });
}

class LandmarkSearch {
 public:
  LandmarkSearch(const Terrain& terrain, const Reach& reach, Budget& budget)
      : terrain_(terrain), level_(terrain.level()), reach_(reach), budget_(budget) {}

  /// The shortest walk that picks up `wanted`, if no door but those among `extra` were in the way
  /// of one who can get its key. Nothing if the survey would take more than `max_survey_states`.
  std::optional<Solution> plan(KeySet wanted, std::span<const Cell> extra,
                               std::uint64_t max_survey_states, bool keeps_stages) {
    const std::vector<Cell> cells = landmarks(wanted, extra);
    auto edges = survey(terrain_, cells, reach_.keys, max_survey_states, budget_);
    Reservation memory(budget_);
    if (!edges || !memory.add(edges->capacity() * sizeof(graph::Edge))) {
      return budget_.stopped() ? std::optional(unsolved(budget_)) : std::nullopt;
    }
    graph::Graph graph{.edges = std::move(*edges),
                       .goal = level_.goal == Goal::keys ? Goal::keys : Goal::keys_then_exit,
                       .held = level_.held_keys(),
                       .keys = wanted};
    for (const Cell cell : cells) graph.nodes.push_back(level_.grid[cell]);
    for (const Cell start : level_.starts) {
      graph.starts.push_back(std::find(cells.begin(), cells.end(), start) - cells.begin());
    }
    Options options = budget_.remaining();
    options.keep_path = keeps_stages;
    const graph::Walk walk = graph::shortest_walk(graph, options);
    budget_.prove(walk.length);
    if (walk.outcome == Outcome::stopped) budget_.halt(walk.stop);
    if (walk.outcome != Outcome::solved) return unsolved(budget_);
    keep_stages(walk, graph, cells);
    return Solution{Outcome::solved, Stop::none, walk.length};
  }

  /// Walks the last plan among the real doors. Returns the stages that take longer than planned;
  /// if there are none, `route` has the moves, where the budget asks for them.
  std::vector<Stage> walk(Route& route) {
    const bool keeps_route = budget_.options().keep_path;
    Flood flood(terrain_, no_marks_, budget_, keeps_route);
    std::vector<Stage> late;
    for (const Stage& stage : stages_) {
      // To arrive early would beat a shortest walk.
      if (!arrives(flood, stage, stage.keys, stage.length)) {
        late.push_back(stage);
      } else if (keeps_route) {
        flood.trace(stage.keys, stage.to, stage.walker, route);
      }
    }
    return late;
  }

  /// Adds the shut doors that a late stage would pass on a shortest way.
  void add_doors_in_the_way(const Stage& stage, std::vector<Cell>& doors) {
    Flood flood(terrain_, no_marks_, budget_, true);
    if (!arrives(flood, stage, reach_.keys, 1)) return;
    Route route;
    flood.trace(reach_.keys, stage.to, stage.walker, route);
    Cell cell = stage.from;
    for (const Move move : route) {
      cell = level_.grid.next_to(cell, move.direction);
      const Tile tile = level_.grid[cell];
      const bool is_shut = is_door(tile) && !(stage.keys & only(key_of(tile)));
      if (is_shut && std::count(doors.begin(), doors.end(), cell) == 0) doors.push_back(cell);
    }
  }

 private:
  std::vector<Cell> landmarks(KeySet wanted, std::span<const Cell> extra) const {
    const Census& census = terrain_.census();
    const auto key_at = [&](Cell cell) { return only(key_of(level_.grid[cell])); };
    std::vector<Cell> cells = level_.starts;
    KeySet useful = wanted;
    const KeySet held = level_.held_keys();
    for (const Cell cell : extra) {
      if (!reach_.contains(cell)) continue;
      cells.push_back(cell);
      if (is_door(level_.grid[cell])) useful |= key_at(cell) & ~held;
    }
    for (const Cell key : census.key_cells) {
      if (reach_.contains(key) && (useful & key_at(key))) cells.push_back(key);
    }
    for (const Cell exit : census.exits) {
      if (reach_.contains(exit) && level_.goal != Goal::keys) cells.push_back(exit);
    }
    sort_outermost_first(cells, level_.grid);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  void keep_stages(const graph::Walk& walk, const graph::Graph& graph,
                   const std::vector<Cell>& cells) {
    stages_.clear();
    std::vector<Cell> walkers = level_.starts;
    KeySet keys = graph.held;
    for (const graph::Step& step : walk.steps) {
      const Cell to = cells[step.to];
      stages_.push_back(
          {step.walker, walkers[step.walker], to, graph.edges[step.edge].length, keys});
      walkers[step.walker] = to;
      if (is_key(level_.grid[to])) keys |= only(key_of(level_.grid[to]));
    }
  }

  /// Whether one who holds `keys` can walk the stage in the time planned. The flood is left at the
  /// arrival, which is not before `earliest`.
  bool arrives(Flood& flood, const Stage& stage, KeySet keys, std::uint32_t earliest) const {
    flood.start(keys, stage.from);
    while (flood.moves() < stage.length && flood.advance()) {
      if (flood.moves() < earliest || budget_.stopped()) continue;
      if (flood.has_just_reached(keys, stage.to)) return true;
    }
    return false;
  }

  const Terrain& terrain_;
  const Level& level_;
  const Reach& reach_;
  Budget& budget_;
  const Pins no_marks_{};
  std::vector<Stage> stages_;
};

}  // namespace

std::optional<Solution> search_landmarks(const Terrain& terrain, const Reach& reach,
                                         std::span<const Cell> doorways,
                                         std::uint64_t max_survey_states, Budget& budget) {
  const Census& census = terrain.census();
  std::vector<Cell> extra = census.door_cells;
  extra.insert(extra.end(), doorways.begin(), doorways.end());
  LandmarkSearch search(terrain, reach, budget);
  const bool keeps_route = budget.options().keep_path;
  std::optional<Solution> solution =
      search.plan(keys_of_the_goal(terrain.level(), census), extra, max_survey_states, keeps_route);
  if (solution && keeps_route) search.walk(solution->route);
  return budget.stopped() ? unsolved(budget) : solution;
}

std::optional<Solution> search_past_doors(const Terrain& terrain, const Reach& reach,
                                          Budget& budget) {
  const Level& level = terrain.level();
  const Census& census = terrain.census();
  const KeySet wanted =
      level.goal == Goal::exit
          ? keys_that_bar_the_exits(level, census, keys_that_matter(level, census))
          : keys_of_the_goal(level, census);
  LandmarkSearch search(terrain, reach, budget);
  std::vector<Cell> doors;
  for (unsigned tries = 0; tries < max_tries; ++tries) {
    Solution solution = *search.plan(wanted, doors, unlimited, true);
    const std::vector<Stage> late = search.walk(solution.route);
    if (budget.stopped()) return unsolved(budget);
    if (late.empty()) return solution;
    const std::size_t known = doors.size();
    for (const Stage& stage : late) search.add_doors_in_the_way(stage, doors);
    if (doors.size() == known || doors.size() > max_doors_in_the_way) break;
  }
  return std::nullopt;
}

}  // namespace fewest::maze::cells
