#include "maze/informed/solver.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "maze/informed/relax.hpp"
#include "maze/model/replay.hpp"
#include "search/informed.hpp"
#include "search/portfolio.hpp"

namespace fewest::maze::informed {
namespace {

using search::Status;

/// Each macro move floods the level, which on a larger one costs more than it saves.
constexpr std::uint64_t max_cells_to_flood = 4096;
constexpr search::Share relaxed_levels_share{.head_start = 50'000, .weight = 2};

class SpaceSolver final : public search::Solver {
 public:
  SpaceSolver(const Rules& rules, Moves moves, Incumbent& incumbent, Budget& budget)
      : space_(rules, moves, budget),
        search_(search::informed_solver(
            space_, [this](const search::Path& path) { return space_.route_of(path); }, incumbent,
            budget)) {}

  Status advance(std::uint64_t steps) override { return search_->advance(steps); }

 private:
  LevelSpace space_;
  std::unique_ptr<search::Solver> search_;
};

Moves moves_for(const Rules& rules) {
  const bool macros_pay =
      rules.level().starts.size() == 1 && rules.index().open.size() <= max_cells_to_flood;
  return macros_pay ? Moves::macro : Moves::single;
}

std::unique_ptr<search::Solver> search_of_task(const Task& task, Incumbent& incumbent,
                                               Budget& budget) {
  return win_solver(task.rules(), moves_for(task.rules()), incumbent, budget);
}

/// The crumbling cell, or the first cell of the crate, that a route first runs into to no avail.
/// Crates that it has pushed on the way count too, as they may be what bars it.
std::set<Cell> obstacles_met(const Rules& rules, const Route& route) {
  const Level& level = rules.level();
  std::set<Cell> met;
  Rules::State state = rules.start();
  for (const Move move : route) {
    const Cell next = level.grid.next_to(rules.walker(state, move.walker), move.direction);
    const std::optional<Step> made = rules.try_move(state, move);
    if (made) {
      rules.apply(state, move, *made);
      if (level.has_crate(next)) met.insert(next);
      continue;
    }
    const std::optional<Step> unhindered =
        step(level, rules.walker(state, move.walker), move.direction);
    const Cell beyond =
        level.grid[next] == Tile::wall ? next : level.grid.next_to(next, move.direction);
    for (const Cell cell : {next, beyond, unhindered.value_or(Step{}).landed}) {
      if (level.has_crate(cell) || rules.is_hole(state, cell)) met.insert(cell);
    }
    break;
  }
  return met;
}

class RelaxingSolver final : public search::Solver {
 public:
  RelaxingSolver(const Rules& rules, Level relaxed, bool refines, SolverOfTask solver_of,
                 Incumbent& incumbent, Budget& budget)
      : rules_(rules),
        refines_(refines),
        solver_of_(solver_of),
        incumbent_(incumbent),
        budget_(Options{.threads = budget.options().threads}, &budget) {
    trial_.emplace(std::move(relaxed), solver_of, budget_);
  }

  Status advance(std::uint64_t steps) override {
    const std::uint64_t known = trial_->incumbent.upper_bound();
    const Status status = trial_->solver->advance(steps);
    if (status != Status::settled && budget_.stopped()) throw_limit(budget_);
    const Incumbent& found = trial_->incumbent;
    const bool has_ended = status == Status::settled || found.have_met();
    if (!is_walled_) {
      if (has_ended && !found.has_win()) return Status::settled;
      incumbent_.prove(has_ended ? found.upper_bound() : found.lower_bound());
    }
    const bool is_news = found.has_win() && (has_ended || found.upper_bound() < known);
    if (is_news) {
      const Replay played = replay(rules_, found.route());
      if (played.legal && played.wins) incumbent_.offer(found.route());
    }
    if (incumbent_.have_met()) return Status::settled;
    return has_ended ? begin_next_trial() : status;
  }

 private:
  /// Another level that is being solved.
  struct Trial {
    Trial(Level given, SolverOfTask solver_of, Budget& budget)
        : memory(budget, given.grid.size()),
          level(std::move(given)),
          task(level, budget),
          solver(solver_of(task, incumbent, budget)) {}

    Reservation memory;
    Level level;
    Task task;
    Incumbent incumbent;
    std::unique_ptr<search::Solver> solver;
  };

  Status begin_next_trial() {
    if (!std::exchange(is_walled_, false)) {
      const bool is_first = kept_.empty();
      const std::size_t before = kept_.size();
      if (refines_) kept_.merge(obstacles_met(rules_, trial_->incumbent.route()));
      refines_ = kept_.size() > before;
      if (const std::vector<Cell> obstacles = obstacles_of(rules_);
          is_first && !obstacles.empty()) {
        is_walled_ = true;
        const Level walled = walled_up(rules_.level(), obstacles);
        trial_.emplace(eased(Rules(walled)), solver_of_, budget_);
        return Status::running;
      }
    }
    if (!refines_) return Status::retired;
    trial_.emplace(eased(rules_, kept_), search_of_task, budget_);
    return Status::running;
  }

  const Rules& rules_;
  bool refines_;
  SolverOfTask solver_of_;
  Incumbent& incumbent_;
  /// A part of the whole, whose solvers keep their routes.
  Budget budget_;
  std::optional<Trial> trial_;
  /// The trial is no relaxed level, and proves nothing.
  bool is_walled_ = false;
  std::set<Cell> kept_;
};

}  // namespace

std::unique_ptr<search::Solver> win_solver(const Rules& rules, Moves moves, Incumbent& incumbent,
                                           Budget& budget) {
  return std::make_unique<SpaceSolver>(rules, moves, incumbent, budget);
}

// A relaxed level is relaxed in its turn, until that changes neither its grid nor its crates.
std::unique_ptr<search::Solver> relaxing_solver(const Rules& rules, SolverOfTask solver_of,
                                                Incumbent& incumbent, Budget& budget) {
  const Level& level = rules.level();
  if (!can_be_eased(rules)) return nullptr;
  const bool can_keep = can_keep_obstacles(rules);
  std::optional<Level> relaxed;
  if (can_keep && level.starts.size() == 1)
    relaxed = sokoban_of(rules, keys_wanted_in_full(rules, budget));
  const bool refines = can_keep && !relaxed;
  if (!relaxed) relaxed = eased(rules);
  if (relaxed->grid == level.grid && relaxed->crates == level.crates &&
      relaxed->grounds == level.grounds) {
    return nullptr;
  }
  return std::make_unique<RelaxingSolver>(rules, std::move(*relaxed), refines, solver_of, incumbent,
                                          budget);
}

std::unique_ptr<search::Solver> mixed_rules_solver(const Rules& rules, SolverOfTask solver_of,
                                                   Incumbent& incumbent, Budget& budget) {
  auto both = std::make_unique<search::Portfolio>(budget, &incumbent);
  both->add([&, solver_of] { return relaxing_solver(rules, solver_of, incumbent, budget); },
            relaxed_levels_share);
  both->add([&] { return win_solver(rules, moves_for(rules), incumbent, budget); });
  return both;
}

}  // namespace fewest::maze::informed
