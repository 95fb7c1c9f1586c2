#include "maze/check/findings.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"

namespace fewest::maze {
namespace {

bool names_cell(std::string_view words, const Level& level, Cell cell) {
  const std::string wanted = search::squeezed(words);
  if (wanted == format("{},{}", level.row_label(cell), level.column_label(cell))) return true;
  if (wanted == search::squeezed(place_name(level, cell).english())) return true;
  const auto own = level.labels.names.find(cell);
  if (own != level.labels.names.end() && own->second == words) return true;
  const Tile tile = level.grid[cell];
  return carries_key(tile) && (level.keys[key_of(tile)].name == words ||
                               (is_door(tile) && level.door_label(key_of(tile)) == words));
}

/// An editor's exit is often an area, of which a play, since it ends there, touches only the rim.
bool is_rest_of_an_exit(const Level& level, const Check& check, const Pocket& pocket) {
  const auto is_exit = [&](Cell cell) { return level.grid[cell] == Tile::exit; };
  const auto touches_reached_exit = [&](Cell cell) {
    return std::any_of(directions.begin(), directions.end(), [&](Direction direction) {
      const Cell next = level.grid.next_to(cell, direction);
      return is_exit(next) && check.reached[next];
    });
  };
  const auto& cells = pocket.things;
  return level.labels.from_editor && cells.size() == pocket.cells &&
         std::all_of(cells.begin(), cells.end(), is_exit) &&
         std::any_of(cells.begin(), cells.end(), touches_reached_exit);
}

/// Its first cell within reach; or for a key that is only held, its first such door.
Cell place_of_key(const Level& level, const LevelIndex& index, const Check& check, KeyId key) {
  for (const auto* cells : {&index.key_cells, &index.door_cells}) {
    for (const Cell cell : *cells) {
      const bool is_reached = check.reached.empty() || check.reached[cell];
      if (is_reached && key_of(level.grid[cell]) == key) return cell;
    }
  }
  throw std::logic_error("a needed key opens no door that is reached");
}

CellSet cells_crossed(const Grid& grid, const Replay& route) {
  CellSet crossed(grid);
  const auto cross = [&](Cell cell) { crossed.insert(cell); };
  for (const Leg& leg : route.legs) {
    for (std::size_t move = 0; move < leg.steps.size(); ++move) {
      const Step made = leg.steps[move];
      if (is_button(grid[made.entered])) continue;
      for_each_cell_passed(grid, leg.before(move), direction_of(leg.moves[move]), made, cross);
      cross(made.landed);
    }
    if (const auto push = leg.push()) {
      for_each_cell_passed(grid, push->from, direction_of(leg.moves.back()), {push->to}, cross);
    }
  }
  return crossed;
}

}  // namespace

search::NamesPlace names_of(const Level& level, Cell cell) {
  // A door of several cells goes by any of them.
  return [&level, cell](std::string_view words) {
    const auto names_part = [&](const auto& part) {
      return part.second == cell && names_cell(words, level, part.first);
    };
    return names_cell(words, level, cell) ||
           (level.wide_doors.contains(cell) && std::ranges::any_of(level.wide_doors, names_part));
  };
}

Severity severity_of(const SoftLock& soft_lock, const Level& level, const Policy& policy) {
  const bool is_fault = soft_lock.cause == SoftLock::Cause::walk;
  return policy.severity(FindingKind::soft_lock, names_of(level, soft_lock.place), is_fault);
}

std::vector<Finding> findings_of(const Level& level, const Check& check, const Policy& policy) {
  std::vector<Finding> findings;
  const auto add = [&](FindingKind kind, Cell place, std::size_t index = 0,
                       const Route* route = nullptr) {
    const bool is_fault = kind == FindingKind::unsolvable ||
                          (kind == FindingKind::unmatched_on_route && check.needs_unmatched);
    findings.push_back(
        {kind, policy.severity(kind, names_of(level, place), is_fault), place, index, route});
  };
  if (check.win.outcome == Outcome::unsolvable) add(FindingKind::unsolvable, level.starts.front());
  for (std::size_t index = 0; index < check.soft_locks.size(); ++index) {
    const SoftLock& soft_lock = check.soft_locks[index];
    findings.push_back({FindingKind::soft_lock, severity_of(soft_lock, level, policy),
                        soft_lock.place, index, &soft_lock.route});
  }
  for (const Finding& crossed : unmatched_on_route(level, check.win)) {
    add(crossed.kind, crossed.place, crossed.index);
  }
  for (const Cell door : check.doors_without_key) add(FindingKind::door_without_key, door);
  for (const Cell key : check.keys_without_door) add(FindingKind::key_without_door, key);
  for (std::size_t index = 0; index < check.pockets.size(); ++index) {
    const Pocket& pocket = check.pockets[index];
    if (pocket.is_outside || is_rest_of_an_exit(level, check, pocket)) continue;
    add(FindingKind::unreachable, pocket.first, index);
  }
  for (std::size_t index = 0; index < check.bypasses.size(); ++index) {
    const Bypass& bypass = check.bypasses[index];
    add(FindingKind::bypassable_door, bypass.door, index,
        bypass.route.empty() ? &check.win.route : &bypass.route);
  }
  for (const Cell key : check.removable_keys) add(FindingKind::removable_key, key);
  const LevelIndex index = check.needed_keys != 0 ? index_of(level) : LevelIndex();
  for (const KeyId key : SetBits{check.needed_keys}) {
    add(FindingKind::needed_key, place_of_key(level, index, check, key));
  }
  return findings;
}

std::vector<Finding> unmatched_on_route(const Level& level, const Replay& route,
                                        const Policy& policy) {
  constexpr FindingKind kind = FindingKind::unmatched_on_route;
  const std::vector<Labels::Unmatched>& things = level.labels.unmatched;
  if (things.empty()) return {};
  const CellSet crossed = cells_crossed(level.grid, route);
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < things.size(); ++index) {
    const std::vector<Cell>& cells = things[index].cells;
    const auto place =
        std::find_if(cells.begin(), cells.end(), [&](Cell cell) { return crossed.contains(cell); });
    if (place == cells.end()) continue;
    findings.push_back({kind, policy.severity(kind, names_of(level, *place)), *place, index});
  }
  return findings;
}

std::vector<Finding> unmatched_on_route(const Level& level, const Solution& solution,
                                        const Policy& policy) {
  if (level.labels.unmatched.empty()) return {};
  return unmatched_on_route(level, replay_best_win(level, solution), policy);
}

Replay replay_of(const Level& level, const Finding& finding) {
  const bool loses = finding.kind == FindingKind::soft_lock;
  return loses ? replay(level, *finding.route) : replay_win(level, *finding.route);
}

}  // namespace fewest::maze
