// A pass asks whether some number of moves can win. It goes move by move through the cells from
// which an exit is near enough with every door open, and keeps two sets of keys on each: all that
// any way there can have collected, and those of the one way that has the most. If the first set
// does not win, no route of that length does. If the second does, its way is a shortest win.
#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>

#include "base/digraph.hpp"
#include "maze/bitboard/solvers.hpp"

namespace fewest::maze::bitboard {
namespace {

/// How many moves longer than with every door open a win may be.
constexpr Distance max_slack = 12;

class Beam {
 public:
  Beam(const Rules& rules, Incumbent& incumbent, Budget& budget)
      : rules_(rules), incumbent_(incumbent), budget_(budget) {
    Flood flood(grid_.size(), budget);
    for (const Cell exit : rules.index().exits) flood.add(exit);
    flood.run([&](Cell cell, Distance distance) {
      to_exit_[cell] = distance;
      for (const Direction direction : directions) {
        const Cell next = grid_.next_to(cell, direction);
        if (grid_[next] != Tile::wall) flood.add(next);
      }
    });
  }

  search::Status run() {
    Distance least = infinity;
    for (const Cell start : starts_) least = std::min(least, to_exit_[start]);
    if (least == infinity) return search::Status::settled;
    // A move more would let another walker help, which a pass does not see.
    const Distance most = least + (starts_.size() == 1 ? max_slack : 0);
    for (Distance length = least; length <= most; ++length) {
      incumbent_.prove(length);
      if (may_win_in(length)) break;
    }
    return incumbent_.have_met() ? search::Status::settled : search::Status::retired;
  }

 private:
  /// A cell at some time.
  struct Visit {
    Cell cell;
    /// The visit before it on the best way; itself at a start, and `none` if no way is known.
    std::uint32_t parent;
    KeySet best_keys;
    KeySet any_keys;
  };

  /// False if no route of this length wins. It offers the win that it finds.
  bool may_win_in(Distance length) {
    visits_.clear();
    const KeySet held = rules_.keys_as_good_as_held();
    for (const Cell start : starts_) visits_.push_back({start, count(), held, held});
    std::uint32_t first = 0;
    for (Distance left = length - 1; left >= 0; --left) {
      const std::uint32_t end = count();
      charge_steps(budget_, 1 + 2 * (end - first));
      charge_states(budget_, end - first);
      for (; first < end; ++first) {
        for (const Direction direction : directions) {
          const Cell next = grid_.next_to(visits_[first].cell, direction);
          if (to_exit_[next] <= left) enter(next, first, end);
        }
      }
    }
    const auto wins = [&](KeySet keys) { return rules_.items().meets_goal({&keys, 1}, true); };
    bool may_win = false;
    for (; first < count(); ++first) {
      may_win |= wins(visits_[first].any_keys);
      if (visits_[first].parent == none || !wins(visits_[first].best_keys)) continue;
      incumbent_.offer(route_to(first));
      break;
    }
    return may_win;
  }

  /// The visits of this move are those from `layer` on.
  void enter(Cell cell, std::uint32_t parent, std::uint32_t layer) {
    const Visit from = visits_[parent];
    const Tile tile = grid_[cell];
    const KeySet needed = is_door(tile) ? only(key_of(tile)) : 0;
    const KeySet gained = is_key(tile) ? only(key_of(tile)) : 0;
    if (!is_subset(needed, from.any_keys)) return;
    std::uint32_t& latest = latest_visits_[cell];
    if (latest < layer || latest >= count() || visits_[latest].cell != cell) {
      latest = count();
      visits_.push_back({cell, none, 0, 0});
    }
    Visit& to = visits_[latest];
    to.any_keys |= from.any_keys | gained;
    if (from.parent == none || !is_subset(needed, from.best_keys)) return;
    const KeySet keys = from.best_keys | gained;
    if (to.parent != none && std::popcount(keys) <= std::popcount(to.best_keys)) return;
    to.parent = parent;
    to.best_keys = keys;
  }

  /// The first visits are the walkers' starts.
  Route route_to(std::uint32_t visit) const {
    Route route;
    for (; visit >= starts_.size(); visit = visits_[visit].parent) {
      const Cell from = visits_[visits_[visit].parent].cell;
      for (const Direction direction : directions) {
        if (grid_.next_to(from, direction) == visits_[visit].cell) route.push_back({0, direction});
      }
    }
    for (Move& move : route) move.walker = static_cast<std::uint8_t>(visit);
    std::reverse(route.begin(), route.end());
    return route;
  }

  std::uint32_t count() const { return static_cast<std::uint32_t>(visits_.size()); }

  const Rules& rules_;
  const Grid& grid_ = rules_.level().grid;
  const std::vector<Cell>& starts_ = rules_.level().starts;
  Incumbent& incumbent_;
  Budget& budget_;
  /// By cell, with every door open.
  Vector<Distance> to_exit_{grid_.size(), infinity, budget_};
  /// In the order of their times.
  Vector<Visit> visits_{budget_};
  /// By cell. An entry may be left over from an earlier move or pass.
  Vector<std::uint32_t> latest_visits_{grid_.size(), 0, budget_};
};

}  // namespace

std::unique_ptr<search::Solver> beam_solver(const Rules& rules, Incumbent& incumbent,
                                            Budget& budget) {
  assert(rules.index().has_plain_rules() && rules.items().goal_needs_exit());
  return search::restarting(budget, rules.level().grid.size(),
                            [&] { return Beam(rules, incumbent, budget).run(); });
}

}  // namespace fewest::maze::bitboard
