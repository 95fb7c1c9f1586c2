// The one place that chooses a solver. Every solver is exact on whatever it is given, so the choice
// bears on time and memory alone.
//
// The rows of the table are tried in order, each under its cap, and the first without a cap leads.
// It is never restarted. Once it has had a head start, the rows that met their caps are tried again
// with growing ones, and the plain search runs beside it. What any row proves counts towards the
// lower bound. All of this goes by steps, so the route is the same on every machine.
#include "maze/solve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string_view>
#include <vector>

#include "fewest/count_paths.hpp"
#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"
#include "maze/bitboard/waypoint_graph.hpp"
#include "maze/crates/solver.hpp"
#include "maze/graph/solver.hpp"
#include "maze/greedy.hpp"
#include "maze/grid_astar.hpp"
#include "maze/plain_search.hpp"
#include "maze/tour/solver.hpp"
#include "search/portfolio.hpp"

namespace fewest::maze {
namespace {

/// With no more letters than this, a wave for every key set is affordable.
constexpr std::size_t few_letters = 10;
/// With more targets than this, a search from each one to the next does not pay.
constexpr std::size_t many_targets = 256;
/// Each waypoint costs a flood of what its neighbours enclose. Together they may add up to so many
/// floods of the whole grid.
constexpr std::size_t max_waypoints = 2048;
constexpr std::uint64_t max_measuring_floods = 24;
constexpr std::uint64_t grid_astar_steps = 1U << 22;
/// From so many cells to visit, a tour beats the graph of events, and beats the waypoints.
constexpr std::size_t many_visits = 21;
constexpr std::size_t many_plain_visits = 27;
/// The leading solver has this many steps to itself, and as many as reading the grid took.
constexpr std::uint64_t head_start = 200'000;
/// A row that is tried again gets this part of the steps so far.
constexpr std::uint64_t retry_share = 8;

/// A task, what is measured of it, and what several solvers share.
class Job {
 public:
  Job(const Task& task, Incumbent& best, Budget& budget)
      : rules(task.rules()), incumbent(best), task_(task), budget_(budget) {
    const KeySet keys = rules.index().keys & ~rules.keys_as_good_as_held();
    letters = std::popcount(keys);
    targets = rules.level().teleports.size() + (rules.items().goal_needs_exit() ? 1 : 0);
    for (const Cell cell : rules.index().key_cells) targets += keys >> key_of(grid[cell]) & 1U;
    is_open_ground = is_littered() || !graph::is_mostly_corridors(grid);
  }

  bool suits_waves() const { return allows_waves && letters <= few_letters; }
  bool is_littered() const { return suits_waves() && targets > many_targets; }
  /// With so few key sets, their waves are done before another solver has been set up.
  bool has_few_waves() const { return allows_waves && letters <= (is_small ? 4 : 2); }
  bool has_few_targets() const { return targets <= 3 * letters + (is_small ? 4 : 16); }
  bool doors_shut_off_little() { return 4 * reach().free_cells >= 3 * reach().cells.size(); }

  /// Nothing where a tour does not suit.
  std::optional<tour::Targets> tour_targets() const {
    const std::size_t least = rules.index().has_plain_rules() ? many_plain_visits : many_visits;
    if (rules.index().key_cells.size() < least) return std::nullopt;
    auto found = tour::targets_of(rules);
    return found && found->visits >= least ? found : std::nullopt;
  }

  const Reach& reach() const { return task_.reach(); }

  const bitboard::BitGrid& bit_grid() {
    if (!bit_grid_) bit_grid_.emplace(rules, budget_);
    return *bit_grid_;
  }

  const Rules& rules;
  Incumbent& incumbent;
  const Grid& grid = rules.level().grid;
  const bool has_one_walker = rules.level().starts.size() == 1;
  const bool allows_waves = has_one_walker && rules.level().teleports.empty();
  const bool has_crates = !rules.level().crates.empty();
  const bool is_small = bitboard::Blocks(grid).count() <= 4;
  /// The keys that matter, and their cells, with the teleports and one more for all the exits.
  std::size_t letters = 0;
  std::size_t targets = 0;
  bool is_open_ground = false;

