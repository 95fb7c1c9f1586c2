#include "maze/analysis/blockage.hpp"

#include <algorithm>
#include <map>

#include "maze/analysis/explorer.hpp"

namespace fewest::maze {
namespace {

using analysis::Node;
using analysis::NodeSet;
using analysis::Regions;

/// What the starts lead to with every door open.
NodeSet flood(const Regions& regions, bool against_arcs_too) {
  NodeSet seen(regions.size());
  std::vector<Node> pending;
  const auto visit = [&](Node node) {
    if (!seen[node] && regions.can_leave(node)) pending.push_back(node);
    seen[node] = true;
  };
  for (const Cell start : regions.level().starts) visit(regions.node_at(start));
  while (!pending.empty()) {
    const Node node = pending.back();
    pending.pop_back();
    for (const Node next : regions.graph().after(node)) visit(next);
    if (!against_arcs_too) continue;
    for (const Node previous : regions.graph().before(node)) visit(previous);
  }
  return seen;
}

/// By Cell, for the keys and exits: whether it is reached once one-ways and teleports lead both
/// ways too.
std::vector<bool> within_walls(const Level& level, Budget& budget) {
  Level two_way = level;
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    if (is_one_way(level.grid[cell])) two_way.grid[cell] = Tile::floor;
  }
  const Regions regions(two_way, budget);
  return budget.stopped() ? std::vector<bool>(level.grid.size())
                          : regions.cells_of(flood(regions, true));
}

class Inquest {
 public:
  Inquest(const Regions& regions, Budget& budget)
      : regions_(regions),
        level_(regions.level()),
        reached_(analysis::Explorer(regions, budget).reach()),
        behind_doors_(flood(regions, false)) {
    if (!regions.census().plain_rules) within_walls_ = within_walls(level_, budget);
  }

  Blockage conclude() const {
    Blockage blockage;
    blockage.reached_cells = regions_.count_cells(reached_);
    blockage.open_cells = regions_.count_cells(NodeSet(regions_.size(), true));
    for (const Cell cell : regions_.census().key_cells) {
      if (is_reached(cell)) blockage.reached_keys |= only(key_of(level_.grid[cell]));
    }
    blockage.lacks_exit = level_.goal != Goal::keys && regions_.census().exits.empty();
    blockage.barriers = barriers(blockage.reached_keys | level_.held_keys());
    blockage.targets = targets();
    return blockage;
  }

 private:
  bool is_reached(Cell cell) const { return reached_[regions_.node_at(cell)]; }

  Blockage::Target target_at(Cell cell) const {
    if (behind_doors_[regions_.node_at(cell)]) return {cell, Blockage::Obstacle::doors};
    const bool is_walled_off = within_walls_.empty() || !within_walls_[cell];
    return {cell, is_walled_off ? Blockage::Obstacle::walls : Blockage::Obstacle::one_ways};
  }

  Blockage::Target least_obstructed(const std::vector<Cell>& cells) const {
    return target_at(*std::min_element(cells.begin(), cells.end(), [&](Cell one, Cell other) {
      return target_at(one).obstacle < target_at(other).obstacle;
    }));
  }

  std::vector<Blockage::Target> targets() const {
    std::map<analysis::Bit, std::vector<Cell>> cells_of_bit;
    if (level_.goal != Goal::exit) {
      for (const Cell cell : regions_.census().key_cells) {
        const analysis::Bit bit = regions_.item_at(cell).bit;
        if (!regions_.items().start().has(bit)) cells_of_bit[bit].push_back(cell);
      }
    }
    std::vector<Blockage::Target> found;
    const auto want_one_of = [&](const std::vector<Cell>& cells) {
      const auto reached = [&](Cell cell) { return is_reached(cell); };
      if (cells.empty() || std::any_of(cells.begin(), cells.end(), reached)) return;
      found.push_back(least_obstructed(cells));
    };
    if (level_.goal != Goal::keys) want_one_of(regions_.census().exits);
    for (const auto& entry : cells_of_bit) want_one_of(entry.second);
    return found;
  }

  bool bars_the_way(Cell door) const {
    const auto approaches = regions_.graph().before(regions_.node_at(door));
    return !is_reached(door) && std::any_of(approaches.begin(), approaches.end(),
                                            [&](Node node) { return reached_[node]; });
  }

  std::vector<Blockage::Barrier> barriers(KeySet obtainable) const {
    std::map<KeyId, std::vector<Cell>> doors;
    for (const Cell cell : regions_.census().door_cells) {
      if (bars_the_way(cell)) doors[key_of(level_.grid[cell])].push_back(level_.lock_of(cell));
    }
    std::vector<Blockage::Barrier> found;
    for (auto& [key, locks] : doors) {
      std::sort(locks.begin(), locks.end());
      locks.erase(std::unique(locks.begin(), locks.end()), locks.end());
      found.push_back({.key = key, .doors = std::move(locks)});
      explain(found.back(), (obtainable & only(key)) != 0);
    }
    return found;
  }

  void explain(Blockage::Barrier& barrier, bool is_obtainable) const {
    if (is_obtainable) {
      barrier.lack =
          level_.keys[barrier.key].spent ? Blockage::Lack::too_few : Blockage::Lack::left_behind;
      return;
    }
    std::vector<Cell> sources = regions_.census().key_cells;
    std::erase_if(sources, [&](Cell cell) { return key_of(level_.grid[cell]) != barrier.key; });
    if (sources.empty()) return;
    barrier.lack = Blockage::Lack::locked_away;
    barrier.source = least_obstructed(sources);
  }

  const Regions& regions_;
  const Level& level_;
  NodeSet reached_;
  NodeSet behind_doors_;
  /// Empty under plain rules, where nothing leads one way.
  std::vector<bool> within_walls_;
};

}  // namespace

Blockage find_blockage(const Level& level, const Options& options) {
  Budget budget(options);
  const Regions regions(level, budget);
  if (budget.stopped()) return {.stop = budget.stop()};
  const Inquest inquest(regions, budget);
  return budget.stopped() ? Blockage{.stop = budget.stop()} : inquest.conclude();
}

}  // namespace fewest::maze
