// All keys are taken away, and each stage puts back those that it reaches. A play's first key from
// beyond the last stage would lie within it, so the stages together are all that can be reached.
#include "maze/analysis/stages.hpp"

#include <algorithm>
#include <set>

#include "maze/analysis/explorer.hpp"

namespace fewest::maze::analysis {
namespace {

/// What `now` has and `before` has not. A lock is named in the first stage that opens it.
Stage stage_between(const Regions& regions, const NodeSet& before, const NodeSet& now,
                    std::set<Cell>& named_locks) {
  Stage stage{.cells = regions.count_cells(now) - regions.count_cells(before)};
  for (Node node = 0; node < regions.size(); ++node) {
    if (before[node] || !now[node]) continue;
    const Tile tile = regions.item(node).tile;
    const Cell cell = regions.level().lock_of(regions.first_cell(node));
    if (gives_key(tile)) stage.keys.push_back(cell);
    if (tile == Tile::exit) stage.exits.push_back(cell);
    if (is_door(tile) && named_locks.insert(cell).second) stage.doors.push_back(cell);
  }
  std::sort(stage.doors.begin(), stage.doors.end());
  return stage;
}

void set_removed(Explorer& explorer, const std::vector<Cell>& keys, bool removed) {
  for (const Cell cell : keys) {
    const Node node = explorer.regions().node_at(cell);
    explorer.set_removed({&node, 1}, removed);
  }
}

/// Marks its cells in `seen`.
Pocket pocket_at(const Level& level, Cell first, std::vector<bool>& seen) {
  Pocket pocket{first};
  seen[first] = true;
  for (std::vector<Cell> pending{first}; !pending.empty(); ++pocket.cells) {
    const Cell cell = pending.back();
    pending.pop_back();
    const Tile tile = level.grid[cell];
    if ((tile >= Tile::first_key || tile == Tile::exit) && level.lock_of(cell) == cell) {
      pocket.things.push_back(cell);
    }
    for (const Direction direction : directions) {
      const Cell next = level.grid.next_to(cell, direction);
      if (seen[next] || level.grid[next] == Tile::wall) continue;
      seen[next] = true;
      pending.push_back(next);
    }
  }
  std::sort(pocket.things.begin(), pocket.things.end());
  return pocket;
}

std::vector<Pocket> pockets_outside(const Level& level, std::vector<bool> seen) {
  std::vector<Pocket> pockets;
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    if (level.grid[cell] == Tile::wall || seen[cell]) continue;
    pockets.push_back(pocket_at(level, cell, seen));
  }
  return pockets;
}

}  // namespace

void find_stages(const Regions& regions, Budget& budget, Check& check) {
  Explorer explorer(regions, budget);
  set_removed(explorer, regions.census().key_cells, true);
  std::vector<Stage> stages;
  std::set<Cell> named_locks;
  NodeSet reached(regions.size());
  while (stages.empty() || !stages.back().keys.empty()) {
    NodeSet now = explorer.reach();
    if (budget.stopped()) return;
    if (now == reached) break;
    stages.push_back(stage_between(regions, reached, now, named_locks));
    set_removed(explorer, stages.back().keys, false);
    reached = std::move(now);
  }
  check.stages = std::move(stages);
  check.reached = regions.cells_of(reached);
  check.pockets = pockets_outside(regions.level(), check.reached);
}

}  // namespace fewest::maze::analysis
