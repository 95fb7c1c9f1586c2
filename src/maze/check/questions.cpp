#include "maze/check/questions.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "fewest/explore.hpp"
#include "maze/check/findings.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {
namespace {

using graph::Group;
using graph::Removal;

/// While solving once for each door covers no more cells than this, each gets its own shortest win.
constexpr std::uint64_t max_cells_solved = std::uint64_t{1} << 21;

/// The rules as a problem whose expansions are paid for in steps.
struct ChargedRules {
  using State = Rules::State;
  using Move = maze::Move;

  State start() const { return rules.start(); }
  bool is_goal(const State& state) const { return rules.is_goal(state); }

  void successors(const State& state, auto&& emit) const {
    charge_steps(budget, 4 * directions.size() * rules.level().starts.size());
    if (rules.level().goal != Goal::exit || !is_goal(state)) rules.successors(state, emit);
  }

  const Rules& rules;
  Budget& budget;
};

/// What `now` has and `before` has not. A lock is named in the first stage that opens it.
Stage stage_between(const graph::Regions& regions, const graph::VertexSet& before,
                    const graph::VertexSet& now, std::set<Cell>& named_locks) {
  Stage stage;
  for (Vertex vertex = 0; vertex < regions.size(); ++vertex) {
    if (before[vertex] || !now[vertex]) continue;
    const Tile tile = regions.item(vertex).tile;
    const Cell cell = regions.level().lock_of(regions.first_cell(vertex));
    if (gives_key(tile)) stage.keys.push_back(cell);
    if (tile == Tile::exit) stage.exits.push_back(cell);
    if (is_door_or_gate(tile) && named_locks.insert(cell).second) stage.doors.push_back(cell);
  }
  std::sort(stage.doors.begin(), stage.doors.end());
  return stage;
}

std::vector<Cell> first_cells(const graph::Regions& regions, const std::vector<Group>& groups) {
  std::vector<Cell> cells;
  cells.reserve(groups.size());
  for (const Group& group : groups) cells.push_back(regions.first_cell(group.front()));
  return cells;
}

Route shortest_win_without(const graph::Regions& regions, const std::vector<Group>& locks,
                           Budget& budget) {
  std::vector<Cell> cells;
  for (const Group& lock : locks) {
    for (const Vertex vertex : lock) cells.push_back(regions.first_cell(vertex));
  }
  const Level walled = walled_up(regions.level(), cells);
  Incumbent incumbent;
  return solve(Task(walled, budget), budget, incumbent).route;
}

/// The outside is bare floor that runs to the grid's edge, and that walls part from every play.
/// It may touch an exit, since exits are often gaps in the outer wall.
bool is_outside(const Grid& grid, const std::vector<bool>& reached, std::span<const Cell> cells) {
  bool meets_edge = false;
  bool meets_wall = false;
  for (const Cell cell : cells) {
    if (grid[cell] != Tile::floor) return false;
    for (const Direction direction : directions) {
      const Cell next = grid.next_to(cell, direction);
      if (reached[next] && grid[next] != Tile::exit && !is_button(grid[next])) return false;
      // The ring's first row and column wrap round to large numbers.
      const bool is_ring =
          grid.row_of(next) >= grid.rows() || grid.column_of(next) >= grid.columns();
      meets_edge |= is_ring;
      meets_wall |= !is_ring && grid[next] == Tile::wall;
    }
  }
  return meets_edge && meets_wall;
}

bool can_win(const Task& task, Budget& budget) {
  if (!task.reach().solvable || task.index().has_plain_rules()) return task.reach().solvable;
  if (graph::fits_graph(task.rules())) {
    const graph::Regions regions(task.rules(), budget);
    return graph::Winnability(regions, budget).can_win();
  }
  Incumbent incumbent;
  return solve(task, budget, incumbent).outcome == Outcome::solved;
}

/// How many keys and plates the goal asks for one by one.
std::uint64_t count_goal_items(const Level& level) {
  const Rules rules(level);
  std::uint64_t count = 0;
  for (const std::uint64_t word : rules.items().goal_bits()) count += std::popcount(word);
  return count;
}

}  // namespace

// All keys are taken away, and each stage puts back those that it reaches. A play's first key from
// beyond the last stage would lie within it, so the stages together are all that can be reached.
void find_stages(const graph::Regions& regions, Budget& budget, Check& check) {
  graph::Winnability winnability(regions, budget);
  const auto set_removed = [&](const std::vector<Cell>& keys, bool removed) {
    for (const Cell cell : keys)
      winnability.set_removed(std::array{regions.vertex_at(cell)}, removed);
  };
  set_removed(regions.index().key_cells, true);
  std::vector<Stage> stages;
  std::set<Cell> named_locks;
  graph::VertexSet reached(regions.size());
  std::uint64_t cells = 0;
  while (stages.empty() || !stages.back().keys.empty()) {
    graph::VertexSet now = winnability.reach();
    if (now == reached) break;
    stages.push_back(stage_between(regions, reached, now, named_locks));
    stages.back().cells = regions.count_cells(now) - cells;
    cells += stages.back().cells;
    set_removed(stages.back().keys, false);
    reached = std::move(now);
  }
  check.stages = std::move(stages);
  check.reached = regions.cells_of(reached);
}

