// States are taken by their total: moves made plus the distance left. A move raises it by 0, 1 or
// 2, and those that raise it are not made until every state of the lower total has been tried. A
// state is dropped if the walkers have stood in the same places with all of its keys, since that
// was no later.
//
// Nearly all the work is in the ties, and the engine's A* would break them by depth: it would run
// to the last door and look for keys from there. Here the states with the most keys go first, the
// oldest of them first, so that each key is taken while there is still room to find the rest. Only
// with every key in hand does it go straight down.
#include "maze/grid_astar.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/digraph.hpp"

namespace fewest::maze {
namespace {

using Id = std::uint32_t;

/// By cell, with every door open. Under plain rules the way from an exit is as long as the way to
/// it.
Vector<Distance> distances_to_exits(const Rules& rules, Budget& budget) {
  Vector<Distance> distances(rules.level().grid.size(), infinity, budget);
  Flood flood(distances.size(), budget);
  for (const Cell exit : rules.index().exits) flood.add(exit);
  flood.run([&](Cell cell, Distance distance) {
    distances[cell] = distance;
    for_each_step(rules.level(), cell, [&](Direction, Step made) { flood.add(made.landed); });
  });
  return distances;
}

/// Answers a step's questions from a set of reusable keys.
struct HeldKeys : OpenDoors {
  const Grid& grid;
  KeySet keys;

  bool bars_walker(Cell cell) const {
    return is_door(grid[cell]) && !(keys & only(key_of(grid[cell])));
  }
};

/// `capacity` is the most walkers that a state has room for.
template <std::size_t capacity>
class GridAstar {
 public:
  GridAstar(const Rules& rules, Budget& budget)
      : rules_(rules),
        budget_(budget),
        distances_(distances_to_exits(rules, budget)),
        youngest_(level_.grid.size() * level_.starts.size(), none, budget) {
    const KeySet keys = rules.keys_as_good_as_held();
    State start{.keys = keys,
                .missing = static_cast<std::uint8_t>(std::popcount(rules.index().keys & ~keys))};
    std::copy(level_.starts.begin(), level_.starts.end(), start.walkers.begin());
    total_ = distance_of(start.walkers);
    if (total_ < infinity) add(start);
  }

  Solution run() {
    // In `taken_`, the states of the total before this one begin at `earlier`, and those of this
    // one at `first`.
    for (std::size_t earlier = 0, first = 0;; ++total_) {
      budget_.prove(total_);
      for (Id id = take(); id != none; id = take()) {
        const State& state = states_[id];
        if (rules_.items().meets_goal({&state.keys, 1}, distance_of(state.walkers) == 0)) {
          return solution_at(id);
        }
        expand<0>(id);
      }
      if (earlier == taken_.size()) return {Outcome::unsolvable};
      for (; earlier < first; ++earlier) expand<2>(taken_[earlier]);
      for (; first < taken_.size(); ++first) expand<1>(taken_[first]);
    }
  }

 private:
  using Walkers = std::array<Cell, capacity>;

  struct State {
    KeySet keys = 0;
    Walkers walkers{};
    Id parent = none;
    /// In its queue, and once taken, in its list of `youngest_`.
    Id next = none;
    /// How many of the keys that matter it lacks.
    std::uint8_t missing = 0;
    Move last{};
  };

  struct Queue {
    Id head = none;
    Id tail = none;
  };

  std::uint8_t walker_count() const {
    return static_cast<std::uint8_t>(capacity == 1 ? 1 : level_.starts.size());
  }

  Distance distance_of(const Walkers& walkers) const {
    Distance least = infinity;
    for (std::size_t walker = 0; walker < walker_count(); ++walker) {
      least = std::min(least, distances_[walkers[walker]]);
    }
    return least;
  }

  /// Makes the moves that raise the total by `rise`.
  template <Distance rise>
  void expand(Id id) {
    const State from = states_[id];
    const Distance distance = distance_of(from.walkers) + rise - 1;
    for (std::uint8_t walker = 0; walker < walker_count(); ++walker) {
#pragma GCC unroll 4
      for (const Direction direction : directions) {
        const std::optional<Step> made =
            step(level_, from.walkers[walker], direction, HeldKeys{{}, level_.grid, from.keys});
        if (!made) continue;
        State next{from.keys, from.walkers, id, none, from.missing, {walker, direction}};
        next.walkers[walker] = made->landed;
        if (distance_of(next.walkers) != distance) continue;
        const Tile tile = level_.grid[made->entered];
        if (is_key(tile)) next.keys |= only(key_of(tile));
        next.missing -= next.keys != from.keys;
        add(next);
      }
    }
  }

  Id& youngest_at(const Walkers& walkers) {
    if constexpr (capacity == 1) return youngest_[walkers.front()];
    std::uint64_t hash = 0;
    for (const Cell cell : walkers) hash = (hash + cell) * hash_factor;
    return youngest_[(hash >> 32) % youngest_.size()];
  }

  bool is_dominated(const State& state) {
    for (Id id = youngest_at(state.walkers); id != none; id = states_[id].next, ++comparisons_) {
      if ((state.keys & ~states_[id].keys) == 0 && states_[id].walkers == state.walkers) {
        return true;
      }
    }
    return false;
  }

  void add(const State& state) {
    const auto id = static_cast<Id>(states_.size());
    if (is_dominated(state)) return;
    states_.push_back(state);
    fewest_missing_ = std::min<std::size_t>(fewest_missing_, state.missing);
    Queue& queue = queues_[state.missing];
    if (queue.head == none) {
      queue = {id, id};
    } else if (state.missing == 0) {
      states_[id].next = std::exchange(queue.head, id);
    } else {
      states_[std::exchange(queue.tail, id)].next = id;
    }
  }

  /// The next state of the present total, which from now on dominates others.
  Id take() {
    while (fewest_missing_ < queues_.size()) {
      const Id id = queues_[fewest_missing_].head;
      if (id == none) {
        ++fewest_missing_;
        continue;
      }
      State& state = states_[id];
      queues_[fewest_missing_].head = state.next;
      if (is_dominated(state)) continue;
      state.next = std::exchange(youngest_at(state.walkers), id);
      charge_states(budget_, 1);
      charge_steps(budget_, 8 * walker_count() + std::exchange(comparisons_, 0) / 2);
      taken_.push_back(id);
      return id;
    }
    return none;
  }

  Solution solution_at(Id id) const {
    Solution solution{Outcome::solved, Stop::none, static_cast<std::uint64_t>(total_)};
    if (!budget_.options().keep_path) return solution;
    solution.route.resize(total_);
    for (std::size_t moves = total_; moves > 0; id = states_[id].parent) {
      solution.route[--moves] = states_[id].last;
    }
    return solution;
  }

  const Rules& rules_;
  const Level& level_ = rules_.level();
  Budget& budget_;
  Vector<Distance> distances_;
  /// The heads of lists of states: by the walker's cell, or by a hash of several walkers' cells.
  Vector<Id> youngest_;
  Vector<State> states_{budget_};
  Vector<Id> taken_{budget_};
  /// The states of the present total that wait, by State::missing.
  std::array<Queue, max_keys + 1> queues_{};
  std::size_t fewest_missing_ = 0;
  Distance total_ = 0;
  /// These are not yet paid for. Long lists must use up steps as fast as they use up time.
  std::uint64_t comparisons_ = 0;
};

}  // namespace

Solution search_grid_astar(const Rules& rules, Budget& budget) {
  if (rules.level().starts.size() == 1) return GridAstar<1>(rules, budget).run();
  return GridAstar<max_walkers>(rules, budget).run();
}

}  // namespace fewest::maze