 private:
  const Task& task_;
  Budget& budget_;
  std::optional<bitboard::BitGrid> bit_grid_;
};

using MaybeSolution = std::optional<Solution>;

struct Solver {
  std::string_view name;
  /// The traits that it can handle.
  Traits handles;
  /// The steps that it gets at first: none where it does not suit the level.
  std::uint64_t (*cap)(Job&);
  /// Nothing if it finds that it does not suit the level after all.
  MaybeSolution (*run)(Job&, Budget&);
};

constexpr std::uint64_t unlimited_if(bool suits) { return suits ? unlimited : 0; }

MaybeSolution run_key_waves(Job& task, Budget& budget) {
  return bitboard::search_key_waves(task.bit_grid(), budget);
}

MaybeSolution run_waypoints(Job& task, Budget& budget) {
  const std::size_t room = std::min<std::size_t>(max_waypoints, task.grid.size() / 32);
  if (task.targets + task.rules.index().door_cells.size() > room) return std::nullopt;
  const auto doorways = bitboard::find_doorways(task.grid, task.reach().cells, room);
  const std::uint64_t cap = max_measuring_floods * bitboard::steps_per_flood(task.grid);
  MaybeSolution answer =
      bitboard::search_waypoints(task.bit_grid(), task.reach(), doorways, cap, budget);
  if (answer || task.suits_waves()) return answer;
  return bitboard::search_waypoints(task.bit_grid(), task.reach(), {}, unlimited, budget);
}

MaybeSolution run_graph(Job& task, Budget& budget) {
  graph::Tally tally;
  return graph::solve(task.rules, budget, {}, tally);
}

constexpr auto solvers = std::to_array<Solver>({
    // Waves are done soon where the goal is near, or where one key set soon overtakes all others.
    {"key waves, at first", bitboard::BitGrid::traits,
     [](Job& task) -> std::uint64_t {
       if (!task.is_open_ground || !task.allows_waves) return 0;
       if (task.has_few_waves() || task.is_small) return unlimited_if(task.has_few_waves());
       const std::uint64_t flood = bitboard::steps_per_flood(task.grid);
       return task.is_littered() ? 4 * flood : flood / 8;
     },
     run_key_waves},
    // It folds the dead ends of corridors away, however many things lie in them.
    {"graph of events, before a tour", graph::graph_traits,
     [](Job& task) -> std::uint64_t {
       const bool suits = !task.is_open_ground && graph::fits_graph(task.rules);
       return suits && task.tour_targets() ? head_start / 2 : 0;
     },
     run_graph},
    {"tour", graph::graph_traits,
     [](Job& task) { return unlimited_if(task.tour_targets().has_value()); },
     [](Job& task, Budget& budget) {
       tour::Tally tally;
       return tour::solve(task.rules, *task.tour_targets(), budget, task.incumbent, {}, tally);
     }},
    {"grid A*", 0,
     [](Job& task) -> std::uint64_t {
       const bool has_better = task.has_one_walker ? task.suits_waves() : task.is_small;
       const bool suits = task.is_open_ground && !has_better && !task.has_few_targets() &&
                          task.rules.items().goal_needs_exit() && task.doors_shut_off_little();
       return suits ? grid_astar_steps + task.grid.size() : 0;
     },
     [](Job& task, Budget& budget) -> MaybeSolution {
       return search_grid_astar(task.rules, budget);
     }},
    {"waypoints past doors", bitboard::BitGrid::traits,
     [](Job& task) {
       const bool has_better = task.suits_waves() || task.is_small || task.targets > many_targets;
       return unlimited_if(task.is_open_ground && task.doors_shut_off_little() &&
                           (task.has_few_targets() || !has_better));
     },
     [](Job& task, Budget& budget) {
       return bitboard::search_past_doors(task.bit_grid(), task.reach(), budget);
     }},
    {"waypoints", bitboard::BitGrid::traits,
     [](Job& task) {
       return unlimited_if(
           task.is_open_ground &&
           !(task.suits_waves() && (task.is_small || task.doors_shut_off_little())));
     },
     run_waypoints},
    {"key waves", bitboard::BitGrid::traits,
     [](Job& task) { return unlimited_if(task.is_open_ground && task.allows_waves); },
     run_key_waves},
    {"graph of events", graph::graph_traits,
     [](Job& task) { return unlimited_if(graph::fits_graph(task.rules)); }, run_graph},
    {"crates", crates::crate_traits, [](Job& task) { return unlimited_if(task.has_crates); },
     [](Job& task, Budget& budget) -> MaybeSolution {
       const std::optional<crates::Plan> plan = crates::plan_of(task.rules, budget);
       if (!plan) return std::nullopt;
       crates::Tally tally;
       return crates::shortest_win(*plan, {}, budget, task.incumbent, tally);
     }},
    {"plain search", ~Traits{0}, [](Job&) { return unlimited; },
     [](Job& task, Budget& budget) -> MaybeSolution {
       return PlainSearch(task.rules, budget).finish();
     }},
});

/// It proves nothing, but gives a search that is stopped a win to show.
constexpr Solver greedy{"greedy", graph::graph_traits, nullptr,
                        [](Job& task, Budget& budget) -> MaybeSolution {
                          if (const auto win = greedy_win(task.rules, budget))
                            task.incumbent.offer(*win);
                          return std::nullopt;
                        }};

/// The same for crates, where a search for any win also shows if there is none.
MaybeSolution find_any_crate_win(Job& task, Budget& budget) {
  if (!task.incumbent.route().empty()) return std::nullopt;
  const std::optional<crates::Plan> plan = crates::plan_of(task.rules, budget);
  if (!plan) return std::nullopt;
  crates::Tally tally;
  const std::optional<Route> win = crates::any_win(*plan, {}, budget, tally);
  if (!win) return Solution{Outcome::unsolvable};
  task.incumbent.offer(*win);
  return std::nullopt;
}

constexpr Solver any_crate_win{"any win with crates", crates::crate_traits, nullptr,
                               find_any_crate_win};

/// A row as a solver of the portfolio.
search::MakeSolver maker_of(const Solver& row, Job& task, std::uint64_t cap, Budget& budget) {
  return [&, cap]() -> std::unique_ptr<search::Solver> {
    if (row.cap != nullptr && row.cap(task) == 0) return nullptr;
    return search::restarting(budget, cap, [&] {
      MaybeSolution answer = row.run(task, budget);
      if (!answer) return search::Status::retired;
      if (answer->outcome == Outcome::solved) task.incumbent.accept(answer->length, answer->route);
      return search::Status::settled;
    });
  };
}

void settle(Job& task, Budget& budget) {
  search::Portfolio portfolio(budget, &task.incumbent);
  const std::uint64_t lead = 64 * head_start + task.grid.size();
  bool has_leader = false;
  for (const Solver& row : solvers) {
    if (!is_subset(task.rules.index().traits, row.handles)) continue;
    if (has_leader) {
      portfolio.add_fallback(maker_of(row, task, 1, budget));
    } else if (const std::uint64_t cap = row.cap(task); cap != 0) {
      has_leader = cap == unlimited;
      const search::Share share{has_leader ? lead : cap, has_leader ? retry_share : 1};
      portfolio.add(maker_of(row, task, share.head_start, budget), share);
    }
  }
  if (is_subset(task.rules.index().traits, greedy.handles)) {
    portfolio.add(maker_of(greedy, task, task.grid.size(), budget));
  }
  if (task.has_crates) portfolio.add(maker_of(any_crate_win, task, task.grid.size(), budget));
  search::finish(portfolio);
}

BigCount count_wins(const Rules& rules, std::uint64_t length, Budget& budget) {
  if (is_subset(rules.index().traits, graph::countable_traits)) {
    return graph::count_wins(rules, length, budget);
  }
  return run_within(budget, true,
                    [&](const Options& options) { return count_shortest_paths(rules, options); })
      .count;
}

}  // namespace

Solution solve(const Task& task, Budget& budget, Incumbent& incumbent) {
  if (task.rules().is_goal(task.rules().start())) return {Outcome::solved};
  Job job(task, incumbent, budget);
  const bool asks_reach = job.is_open_ground || !task.index().has_plain_rules();
  if (asks_reach && !task.reach().solvable) return {Outcome::unsolvable};
  settle(job, budget);
  return incumbent.settled(budget.options().keep_path);
}

Solution solve(const Level& level, const Options& options) {
  Incumbent incumbent;
  Solution solution = solve_within(incumbent.reporting(options), [&](Budget& budget) {
    return solve(Task(level, budget), budget, incumbent);
  });
  if (solution.outcome == Outcome::stopped) solution.best_route = incumbent.route();
  return solution;
}

// The length comes first, from the fastest solver: the count need then look at nothing longer.
RouteCount count_routes(const Level& level, const Options& options) {
  Options length_only = options;
  length_only.keep_path = false;
  std::string count;
  const Solution found = solve_within(length_only, [&](Budget& budget) {
    const Task task(level, budget);
    Incumbent incumbent;
    Solution shortest = solve(task, budget, incumbent);
    budget.prove(shortest.length);
    const bool is_solved = shortest.outcome == Outcome::solved;
    count = is_solved ? count_wins(task.rules(), shortest.length, budget).to_string() : "0";
    return shortest;
  });
  return {found.outcome, found.stop, found.length, count};
}

}  // namespace fewest::maze
