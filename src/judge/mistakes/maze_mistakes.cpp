// Maze searches as learners write them, each with one thing wrong.
#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <set>
#include <utility>

#include "judge/mistakes/mistake.hpp"
#include "messages/mistakes.hpp"

namespace fewest::judge {
namespace {

enum class Flaw : std::uint8_t {
  visited_by_cell,
  visited_by_key_count,
  visited_by_larger_mask,
  visited_by_all_keys_seen,
  restarts_at_a_key,
  shares_keys,
  leaks_keys,
  spends_keys,
  toggles_keys,
  adds_keys,
  keeps_last_key,
  any_key_opens,
  erases_keys,
  erases_doors,
  start_is_wall,
  wipes_visited,
  visited_unless_keys_change,
  visited_by_any_key,
  visited_by_most_keys,
  visited_by_most_keys_before_pickup,
  visited_by_last_keys,
};

/// The 24 orders of the directions.
constexpr unsigned direction_orders = 24;
/// Each order, with a key picked up as its cell is queued or as it is taken from the queue.
/// A key can leak only in the first case, so there the second half are searches in which it leaks
/// into the queue, but not into the test of a door. All of these come with the start marked as
/// visited, and then without.
constexpr unsigned search_variants = 4 * direction_orders;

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

/// Breadth-first search over (cell, keys), but for the flaw. It gives `unlimited` if it does not
/// end.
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

/// Collects all keys as if the only way between two of them were the one that is shortest with
/// every door open.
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

using Objective = MazeStyle::Objective;

constexpr auto flaws = std::to_array<std::pair<Flaw, const MessageId<0>*>>({
    {Flaw::visited_by_cell, &msg::visited_by_cell},
    {Flaw::visited_by_key_count, &msg::visited_by_key_count},
    {Flaw::visited_by_most_keys, &msg::visited_by_key_count},
    {Flaw::visited_by_most_keys_before_pickup, &msg::counts_keys_before_pickup},
    {Flaw::visited_by_last_keys, &msg::visited_by_last_keys},
    {Flaw::visited_by_larger_mask, &msg::visited_by_larger_mask},
    {Flaw::visited_by_all_keys_seen, &msg::visited_by_all_keys_seen},
    {Flaw::restarts_at_a_key, &msg::restarts_at_a_key},
    {Flaw::shares_keys, &msg::shares_keys},
    {Flaw::leaks_keys, &msg::leaks_keys},
    {Flaw::spends_keys, &msg::spends_keys},
    {Flaw::toggles_keys, &msg::toggles_keys},
    {Flaw::adds_keys, &msg::adds_keys},
    {Flaw::keeps_last_key, &msg::keeps_last_key},
    {Flaw::any_key_opens, &msg::any_key_opens},
    {Flaw::erases_keys, &msg::erases_keys},
    {Flaw::erases_doors, &msg::erases_doors},
    {Flaw::start_is_wall, &msg::start_is_wall},
    {Flaw::wipes_visited, &msg::wipes_visited},
    {Flaw::visited_unless_keys_change, &msg::visited_with_flag},
    {Flaw::visited_by_any_key, &msg::visited_with_flag},
});

Numbers numbers_in_time(const Case& test, Length length) {
  if (length == unlimited) return no_end;
  const bool too_late = !test.numbers.empty() && length >= test.numbers.front();
  return too_late ? Numbers{} : numbers_for(length);
}

void replace_doors(Case& test, char with) {
  std::replace_if(test.maze.cells.begin(), test.maze.cells.end(), is_door, with);
}

void keep_only_exit(CharGrid& grid, std::size_t kept) {
  grid.replace('1', '.');
  if (kept != std::string::npos) grid.cells[kept] = '1';
}

/// The mistakes that amount to solving another maze, rightly.
void add_misreadings(std::vector<Mistake>& mistakes, const Problem& problem) {
  const MazeStyle& style = *problem.maze;
  const auto add = [&](const Message& advice, const std::function<void(Case&)>& change) {
    const auto answer = [&problem, change](Case test, unsigned /*variant*/) {
      change(test);
      return right_numbers(problem, test);
    };
    mistakes.push_back({advice, answer});
  };
  add(msg::doors_always_open(), [](Case& test) { replace_doors(test, '.'); });
  add(msg::doors_never_open(), [](Case& test) { replace_doors(test, '#'); });
  add(msg::misses_last_letter(),
      [&style](Case& test) { test.maze.replace(key_for(style.letters() - 1), '.'); });
  if (style.objective == Objective::exit && style.max_exits > 1) {
    add(msg::only_first_exit(),
        [](Case& test) { keep_only_exit(test.maze, test.maze.cells.find('1')); });
    add(msg::only_last_exit(),
        [](Case& test) { keep_only_exit(test.maze, test.maze.cells.rfind('1')); });
  }
  if (style.has_deadline) {
    add(msg::allows_t_moves(), [](Case& test) { ++test.numbers.front(); });
    add(msg::gives_up_early(), [](Case& test) { --test.numbers.front(); });
    add(msg::ignores_deadline(), [](Case& test) { test.numbers.front() = unlimited; });
  }
  if (style.objective == Objective::documents) {
    add(msg::ignores_held_keys(), [](Case& test) { test.held.clear(); });
  }
}

CharGrid with_four_starts(CharGrid grid) {
  grid.paste(CharGrid("0#0/###/0#0"), grid.rows / 2 - 1, grid.columns / 2 - 1);
  return grid;
}

Numbers quadrants_apart(const Case& test, unsigned /*variant*/) {
  const CharGrid whole = with_four_starts(test.maze);
  std::uint64_t total = 0;
  for (unsigned flips = 0; flips < 4; ++flips) {
    CharGrid quadrant = whole.oriented(flips);
    quadrant.paste(CharGrid(whole.rows / 2, whole.columns, '#'), whole.rows / 2, 0);
    quadrant.paste(CharGrid(whole.rows, whole.columns / 2, '#'), 0, whole.columns / 2);
    for (int letter = 0; letter < 26; ++letter) {
      if (!quadrant.has(key_for(letter))) quadrant.replace(door_for(letter), '.');
    }
    total += length_of(quadrant, maze::Goal::keys).value_or(0);
  }
  return {total};
}

}  // namespace

std::vector<Mistake> maze_mistakes(const Problem& problem) {
  std::vector<Mistake> mistakes;
  add_misreadings(mistakes, problem);
  const MazeStyle& style = *problem.maze;
  const bool four_robots = &problem == &aoc_2019_18b;
  if (style.objective == Objective::all_keys) {
    mistakes.push_back({msg::one_route_between_keys(),
                        [four_robots](const Case& test, unsigned order) {
                          const CharGrid grid =
                              four_robots ? with_four_starts(test.maze) : test.maze;
                          return numbers_in_time(test, search_by_single_routes(grid, order));
                        },
                        direction_orders});
  }
  if (four_robots) {
    mistakes.push_back({msg::keeps_one_robot(), [](const Case& test, unsigned /*variant*/) {
                          return numbers_in_time(test, length_of(test.maze, maze::Goal::keys));
                        }});
    mistakes.push_back({msg::quadrants_apart(), quadrants_apart});
  }
  if (four_robots || style.objective == Objective::documents) return mistakes;
  mistakes.push_back({msg::counts_cells(), [&problem](const Case& test, unsigned /*variant*/) {
                        const Numbers right = right_numbers(problem, test);
                        return right.empty() ? right : numbers_in_time(test, right.front() + 1);
                      }});
  for (const auto& [known_flaw, advice] : flaws) {
    // Such a search goes wrong only where there is no way.
    if (known_flaw == Flaw::visited_by_last_keys && style.always_solvable) continue;
    mistakes.push_back({(*advice)(),
                        [&style, flaw = known_flaw](const Case& test, unsigned variant) {
                          return numbers_in_time(
                              test, FlawedSearch(test.maze, flaw, variant).run(style.goal()));
                        },
                        search_variants});
  }
  return mistakes;
}

}  // namespace fewest::judge
