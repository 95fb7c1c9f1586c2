#include "judge/mistakes/flawed_search.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace fewest::judge {
namespace {

using Keys = std::uint32_t;

/// A flaw can make the states endless.
constexpr std::size_t max_steps_a_cell = 100;

Keys bit_of(char cell) { return Keys{1} << letter_of(cell); }

Keys keys_in(const CharGrid& grid) {
  Keys keys = 0;
  for (const char cell : grid.cells) keys |= is_key(cell) ? bit_of(cell) : 0;
  return keys;
}

auto directions_in(unsigned order) {
  auto directions = maze::directions;
  for (; order > 0; --order) std::next_permutation(directions.begin(), directions.end());
  return directions;
}

class FlawedSearch {
 public:
  FlawedSearch(CharGrid grid, Flaw flaw, unsigned variant)
      : grid_(std::move(grid)),
        flaw_(flaw),
        directions_(directions_in(variant % direction_orders)),
        picks_up_late_(variant / direction_orders % 2 == 1 && flaw != Flaw::leaks_keys),
        tests_own_keys_(variant / direction_orders % 2 == 1 && flaw == Flaw::leaks_keys),
        marks_start_(variant < 2 * direction_orders),
        seen_at_(grid_.size(), -1) {}

  Length run(maze::Goal goal) {
    const Keys all = keys_in(grid_);
    queue_.push_back({grid_.find('0'), 0, 0});
    if (marks_start_) is_new(queue_.front(), 0);
    const std::size_t max_steps = max_steps_a_cell * grid_.cells.size();
    for (std::size_t step = 0; step < max_steps && !queue_.empty(); ++step) {
      State state = queue_.front();
      queue_.pop_front();
      if (picks_up_late_) pick_up(state);
      if (goal == maze::Goal::exit ? grid_.cells[state.cell] == '1' : state.keys == all) {
        return state.moves;
      }
      expand(state);
    }
    // Any other flaw that makes so many states is cut short by the size of a program's arrays. This
    // one loses no state, so it does end where there is a way.
    if (queue_.empty() || flaw_ != Flaw::visited_by_last_keys) return std::nullopt;
    return length_of(grid_, goal).value_or(unlimited);
  }

 private:
  struct State {
    int cell;
    Keys keys;
    std::uint64_t moves;
  };

  void expand(State from) {
    const Keys own = from.keys;
    for (const maze::Direction direction : directions_) {
      const auto cell = grid_.next_to(from.cell, direction);
      if (!cell) continue;
      State next{*cell, flaw_ == Flaw::shares_keys ? shared_ : from.keys, from.moves + 1};
      if (!enter(next, tests_own_keys_ ? own : next.keys)) continue;
      const bool restarted = !picks_up_late_ && pick_up(next);
      if (flaw_ == Flaw::leaks_keys) from.keys = next.keys;
      if (is_new(next, own)) queue_.push_back(next);
      if (restarted) return;
    }
  }

  bool enter(State& state, Keys tested) {
    char& there = grid_.cells[state.cell];
    if (there == '#' || (there == '0' && flaw_ == Flaw::start_is_wall)) return false;
    if (!is_door(there)) return true;
    if (flaw_ == Flaw::any_key_opens) return state.keys != 0;
    if (!(tested & bit_of(there))) return false;
    if (flaw_ == Flaw::spends_keys) state.keys &= ~bit_of(there);
    if (flaw_ == Flaw::erases_doors) there = '.';
    return true;
  }

  /// True if the search starts again from here.
  bool pick_up(State& state) {
    char& there = grid_.cells[state.cell];
    if (!is_key(there)) return false;
    const Keys key = bit_of(there);
    const bool restarts = flaw_ == Flaw::restarts_at_a_key && !(state.keys & key);
    if (!(state.keys & key) && flaw_ == Flaw::wipes_visited)
      std::fill(seen_at_.begin(), seen_at_.end(), -1);
    if (!(state.keys & key) && flaw_ == Flaw::visited_unless_keys_change) seen_at_[state.cell] = -1;
    switch (flaw_) {
      case Flaw::toggles_keys: state.keys ^= key; break;
      case Flaw::adds_keys: state.keys += key; break;
      case Flaw::keeps_last_key: state.keys = key; break;
      default: state.keys |= key;
    }
    shared_ |= key;
    if (flaw_ == Flaw::erases_keys) there = '.';
    if (restarts) queue_.clear();
    return restarts;
  }

