// The one place that chooses a solver. Every solver is exact on whatever it is given, so the choice
// bears on time and memory alone.
//
// The solvers stand in two tables. The first of the `leaders` that suits the level gets most of the
// steps, and the next takes its place if it retires. The `helpers` run beside it: some have a head
// start, because they are done very soon if they suit at all, and the others begin only once the
// leader has had its own.
#include "maze/solve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <optional>
#include <utility>

#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"
#include "maze/crates/solver.hpp"
#include "maze/graph/solver.hpp"
#include "maze/greedy.hpp"
#include "maze/informed/solver.hpp"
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
constexpr std::uint64_t max_beam_passes = 32;
/// From so many cells to visit, a tour beats the graph of events, and beats the waypoints.
constexpr std::size_t many_visits = 21;
constexpr std::size_t many_plain_visits = 27;
/// The leader has this many steps to itself, and as many as reading the grid took.
constexpr std::uint64_t leaders_head_start = 200'000;
constexpr std::uint64_t leaders_weight = 8;

/// What is measured of a task to choose its solvers, and what they share.
class Context {
 public:
  Context(const Task& given, Incumbent& best, Budget& shared)
      : task(given), incumbent(best), budget(shared) {
    const KeySet keys = rules.index().keys & ~rules.keys_as_good_as_held();
    letters = std::popcount(keys);
    targets = rules.level().teleports.size() + (rules.items().goal_needs_exit() ? 1 : 0);
    for (const Cell cell : rules.index().key_cells) targets += keys >> key_of(grid[cell]) & 1U;
    is_open_ground = has_dense_keys() || !graph::is_mostly_corridors(rules);
  }

  bool suits_waves() const { return allows_waves && letters <= few_letters; }
  bool has_dense_keys() const { return suits_waves() && targets > many_targets; }
  /// With so few key sets, their waves are done before another solver has been set up.
  bool has_few_waves() const { return allows_waves && letters <= (is_small ? 4 : 2); }
  bool has_few_targets() const { return targets <= 3 * letters + (is_small ? 4 : 16); }
  bool doors_shut_off_little() const {
    return 4 * task.reach().free_cells >= 3 * task.reach().cells.size();
  }

  /// Nothing where a tour does not suit.
  std::optional<tour::Targets> tour_targets() const {
    const std::size_t least = rules.index().has_plain_rules() ? many_plain_visits : many_visits;
    if (rules.index().key_cells.size() < least) return std::nullopt;
    auto found = tour::targets_of(rules);
    return found && found->visits >= least ? found : std::nullopt;
  }

  const bitboard::BitGrid& bit_grid() {
    if (!bit_grid_) bit_grid_.emplace(rules, budget);
    return *bit_grid_;
  }

  /// Null where the solvers for crates do not suit.
  const crates::Warehouse* warehouse() {
    if (!warehouse_) warehouse_ = crates::warehouse_of(rules, budget);
    return warehouse_ ? &*warehouse_ : nullptr;
  }

  const Task& task;
  Incumbent& incumbent;
  Budget& budget;
  const Rules& rules = task.rules();
  const Grid& grid = rules.level().grid;
  const bool has_one_walker = rules.level().starts.size() == 1;
  const bool allows_waves = has_one_walker && rules.level().teleports.empty();
  const bool is_small = bitboard::Blocks(grid).count() <= 4;
  /// The keys that matter, and their cells, with the teleports and one more for all the exits.
  std::size_t letters = 0;
  std::size_t targets = 0;
  bool is_open_ground = false;

 private:
  std::optional<bitboard::BitGrid> bit_grid_;
  std::optional<crates::Warehouse> warehouse_;
};

/// Null where the solver does not suit the level.
using SolverOrNull = std::unique_ptr<search::Solver>;

SolverOrNull detours(Context& at) {
  return bitboard::detour_solver(at.rules, at.incumbent, at.budget);
}

SolverOrNull beam(Context& at) { return bitboard::beam_solver(at.rules, at.incumbent, at.budget); }

SolverOrNull graph_of_events(Context& at) {
  if (!graph::fits_graph(at.rules)) return nullptr;
  return graph::win_solver(at.rules, {}, at.incumbent, at.budget);
}

