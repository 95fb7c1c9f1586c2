// Where a level fits a graph, only two kinds of move can lose it: an irreversible step, and
// spending a key. Without the first kind, the winnability search alone decides whether a player can
// get stuck. A* then finds the shortest way there, and asks that search of each state that it comes
// to.
#include "maze/check/soft_lock.hpp"

#include <algorithm>
#include <deque>

#include "maze/check/soft_lock_landmarks.hpp"
#include "maze/crates/solver.hpp"
#include "maze/graph/heuristic.hpp"
#include "maze/greedy.hpp"
#include "maze/informed/space.hpp"
#include "maze/model/replay.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::maze {
namespace {

using graph::EventState;
using graph::Regions;
using graph::RegionState;

using FullInventory = decltype(RegionState::inventory);

FullInventory on_entering(FullInventory inventory, Item item) {
  if (item.bit != no_bit && !is_button(item.tile)) set_bit(inventory, item.bit);
  return inventory;
}

/// For each vertex, the bits that lie on every way to it. Nothing where there is no way.
Vector<std::optional<FullInventory>> sure_inventories(const Regions& regions,
                                                      const graph::VertexSet& possible,
                                                      Budget& budget) {
  Vector<std::optional<FullInventory>> sure(regions.size(), budget);
  std::deque<Vertex> changed;
  const auto arrive = [&](Vertex vertex, FullInventory brought) {
    charge_steps(budget, 1);
    for (std::size_t word = 0; sure[vertex] && word < brought.size(); ++word) {
      brought[word] &= (*sure[vertex])[word];
    }
    if (std::exchange(sure[vertex], brought) != brought) changed.push_back(vertex);
  };
  for (const Cell start : regions.level().starts) {
    arrive(regions.vertex_at(start), regions.start().inventory);
  }
  for (; !changed.empty(); changed.pop_front()) {
    const Vertex vertex = changed.front();
    for (const Vertex next : regions.after(vertex)) {
      if (possible[next]) arrive(next, on_entering(*sure[vertex], regions.item(next)));
    }
  }
  return sure;
}

/// The cells on which irreversible steps land. A step to another vertex counts as one, unless there
/// is a way back, or on to a win, with just what every play holds by then.
CellSet irreversible_landings(const Regions& regions, Budget& budget) {
  CellSet landings(regions.level().grid);
  if (!regions.has_one_sided_arcs()) return landings;
  graph::Closure closure(regions, budget);
  closure.close_relaxed(regions.start());
  const auto sure = sure_inventories(regions, closure.reached(), budget);
  Vector<std::pair<Vertex, Vertex>> arcs(budget);
  for (Vertex from = 0; from < regions.size(); ++from) {
    for (const Vertex to : regions.after(from)) {
      if (!sure[from] || !sure[to] || !regions.is_one_sided(from, to)) continue;
      RegionState landed{on_entering(*sure[from], regions.item(to))};
      landed.walkers.fill(to);
      closure.close_safely(landed);
      if (!closure.reaches(from) && !closure.wins()) arcs.emplace_back(from, to);
    }
  }
  if (arcs.empty()) return landings;
  regions.for_each_crossing([&](Cell from, Direction /*direction*/, Step made) {
    const std::pair arc(regions.vertex_at(from), regions.vertex_at(regions.target_of(made)));
    if (std::binary_search(arcs.begin(), arcs.end(), arc)) landings.insert(made.landed);
  });
  return landings;
}

/// One walker may cross an exit before another takes the last key, and not after. So that walk
/// cannot wait for its next event, and needs a stop beyond the exit.
void add_stops_beyond_exits(const Rules& rules, CellSet& stops) {
  const Level& level = rules.level();
  if (level.goal == Goal::exit || !rules.items().goal_needs_exit() || level.starts.size() == 1)
    return;
  for (const Cell exit : rules.index().exits) {
    for_each_step(level, exit, [&](Direction, Step made) { stops.insert(made.landed); });
  }
}

class Loss final : public graph::Objective {
 public:
  Loss(const graph::Reduction& reduction, graph::Winnability& winnability, const CellSet& landings,
       const AcceptsPlace& accepts, Budget& budget)
      : reduction_(reduction),
        winnability_(winnability),
        landings_(landings),
        accepts_(accepts),
        budget_(budget),
        to_risk_(reduction, 0, budget, [&](Vertex at) { return is_risk(at) ? 0 : infinity; }),
        to_landing_(reduction, 0, budget, [&](Vertex at) { return is_landing(at) ? 0 : infinity; }),
        closure_(winnability.regions(), budget) {}

