// The shortest win goes round most doors, so only those on it are in question. The explorer says
// which of these can be walled up, and the level is solved again without them.
#include "maze/analysis/bypasses.hpp"

#include <algorithm>
#include <set>

#include "maze/analysis/spare.hpp"
#include "maze/replay.hpp"
#include "maze/solve.hpp"

namespace fewest::maze::analysis {
namespace {

/// While solving once for each door covers no more cells than this, each gets its own shortest win.
constexpr std::uint64_t most_cells_solved = std::uint64_t{1} << 21;

std::set<Cell> locks_passed(const Level& level, const Route& route) {
  std::set<Cell> locks;
  for (const Leg& leg : replay(level, route).legs) {
    for (const Cell door : leg.doors) locks.insert(level.lock_of(door));
  }
  return locks;
}

Route shortest_win_without(const Regions& regions, const std::vector<Group>& locks,
                           Budget& budget) {
  Level walled = regions.level();
  for (const Group& lock : locks) {
    for (const Node node : lock) {
      walled.grid[regions.first_cell(node)] = Tile::wall;
      walled.wide_doors.erase(regions.first_cell(node));
    }
  }
  Solution win = solve(walled, budget.remaining());
  if (win.outcome == Outcome::stopped) budget.halt(win.stop);
  return std::move(win.route);
}

}  // namespace

std::vector<Bypass> find_bypasses(const Regions& regions, const Route& win, Budget& budget) {
  const Level& level = regions.level();
  const auto lock_of = [&](Cell cell) { return level.lock_of(cell); };
  const std::set<Cell> passed = locks_passed(level, win);
  std::vector<Bypass> bypasses;
  std::vector<Cell> in_question;
  for (const Cell door : regions.census().door_cells) {
    if (passed.contains(lock_of(door))) {
      in_question.push_back(door);
    } else if (lock_of(door) == door) {
      bypasses.push_back({door});
    }
  }

  Explorer explorer(regions, budget);
  std::vector<Group> locks = sift_alone(explorer, group_by(regions, in_question, lock_of)).spare;
  const bool one_by_one = std::uint64_t{level.grid.size()} * locks.size() <= most_cells_solved;
  while (!locks.empty() && !budget.stopped()) {
    Sifted batch = one_by_one ? Sifted{{locks.back()}, {locks.begin(), locks.end() - 1}}
                              : sift_together(explorer, locks);
    if (budget.stopped()) break;
    const Route route = shortest_win_without(regions, batch.spare, budget);
    for (const Cell lock : first_cells(regions, batch.spare)) bypasses.push_back({lock, route});
    locks = std::move(batch.essential);
  }
  std::sort(bypasses.begin(), bypasses.end(),
            [](const Bypass& one, const Bypass& other) { return one.door < other.door; });
  return bypasses;
}

}  // namespace fewest::maze::analysis