SolverOrNull tour_of_targets(Context& at) {
  std::optional<tour::Targets> targets = at.tour_targets();
  if (!targets) return nullptr;
  return tour::win_solver(at.rules, std::move(*targets), {}, at.incumbent, at.budget);
}

SolverOrNull relaxed_waypoints(Context& at) {
  if (!at.is_open_ground || at.has_few_waves() || !at.doors_shut_off_little()) return nullptr;
  const bool has_better = at.suits_waves() || at.is_small || at.targets > many_targets;
  if (has_better && !at.has_few_targets()) return nullptr;
  return bitboard::relaxed_waypoint_solver(at.bit_grid(), at.task.reach(), at.incumbent, at.budget);
}

SolverOrNull waypoints(Context& at) {
  if (!at.is_open_ground || at.has_few_waves()) return nullptr;
  if (at.suits_waves() && (at.is_small || at.doors_shut_off_little())) return nullptr;
  const std::size_t room = std::min<std::size_t>(max_waypoints, at.grid.size() / 32);
  if (at.targets + at.rules.index().door_cells.size() > room) return nullptr;
  const auto doorways = bitboard::find_doorways(at.grid, at.task.reach().cells, room);
  // The measuring is given up only where the waves can take over.
  const std::uint64_t cap =
      at.suits_waves() ? max_measuring_floods * bitboard::steps_per_flood(at.grid) : unlimited;
  return bitboard::waypoint_solver(at.bit_grid(), at.task.reach(), doorways, cap, at.incumbent,
                                   at.budget);
}

SolverOrNull key_waves(Context& at) {
  if (!at.is_open_ground || !at.allows_waves) return nullptr;
  return bitboard::key_wave_solver(at.bit_grid(), at.incumbent, at.budget);
}

/// Without plates its bound is 0, where the general search has the way to the exit.
SolverOrNull crate_search(Context& at) {
  if (at.warehouse() == nullptr || at.warehouse()->plates.empty()) return nullptr;
  return crates::win_solver(*at.warehouse(), {}, at.incumbent, at.budget);
}

SolverOrNull general_search(Context& at) {
  return informed::mixed_rules_solver(at.rules, win_solver, at.incumbent, at.budget);
}

SolverOrNull plain_search_beside(Context& at) {
  return plain_solver(at.rules, Pace::while_it_may_win, at.incumbent, at.budget);
}

SolverOrNull greedy_play(Context& at) {
  return search::restarting(at.budget, 4 * std::uint64_t{at.grid.size()}, [&at] {
    if (auto win = greedy_win(at.rules, at.budget)) at.incumbent.offer(std::move(*win));
    return search::Status::retired;
  });
}

SolverOrNull any_win_with_crates(Context& at) {
  if (at.warehouse() == nullptr) return nullptr;
  return search::restarting(at.budget, 4 * std::uint64_t{at.grid.size()}, [&at] {
    if (at.incumbent.has_win()) return search::Status::retired;
    auto win = crates::any_win(*at.warehouse(), {}, at.budget);
    if (!win) return search::Status::settled;
    at.incumbent.offer(std::move(*win));
    return search::Status::retired;
  });
}

constexpr Traits all_traits = ~Traits{0};

struct Leader {
  /// The traits that it can handle.
  Traits handles;
  SolverOrNull (*make)(Context&);
};

constexpr auto leaders = std::to_array<Leader>({
    {graph::graph_traits, tour_of_targets},
    {bitboard::BitGrid::traits, relaxed_waypoints},
    {bitboard::BitGrid::traits, waypoints},
    {bitboard::BitGrid::traits, key_waves},
    {graph::graph_traits, graph_of_events},
    {crates::crate_traits, crate_search},
    {all_traits, general_search},
});

/// Nothing where the helper is of no use.
using Claim = std::optional<search::Share>;

struct Helper {
  Traits handles;
  SolverOrNull (*make)(Context&);
  Claim (*claim)(const Context&);
};

Claim head_start_if(bool suits, std::uint64_t steps) {
  return suits ? Claim({.head_start = steps, .gives_way = true}) : std::nullopt;
}