  /// From now on the bound is the way to the nearest landing, or else through the landmarks.
  void look_ahead(const std::function<bool(Vertex)>& counts) {
    const Items& items = reduction_.items;
    landmarks_.emplace(winnability_.regions(), counts, budget_);
    to_waste_.emplace(reduction_, items.guard_bits() | items.locks().mask(0), budget_,
                      [&](Vertex at) { return reduction_.is_lock(at) ? 0 : infinity; });
  }

  bool is_met(EventState state) override {
    const auto is_at_risk = [&](Vertex vertex) { return is_risk(vertex); };
    return std::any_of(state.walkers.begin(), state.walkers.end(), is_at_risk) &&
           !winnability_.can_win(in_regions(state));
  }

  std::optional<std::uint32_t> estimate(EventState state) override {
    const std::optional<std::uint32_t> bound = to_fatal_move(state);
    if (!bound || state.walkers.size() == 1) return bound;
    // Each walker who could win alone, without spending a key, must first go past a landing.
    std::uint32_t sum = 0;
    RegionState alone = in_regions(state);
    const auto walkers = alone.walkers;
    for (std::size_t walker = 0; walker < state.walkers.size(); ++walker) {
      alone.walkers.fill(walkers[walker]);
      closure_.close_safely(alone);
      if (!closure_.wins()) continue;
      const auto way = to_landing_.from(state.walkers.subspan(walker, 1), 0);
      if (!way) return std::nullopt;
      sum += *way;
    }
    return std::max(*bound, sum);
  }

  bool permits(Vertex vertex, EventState next) override {
    const Level& level = winnability_.regions().level();
    return !(accepts_ && is_met(next) && accepts_(level.lock_of(step_to(vertex).entered)));
  }

 private:
  std::optional<std::uint32_t> to_fatal_move(EventState state) {
    if (!landmarks_) return to_risk_.from(state.walkers, 0);
    auto least = to_landing_.from(state.walkers, 0);
    if (least == 0U) return least;
    for (const KeySet needed : landmarks_->from(in_regions(state))) {
      const auto bound = to_waste_->from(state.walkers, state.inventory[0] | ~needed);
      if (bound && (!least || *bound < *least)) least = bound;
    }
    return least;
  }

  Step step_to(Vertex vertex) const {
    return reduction_.history.graph.vertices[reduction_.graph.sites[vertex].origin];
  }
  bool is_landing(Vertex vertex) const { return landings_.contains(step_to(vertex).landed); }
  bool is_risk(Vertex vertex) const { return reduction_.is_lock(vertex) || is_landing(vertex); }

  RegionState in_regions(EventState state) const {
    RegionState coarse;
    std::copy(state.inventory.begin(), state.inventory.end(), coarse.inventory.begin());
    for (std::size_t walker = 0; walker < state.walkers.size(); ++walker) {
      const Cell cell = step_to(state.walkers[walker]).landed;
      coarse.walkers[walker] = winnability_.regions().vertex_at(cell);
    }
    return coarse;
  }