  bool is_new(const State& state, Keys before_pickup) {
    std::int64_t& seen = seen_at_[state.cell];
    const std::int64_t before = seen;
    switch (flaw_) {
      case Flaw::visited_by_cell:
      case Flaw::wipes_visited:
      case Flaw::visited_unless_keys_change: seen = 0; break;
      case Flaw::visited_by_any_key: return seen_.emplace(state.cell, state.keys != 0).second;
      case Flaw::visited_by_larger_mask: seen = std::max<std::int64_t>(seen, state.keys); break;
      case Flaw::visited_by_all_keys_seen:
        seen = std::max<std::int64_t>(seen, 0) | state.keys;
        break;
      case Flaw::visited_by_last_keys: seen = state.keys; break;
      case Flaw::visited_by_most_keys:
        seen = std::max<std::int64_t>(seen, std::popcount(state.keys));
        break;
      case Flaw::visited_by_most_keys_before_pickup:
        if (seen < std::popcount(before_pickup)) seen = std::popcount(state.keys);
        break;
      case Flaw::visited_by_key_count:
        return seen_.emplace(state.cell, std::popcount(state.keys)).second;
      default: return seen_.emplace(state.cell, state.keys).second;
    }
    return seen != before;
  }

  CharGrid grid_;
  Flaw flaw_;
  decltype(directions_in(0)) directions_;
  bool picks_up_late_;
  bool tests_own_keys_;
  bool marks_start_;
  Keys shared_ = 0;
  std::deque<State> queue_;
  std::set<std::pair<int, Keys>> seen_;
  /// For the flaws that keep one value a cell; -1 until then.
  std::vector<std::int64_t> seen_at_;
};

struct SingleRoute {
  int to;
  std::uint64_t moves;
  Keys doors;
};

std::vector<SingleRoute> routes_to_keys(const CharGrid& grid, int from, unsigned order) {
  const BfsTree tree(grid, from, true, directions_in(order));
  std::vector<SingleRoute> routes;
  for (const int key : tree.order) {
    if (!is_key(grid.cells[key])) continue;
    const std::vector<int> path = tree.path_to(key);
    Keys doors = 0;
    for (const int cell : path) doors |= is_door(grid.cells[cell]) ? bit_of(grid.cells[cell]) : 0;
    routes.push_back({key, path.size() - 1, doors});
  }
  return routes;
}

}  // namespace

Length flawed_search(const CharGrid& grid, maze::Goal goal, Flaw flaw, unsigned variant) {
  return FlawedSearch(grid, flaw, variant).run(goal);
}

Length search_by_single_routes(const CharGrid& grid, unsigned order) {
  std::vector<int> starts;
  std::map<int, std::vector<SingleRoute>> routes;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid.cells[cell] == '0') starts.push_back(cell);
    if (grid.cells[cell] == '0' || is_key(grid.cells[cell])) {
      routes[cell] = routes_to_keys(grid, cell, order);
    }
  }
  // Every step adds a key, so the map's own order takes a state after all that lead to it.
  std::map<std::pair<Keys, std::vector<int>>, std::uint64_t> states{{{0, starts}, 0}};
  const Keys all = keys_in(grid);
  Length best;
  for (const auto& [state, moves] : states) {
    const auto& [keys, walkers] = state;
    if (keys == all) best = std::min(best.value_or(moves), moves);
    for (std::size_t walker = 0; walker < walkers.size(); ++walker) {
      for (const SingleRoute& route : routes[walkers[walker]]) {
        const Keys key = bit_of(grid.cells[route.to]);
        if ((keys & key) || (route.doors & ~keys)) continue;
        std::vector<int> moved = walkers;
        moved[walker] = route.to;
        auto& known = states.try_emplace({keys | key, moved}, unlimited).first->second;
        known = std::min(known, moves + route.moves);
      }
    }
  }
  return best;
}

}  // namespace fewest::judge