Claim spare_steps(const Context& /*at*/) { return search::Share{}; }

constexpr auto helpers = std::to_array<Helper>({
    // Keys that are many for so small a grid lie nearly on the way.
    {0, detours,
     [](const Context& at) {
       const bool suits = at.is_open_ground && at.is_small && !at.has_few_waves() &&
                          !at.has_few_targets() && bitboard::fits_detours(at.rules);
       return head_start_if(suits && at.doors_shut_off_little(), leaders_head_start);
     }},
    // Where a tour leads: the graph folds the dead ends of corridors away, with all that is in
    // them.
    {graph::graph_traits, graph_of_events,
     [](const Context& at) {
       return head_start_if(!at.is_open_ground && at.tour_targets(), leaders_head_start / 2);
     }},
    // Too many kinds of key for the waves, and too many cells of them for waypoints.
    {0, beam,
     [](const Context& at) {
       const bool has_better = at.has_one_walker ? at.suits_waves() : at.is_small;
       const bool suits = at.is_open_ground && !has_better && !at.has_few_targets() &&
                          at.rules.items().goal_needs_exit() && at.doors_shut_off_little();
       return head_start_if(suits, max_beam_passes * at.grid.size());
     }},
    // These two give a search that is stopped a win to show.
    {graph::graph_traits, greedy_play, spare_steps},
    {crates::crate_traits, any_win_with_crates, spare_steps},
    // In a large level whose win is near, it is done before the leader has built its graph.
    {all_traits, plain_search_beside,
     [](const Context&) { return Claim({.weight = leaders_weight, .gives_way = true}); }},
});

class WinSolver final : public search::Solver {
 public:
  WinSolver(const Task& task, Incumbent& incumbent, Budget& budget)
      : context_(task, incumbent, budget), portfolio_(budget, &incumbent) {
    is_settled_ = is_won_at_start() || is_out_of_reach();
    if (is_settled_) return;
    const auto maker = [this](const auto& row) {
      return [this, make = row.make] { return make(context_); };
    };
    for (const Helper& row : helpers) {
      const Claim share = is_subset(task.traits(), row.handles) ? row.claim(context_) : Claim();
      if (share) portfolio_.add(maker(row), *share);
    }
    const search::Share lead{leaders_head_start + context_.grid.size() / 2, leaders_weight};
    bool is_first = true;
    for (const Leader& row : leaders) {
      if (!is_subset(task.traits(), row.handles)) continue;
      if (std::exchange(is_first, false)) {
        portfolio_.add(maker(row), lead);
      } else {
        portfolio_.add_fallback(maker(row));
      }
    }
  }

  search::Status advance(std::uint64_t steps) override {
    return is_settled_ ? search::Status::settled : portfolio_.advance(steps);
  }

 private:
  bool is_won_at_start() {
    const bool is_won = context_.rules.is_goal(context_.rules.start());
    if (is_won) context_.incumbent.accept(0, {});
    return is_won;
  }

  /// Among corridors under plain rules, the graph's reductions show that sooner than a flood.
  bool is_out_of_reach() const {
    const bool asks = context_.is_open_ground || !context_.task.index().has_plain_rules();
    return asks && !context_.task.reach().solvable;
  }

  Context context_;
  search::Portfolio portfolio_;
  bool is_settled_ = false;
};

}  // namespace

std::unique_ptr<search::Solver> win_solver(const Task& task, Incumbent& incumbent, Budget& budget) {
  return std::make_unique<WinSolver>(task, incumbent, budget);
}

Solution solve(const Task& task, Budget& budget, Incumbent& incumbent) {
  WinSolver solver(task, incumbent, budget);
  [[maybe_unused]] const search::Status status = search::finish(solver);
  assert(status == search::Status::settled);
  return incumbent.settled(budget.options().keep_path);
}

Solution solve(const Level& level, const Options& options) {
  return search::solve_within<Move>(options, [&](Incumbent& incumbent, Budget& budget) {
    search::finish(*win_solver(Task(level, budget), incumbent, budget));
  });
}

}  // namespace fewest::maze
