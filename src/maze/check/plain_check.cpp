#include "maze/check/plain_check.hpp"

#include <algorithm>

#include "fewest/explore.hpp"
#include "maze/informed/space.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::maze {
namespace {

/// The rules as a problem whose expansions are paid for in steps.
struct ChargedRules {
  using State = Rules::State;
  using Move = maze::Move;

  State start() const { return rules.start(); }
  bool is_goal(const State& state) const { return rules.is_goal(state); }

  void successors(const State& state, auto&& emit) const {
    charge_steps(budget, 4 * directions.size() * rules.level().starts.size());
    if (rules.level().goal != Goal::exit || !is_goal(state)) rules.successors(state, emit);
  }

  const Rules& rules;
  Budget& budget;
};

SoftLock::Cause cause_of(const Rules& rules, const Rules::State& state, Move move) {
  const Level& level = rules.level();
  const Step made = rules.try_move(state, move).value();
  Rules::State next = state;
  std::vector<Event> events;
  rules.apply(next, move, made, &events);
  const auto happens = [&](Event::Kind kind) {
    return std::any_of(events.begin(), events.end(),
                       [&](const Event& event) { return event.kind == kind; });
  };
  if (happens(Event::Kind::unlock_door) || is_one_way(level.grid[made.entered]))
    return SoftLock::Cause::walk;
  const auto can_crumble = [&](Cell cell) {
    return level.ground_at(cell) == Tile::crumble &&
           !has_bit(state, rules.items().ground_bit(cell));
  };
  const bool pushes = happens(Event::Kind::push_crate) || happens(Event::Kind::fill_hole);
  const bool crumbles = can_crumble(rules.walker(state, move.walker)) || can_crumble(made.landed);
  return pushes || crumbles ? SoftLock::Cause::push_or_crumble : SoftLock::Cause::walk;
}

}  // namespace

std::optional<Route> shortest_loss_by_moves(const Rules& rules, SoftLock::Cause cause,
                                            const AcceptsPlace& accepts, Budget& budget) {
  const informed::LevelSpace space(rules, informed::Moves::single, budget);
  const auto counts = [&](const search::State& packed, search::Label label) {
    const Rules::State live = space.unpacked(packed);
    const Move move = space.move_of(live, label);
    const Cell entered = rules.try_move(live, move)->entered;
    return cause_of(rules, live, move) == cause &&
           !(accepts && accepts(rules.level().lock_of(entered)));
  };
  const std::optional<search::Path> loss = search::shortest_loss(space, counts, budget);
  return loss ? std::optional(space.route_of(*loss)) : std::nullopt;
}

std::vector<bool> plain_reach(const Task& task, Budget& budget) {
  const Rules& rules = task.rules();
  const Level& level = rules.level();
  std::vector<bool> reached(level.grid.size());
  std::uint64_t missing = task.reach().cells.size();
  const auto mark = [&](Cell cell) {
    missing -= reached[cell] ? 0 : 1;
    reached[cell] = true;
  };
  const auto visit = [&](const Rules::State& state, std::uint64_t /*depth*/) {
    const bool plays_on = level.goal != Goal::exit || !rules.is_goal(state);
    rules.for_each_move([&](Move move) {
      const Cell from = rules.walker(state, move.walker);
      mark(from);
      const std::optional<Step> made = plays_on ? rules.try_move(state, move) : std::nullopt;
      if (made) for_each_cell_passed(level.grid, from, move.direction, *made, mark);
    });
    return missing != 0;
  };
  run_within(budget, [&](const Options& options) {
    Exploration found = explore(ChargedRules{rules, budget}, visit, options);
    if (missing == 0) found.stop = Stop::none;
    return found;
  });
  return reached;
}

}  // namespace fewest::maze