  const graph::Reduction& reduction_;
  graph::Winnability& winnability_;
  const CellSet& landings_;
  const AcceptsPlace& accepts_;
  Budget& budget_;
  graph::Heuristic to_risk_;
  graph::Heuristic to_landing_;
  graph::Closure closure_;
  std::optional<SoftLockLandmarks> landmarks_;
  std::optional<graph::Heuristic> to_waste_;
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

SoftLock soft_lock_by(const Rules& rules, std::optional<Route> route, SoftLock::Cause cause,
                      bool is_shortest) {
  if (!route) return {};
  const Cell entered = replay(rules, *route).legs.back().steps.back().entered;
  return {std::move(*route), rules.level().lock_of(entered), cause, is_shortest};
}

SoftLock soft_lock_on_graph(const Rules& rules, const AcceptsPlace& accepts,
                            const graph::Tuning& tuning, Budget& budget, SoftLock& unproved) {
  const Regions regions(rules, budget);
  const CellSet landings = irreversible_landings(regions, budget);
  const bool has_landings = landings.size() != 0;
  const bool has_locks = rules.items().locks().size() != 0;
  graph::Winnability winnability(regions, budget);
  if (!(has_landings || has_locks) || !winnability.can_win()) return {};
  const auto counts = [&](Vertex door) {
    return !(accepts && accepts(rules.level().lock_of(regions.first_cell(door))));
  };
  std::vector<Cell> losing_locks;
  if (!has_landings) {
    for (const Vertex lock : winnability.locks_that_lose(counts)) {
      losing_locks.push_back(rules.level().lock_of(regions.first_cell(lock)));
    }
    if (losing_locks.empty()) return {};
  }

  CellSet stops = landings;
  add_stops_beyond_exits(rules, stops);
  const std::unique_ptr<graph::LevelGraph> built =
      graph::build_graph(rules, &stops, tuning, budget);
  const graph::Reduction reduction =
      graph::reduce(rules, built->graph(), 0, graph::Keep::every_walk, budget).value();
  Loss loss(reduction, winnability, landings, accepts, budget);
  const auto shortest = [&] {
    std::optional<Route> route;
    const graph::OnWalk keep = [&](const graph::Walk& walk) { route = built->route_of(walk); };
    search::Bounds bounds;
    search::finish(*graph::walk_search(reduction, loss, tuning, bounds, keep, budget));
    return soft_lock_by(rules, std::move(route), SoftLock::Cause::walk, true);
  };
  if (!has_locks) return shortest();
  // Most soft-locks are near, and are found in fewer steps than it takes to look ahead.
  if (auto found = attempt(budget, 4 * tuning.steps_before_tuning, shortest)) return *found;
  if (!regions.has_one_sided_arcs() && !unproved.found()) {
    unproved = soft_lock_by(rules, greedy_route_through(rules, losing_locks, budget),
                            SoftLock::Cause::walk, false);
    if (unproved.found() && budget.step_limit() == unlimited) return unproved;
  }
  loss.look_ahead(counts);
  return shortest();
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

// A walk is harmless where the opposite move undoes it, and it loses nothing on the way.
bool may_have_soft_lock(const Task& task, SoftLock::Cause cause) {
  const Level& level = task.level();
  if (task.index().has_plain_rules() || task.rules().is_goal(task.rules().start())) return false;
  if (cause == SoftLock::Cause::push_or_crumble) {
    return !level.crates.empty() || level.has_ground(Tile::crumble);
  }
  const bool can_lose_keys = task.rules().items().locks().size() != 0 || !level.drops.empty() ||
                             level.keys_of(Tile::toggle) != 0 ||
                             level.has_condition(Condition::Kind::negation);
  // A push can shut a plate's door on a walker who stands in it, and who then cannot step back in.
  const bool can_be_shut_out =
      level.keys_of(Tile::plate) != 0 && (level.starts.size() > 1 || !level.grounds.empty());
  return (task.traits() & trait::directed) || can_lose_keys || can_be_shut_out;
}

SoftLock find_soft_lock(const Task& task, SoftLock::Cause cause, const AcceptsPlace& accepts,
                        const graph::Tuning& tuning, Budget& budget, SoftLock& unproved) {
  const Rules& rules = task.rules();
  if (!may_have_soft_lock(task, cause) || !task.reach().solvable) return {};
  if (graph::fits_graph(rules)) return soft_lock_on_graph(rules, accepts, tuning, budget, unproved);
  const auto warehouse =
      cause == SoftLock::Cause::walk ? std::nullopt : crates::warehouse_of(rules, budget);
  if (!warehouse)
    return soft_lock_by(rules, shortest_loss_by_moves(rules, cause, accepts, budget), cause, true);
  const auto offer = [&](const Route& loss) { unproved = soft_lock_by(rules, loss, cause, false); };
  return soft_lock_by(rules, crates::shortest_loss(*warehouse, accepts, offer, {}, budget), cause,
                      true);
}

}  // namespace fewest::maze
