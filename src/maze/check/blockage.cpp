#include "maze/check/blockage.hpp"

#include <algorithm>
#include <map>

#include "maze/check/questions.hpp"
#include "maze/graph/winnability.hpp"

namespace fewest::maze {
namespace {

/// A reason is worth about as many steps as a second has.
constexpr std::uint64_t max_diagnosis_steps = std::uint64_t{1} << 26;

/// By Cell, for a level that cannot be won.
std::vector<bool> reached_by_some_play(const Task& task, Budget& budget) {
  if (!graph::fits_graph(task.rules())) return plain_reach(task, budget).cells;
  if (!task.index().has_plain_rules()) {
    const graph::Regions regions(task.rules(), budget);
    return regions.cells_of(graph::Winnability(regions, budget).reach());
  }
  const Reach& reach = task.reach();
  std::vector<bool> reached(task.level().grid.size());
  for (Cell cell = 0; cell < reached.size(); ++cell) reached[cell] = reach.contains(cell);
  return reached;
}

/// What the starts lead to with every door open.
Flood behind_doors(const Level& level, Budget& budget) {
  Flood flood(level.grid.size(), budget);
  for (const Cell start : level.starts) flood.add(start);
  flood.run([&](Cell cell, Distance /*distance*/) {
    if (is_button(level.grid[cell])) return;
    for_each_step(level, cell, [&](Direction /*direction*/, Step made) {
      flood.add(is_button(level.grid[made.entered]) ? made.entered : made.landed);
    });
  });
  return flood;
}

/// It speaks of the original level, in which the things that are out of reach still stand.
class Diagnosis {
 public:
  Diagnosis(const Task& task, Budget& budget)
      : rules_(task.original()),
        reached_(reached_by_some_play(task, budget)),
        behind_doors_(behind_doors(level_, budget)),
        within_walls_(within_walls(level_, index_, budget)) {}

  Blockage conclude() {
    Blockage blockage;
    blockage.reached_cells = std::count(reached_.begin(), reached_.end(), true);
    blockage.open_cells = index_.open.size();
    for (const Cell cell : index_.key_cells) {
      if (reached_[cell]) blockage.reached_keys |= only(key_of(level_.grid[cell]));
    }
    blockage.lacks_exit = rules_.items().goal_needs_exit() && index_.exits.empty();
    KeySet obtainable = blockage.reached_keys | level_.held_keys();
    for (const auto& [cell, key] : level_.device_keys) obtainable |= only(key);
    blockage.barriers = barriers(obtainable);
    for (const auto& [cell, needs] : level_.conditions) {
      if (bars_the_way(cell)) blockage.gates.push_back({cell, shortfalls(needs)});
    }
    if (level_.goal == Goal::condition)
      blockage.goal_shortfalls = shortfalls(level_.goal_condition);
    // What no door holds up is cut off by the crates or the ground.
    behind_no_door_ = blockage.barriers.empty() && blockage.gates.empty();
    blockage.targets = targets();
    return blockage;
  }

 private:
  Blockage::Target target_at(Cell cell) const {
    if (behind_doors_.contains(cell)) {
      return {cell,
              behind_no_door_ ? Blockage::Obstacle::special_tiles : Blockage::Obstacle::doors};
    }
    return {cell, within_walls_.contains(cell) ? Blockage::Obstacle::special_tiles
                                               : Blockage::Obstacle::walls};
  }

  Blockage::Target least_obstructed(const std::vector<Cell>& cells) const {
    return target_at(*std::min_element(cells.begin(), cells.end(), [&](Cell one, Cell other) {
      return target_at(one).obstacle < target_at(other).obstacle;
    }));
  }

  std::vector<Blockage::Target> targets() const {
    const Items& items = rules_.items();
    const Rules::State start = rules_.start();
    std::map<Bit, std::vector<Cell>> cells_of_bit;
    for (const Cell cell : index_.key_cells) {
      const Bit bit = items.at(cell).bit;
      if (has_bit(items.goal_bits(), bit) && !has_bit(start, bit))
        cells_of_bit[bit].push_back(cell);
    }
    std::vector<Blockage::Target> found;
    const auto want_one_of = [&](const std::vector<Cell>& cells) {
      const auto is_reached = [&](Cell cell) { return reached_[cell]; };
      if (cells.empty() || std::any_of(cells.begin(), cells.end(), is_reached)) return;
      found.push_back(least_obstructed(cells));
    };
    if (items.goal_needs_exit()) want_one_of(index_.exits);
    for (const auto& entry : cells_of_bit) want_one_of(entry.second);
    return found;
  }

  std::vector<Blockage::Shortfall> shortfalls(const Condition& condition) const {
    std::vector<Blockage::Shortfall> found;
    condition.for_each_term([&](const Condition& term) {
      if (!term.names_key() || (level_.keys_of(Tile::toggle) & only(term.key))) return;
      const bool wants_all = term.kind == Condition::Kind::all;
      Blockage::Shortfall lack{term.key, wants_all ? 0 : term.count,
                               wants_all ? 0 : level_.keys[term.key].held};
      for (const Cell cell : index_.key_cells) {
        if (key_of(level_.grid[cell]) != term.key) continue;
        lack.needed += wants_all ? 1 : 0;
        lack.reached += reached_[cell] ? 1 : 0;
      }
      const bool is_plate = level_.keys_of(Tile::plate) & only(term.key);
      if (!is_plate && lack.reached < lack.needed) found.push_back(lack);
    });
    return found;
  }

  bool bars_the_way(Cell door) const {
    return !reached_[door] && std::any_of(directions.begin(), directions.end(), [&](Direction way) {
      const Cell from = level_.grid.next_to(door, opposite(way));
      return reached_[from] && !is_button(level_.grid[from]) && step(level_, from, way);
    });
  }

  std::vector<Blockage::Barrier> barriers(KeySet obtainable) const {
    std::map<KeyId, std::vector<Cell>> doors;
    for (const Cell cell : index_.door_cells) {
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
    std::vector<Cell> sources = index_.key_cells;
    std::erase_if(sources, [&](Cell cell) { return key_of(level_.grid[cell]) != barrier.key; });
    if (sources.empty()) return;
    barrier.lack = Blockage::Lack::locked_away;
    barrier.source = least_obstructed(sources);
  }

  const Rules rules_;
  const Level& level_ = rules_.level();
  const LevelIndex& index_ = rules_.index();
  std::vector<bool> reached_;
  Flood behind_doors_;
  CellSet within_walls_;
  bool behind_no_door_ = false;
};

}  // namespace

Blockage find_blockage(const Task& task, Budget& budget) {
  const std::uint64_t cap = max_diagnosis_steps + 2 * std::uint64_t{task.level().grid.size()};
  try {
    const auto diagnose = [&] { return Diagnosis(task, budget).conclude(); };
    return attempt(budget, cap, diagnose).value_or(Blockage{.stop = Stop::states});
  } catch (const LimitReached& limit) {
    return {.stop = limit.stop};
  }
}

}  // namespace fewest::maze
