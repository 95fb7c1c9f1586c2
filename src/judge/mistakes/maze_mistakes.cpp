#include <algorithm>
#include <array>
#include <utility>

#include "judge/builtin/catalog.hpp"
#include "judge/mistakes/flawed_search.hpp"
#include "judge/mistakes/mistake.hpp"
#include "messages/mistakes.hpp"

namespace fewest::judge {
namespace {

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

Numbers numbers_for(const Case& test, Length length) {
  if (length == unlimited) return no_end;
  const bool too_late = !test.numbers.empty() && length >= test.numbers.front();
  return length && !too_late ? Numbers{*length} : Numbers{};
}

/// A mistake that amounts to solving another maze, rightly.
Mistake misreading(const Problem& problem, const Message& advice,
                   const std::function<void(Case&)>& change) {
  return {advice, [&problem, change](Case test, unsigned /*variant*/) {
            change(test);
            return right_numbers(problem, test);
          }};
}

void replace_doors(Case& test, char with) {
  std::replace_if(test.maze.cells.begin(), test.maze.cells.end(), is_door, with);
}

void keep_only_exit(CharGrid& grid, std::size_t kept) {
  grid.replace('1', '.');
  if (kept != std::string::npos) grid.cells[kept] = '1';
}

void add_misreadings(std::vector<Mistake>& mistakes, const Problem& problem) {
  const MazeStyle& style = *problem.maze;
  const auto add = [&](const Message& advice, const std::function<void(Case&)>& change) {
    mistakes.push_back(misreading(problem, advice, change));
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
                          return numbers_for(test, search_by_single_routes(grid, order));
                        },
                        direction_orders});
  }
  if (four_robots) {
    mistakes.push_back({msg::keeps_one_robot(), [](const Case& test, unsigned /*variant*/) {
                          return numbers_for(test, length_of(test.maze, maze::Goal::keys));
                        }});
    mistakes.push_back({msg::quadrants_apart(), quadrants_apart});
  }
  if (four_robots || style.objective == Objective::documents) return mistakes;
  mistakes.push_back({msg::counts_cells(), [&problem](const Case& test, unsigned /*variant*/) {
                        const Numbers right = right_numbers(problem, test);
                        return right.empty() ? right : numbers_for(test, right.front() + 1);
                      }});
  for (const auto& [known_flaw, advice] : flaws) {
    // Such a search goes wrong only where there is no way.
    if (known_flaw == Flaw::visited_by_last_keys && style.always_solvable) continue;
    mistakes.push_back({(*advice)(),
                        [&style, flaw = known_flaw](const Case& test, unsigned variant) {
                          return numbers_for(test,
                                             flawed_search(test.maze, style.goal(), flaw, variant));
                        },
                        search_variants});
  }
  return mistakes;
}

}  // namespace fewest::judge