PlainReach plain_reach(const Task& task, Budget& budget) {
  const Rules& rules = task.rules();
  const Level& level = rules.level();
  std::vector<bool> reached(level.grid.size());
  std::set<Cell> pressed;
  std::uint64_t missing = task.reach().cells.size();
  const auto mark = [&](Cell cell) {
    missing -= reached[cell] ? 0 : 1;
    reached[cell] = true;
  };
  const auto visit = [&](const Rules::State& state, std::uint64_t /*depth*/) {
    const bool plays_on = level.goal != Goal::exit || !rules.is_goal(state);
    rules.for_each_move([&](Move move) {
      const Cell from = rules.walker(state, move.walker);
      mark(from);
      const std::optional<Step> made = plays_on ? rules.try_move(state, move) : std::nullopt;
      if (made) for_each_cell_passed(level.grid, from, move.direction, *made, mark);
    });
    for (const Cell crate : rules.crates(state)) {
      if (level.grid[crate] == Tile::plate && !level.has_crate(crate)) pressed.insert(crate);
    }
    return missing != 0;
  };
  run_within(budget, [&](const Options& options) {
    Exploration found = explore(ChargedRules{rules, budget}, visit, options);
    if (missing == 0) found.stop = Stop::none;
    return found;
  });
  return {std::move(reached), std::move(pressed)};
}

void find_keys_that_matter(const graph::Regions& regions, Budget& budget, Check& check) {
  graph::Winnability winnability(regions, budget);
  const LevelIndex& index = regions.index();
  const auto key_at = [&](Cell cell) { return key_of(regions.level().grid[cell]); };
  const auto itself = [](Cell cell) { return cell; };
  const auto needed =
      find_removable(winnability, group_by(regions, index.door_cells, key_at), Removal::alone);
  const auto alone =
      find_removable(winnability, group_by(regions, index.key_cells, itself), Removal::alone);
  const auto together = find_removable(winnability, alone.removable, Removal::together);
  for (const Cell door : first_cells(regions, needed.essential)) {
    check.needed_keys |= only(key_at(door));
  }
  check.removable_keys = first_cells(regions, alone.removable);
  check.removable_together = first_cells(regions, together.removable);
}

// The shortest win goes round most doors, so only those on it are in question. The winnability
// search says which of these can be walled up, and the level is solved again without them.
std::vector<Bypass> find_bypasses(const graph::Regions& regions, const Route& win, Budget& budget) {
  const Level& level = regions.level();
  const auto lock_of = [&](Cell cell) { return level.lock_of(cell); };
  std::set<Cell> passed;
  for (const Leg& leg : replay(regions.rules(), win).legs) {
    for (const Cell door : leg.doors) passed.insert(lock_of(door));
  }
  std::vector<Bypass> bypasses;
  std::vector<Cell> in_question;
  std::vector<Cell> doors = regions.index().door_cells;
  for (const auto& gate : level.conditions) doors.push_back(gate.first);
  for (const Cell door : doors) {
    if (passed.contains(lock_of(door))) {
      in_question.push_back(door);
    } else if (lock_of(door) == door) {
      bypasses.push_back({door});
    }
  }

  graph::Winnability winnability(regions, budget);
  std::vector<Group> locks =
      find_removable(winnability, group_by(regions, in_question, lock_of), Removal::alone)
          .removable;
  const bool one_by_one = std::uint64_t{level.grid.size()} * locks.size() <= max_cells_solved;
  while (!locks.empty()) {
    graph::Removability batch =
        one_by_one ? graph::Removability{{locks.back()}, {locks.begin(), locks.end() - 1}}
                   : find_removable(winnability, locks, Removal::together);
    const Route route = shortest_win_without(regions, batch.removable, budget);
    for (const Cell lock : first_cells(regions, batch.removable)) bypasses.push_back({lock, route});
    locks = std::move(batch.essential);
  }
  std::sort(bypasses.begin(), bypasses.end(),
            [](const Bypass& one, const Bypass& other) { return one.door < other.door; });
  return bypasses;
}

