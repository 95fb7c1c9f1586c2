#include "maze/check/questions.hpp"

#include <algorithm>
#include <set>

#include "maze/model/replay.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {
namespace {

using graph::Group;
using graph::Removal;

/// While solving once for each door covers no more cells than this, each gets its own shortest win.
constexpr std::uint64_t max_cells_solved = std::uint64_t{1} << 21;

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
  Level walled = regions.level();
  for (const Group& lock : locks) {
    for (const Vertex vertex : lock) {
      walled.grid[regions.first_cell(vertex)] = Tile::wall;
      walled.wide_doors.erase(regions.first_cell(vertex));
    }
  }
  Incumbent incumbent;
  return solve(Task(walled, budget), budget, incumbent).route;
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

}  // namespace fewest::maze