std::vector<Pocket> find_pockets(const Level& level, const std::vector<bool>& reached,
                                 const std::set<Cell>& pressed, Budget& budget) {
  const Grid& grid = level.grid;
  const auto is_unreached = [&](Cell cell) {
    return grid[cell] != Tile::wall && !reached[cell] && !pressed.contains(cell);
  };
  std::vector<Pocket> pockets;
  Flood flood(grid.size(), budget);
  for (Cell first = 0; first < grid.size(); ++first) {
    if (!is_unreached(first) || !flood.add(first)) continue;
    Pocket& pocket = pockets.emplace_back(Pocket{first});
    flood.run([&](Cell cell, Distance /*distance*/) {
      ++pocket.cells;
      const bool is_thing =
          carries_key(grid[cell]) || grid[cell] == Tile::exit || grid[cell] == Tile::gate;
      if (is_thing && level.lock_of(cell) == cell) pocket.things.push_back(cell);
      for (const Direction direction : directions) {
        if (is_unreached(grid.next_to(cell, direction))) flood.add(grid.next_to(cell, direction));
      }
    });
    std::sort(pocket.things.begin(), pocket.things.end());
    pocket.is_outside = is_outside(grid, reached, flood.reached().last(pocket.cells));
  }
  return pockets;
}

std::vector<Cell> find_unpaired(const Level& level, Budget& budget) {
  const LevelIndex index = index_of(level);
  const CellSet inside = within_walls(level, index, budget);
  KeySet given = level.held_keys();
  KeySet asked_for = level.goal == Goal::condition ? level.goal_condition.keys() : 0;
  const auto key_at = [&](Cell cell) { return only(key_of(level.grid[cell])); };
  for (const Cell cell : index.key_cells) given |= inside.contains(cell) ? key_at(cell) : 0;
  for (const Cell cell : index.door_cells) asked_for |= inside.contains(cell) ? key_at(cell) : 0;
  for (const auto& [cell, key] : level.device_keys) {
    given |= inside.contains(cell) || level.has_crate(cell) ? only(key) : 0;
  }
  for (const auto& [cell, needs] : level.conditions) {
    asked_for |= inside.contains(cell) ? needs.keys() : 0;
  }
  std::vector<Cell> unpaired;
  for (const Cell cell : index.door_cells) {
    if (!(given & key_at(cell))) unpaired.push_back(cell);
  }
  for (const Cell cell : index.key_cells) {
    if (!(asked_for & key_at(cell))) unpaired.push_back(cell);
  }
  return unpaired;
}

void keep_to_what_is_reached(const Task& task, const std::vector<Cell>& unpaired, Check& check) {
  const Level& level = task.original();
  const auto is_reached = [&](Cell cell) {
    return check.reached.empty() ? task.reach().contains(cell) : check.reached[cell];
  };
  const auto is_come_to = [&](Cell door) {
    return std::any_of(directions.begin(), directions.end(), [&](Direction side) {
      const Cell from = level.grid.next_to(door, side);
      const bool ends_play = level.goal == Goal::exit && level.ground_at(from) == Tile::exit;
      return is_reached(from) && !is_button(level.grid[from]) && !ends_play;
    });
  };
  std::set<Cell> locks;
  check.keys_without_door.clear();
  for (const Cell cell : unpaired) {
    if (is_door(level.grid[cell])) {
      if (is_come_to(cell)) locks.insert(level.lock_of(cell));
    } else if (is_reached(cell)) {
      check.keys_without_door.push_back(cell);
    }
  }
  check.doors_without_key.assign(locks.begin(), locks.end());

  std::set<Cell> wide_locks_reached;
  for (const auto& [cell, lock] : level.wide_doors) {
    if (is_reached(cell)) wide_locks_reached.insert(lock);
  }
  const auto is_unreached = [&](Cell cell) {
    return !is_reached(cell) && !wide_locks_reached.contains(cell);
  };
  std::erase_if(check.removable_keys, is_unreached);
  std::erase_if(check.removable_together, is_unreached);
  std::erase_if(check.bypasses, [&](const Bypass& bypass) { return is_unreached(bypass.door); });
}

// The level is read the other way, with each such thing as wall.
bool needs_unmatched(const Level& level, const Solution& win, const Policy& policy,
                     Budget& budget) {
  const std::vector<Finding> crossed = unmatched_on_route(level, win, policy);
  const auto is_accepted = [](const Finding& finding) {
    return finding.severity == Severity::allowed;
  };
  if (std::all_of(crossed.begin(), crossed.end(), is_accepted)) return false;
  std::vector<Cell> cells;
  for (const Labels::Unmatched& thing : level.labels.unmatched) {
    const auto is_allowed = [&](Cell cell) {
      return policy.allows(FindingKind::unmatched_on_route, names_of(level, cell));
    };
    if (std::any_of(thing.cells.begin(), thing.cells.end(), is_allowed)) continue;
    cells.insert(cells.end(), thing.cells.begin(), thing.cells.end());
  }
  std::erase_if(cells, [&](Cell cell) { return level.is_start(cell); });
  const Level walled = walled_up(level, cells);
  return count_goal_items(walled) < count_goal_items(level) ||
         !can_win(Task(walled, budget), budget);
}

}  // namespace fewest::maze
