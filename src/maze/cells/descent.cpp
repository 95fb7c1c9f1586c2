// Nearly all the work is in the ties, and the engine's A* would break them by depth: it would run
// to the last door and look for keys from there. Here the state with the most keys goes first, and
// of those the one farthest from the exit, so that each key is taken while there is still room to
// find the rest. Only with every key in hand does it go straight down.
#include "maze/cells/descent.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <tuple>

#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"
#include "maze/cells/goal.hpp"
#include "maze/rules.hpp"

namespace fewest::maze::cells {
namespace {

constexpr std::uint32_t out_of_reach = UINT32_MAX;

/// By cell, with every door open. Incomplete if `budget` is stopped afterwards.
detail::Array<std::uint32_t> distances_to_exits(const Grid& grid, const Census& census,
                                                Budget& budget) {
  detail::Array<std::uint32_t> distances(grid.size(), budget);
  std::fill(distances.begin(), distances.end(), out_of_reach);
  detail::List<Cell> layer(budget);
  detail::List<Cell> next_layer(budget);
  const auto visit = [&](Cell cell, std::uint32_t distance) {
    if (grid[cell] == Tile::wall || distances[cell] != out_of_reach) return;
    distances[cell] = distance;
    next_layer.push(cell);
  };
  if (budget.stopped()) return distances;
  for (const Cell exit : census.exits) visit(exit, 0);
  for (std::uint32_t distance = 1; !next_layer.empty() && budget.poll(); ++distance) {
    std::swap(layer, next_layer);
    next_layer.clear();
    for (const Cell cell : layer) {
      for (const Cell next : {cell - grid.stride(), cell - 1, cell + 1, cell + grid.stride()}) {
        visit(next, distance);
      }
    }
  }
  return distances;
}

class Descent {
 public:
  Descent(const Level& level, const Census& census, Budget& budget)
      : rules_(level),
        wanted_(keys_that_matter(level, census)),
        budget_(budget),
        distances_(distances_to_exits(level.grid, census, budget)) {
    Rules::State start = rules_.start();
    start.keys = keys_at_start(level, census);
    if (!budget.stopped()) reach(start, {0, detail::no_id, {}});
  }

  Solution run() {
    while (!waiting_.empty() && !budget_.stopped()) {
      std::pop_heap(waiting_.begin(), waiting_.end(), std::greater());
      const Waiting best = waiting_.back();
      waiting_.pop();
      const Rules::State& state = ways_[best.id].state;
      const std::uint32_t moves = ways_[best.id].data.moves;
      if (moves + distance_of(state) != best.total) continue;
      if (rules_.is_goal(state)) return solution_at(best.id);
      budget_.prove(best.total);
      rules_.successors(state, [&](Move move, const Rules::State& next) {
        reach(next, {moves + 1, best.id, move});
      });
    }
    return unsolved(budget_);
  }

 private:
  /// The shortest known to a state.
  struct Way {
    std::uint32_t moves;
    detail::Id parent;
    Move last;
  };

  struct Waiting {
    std::uint32_t total;
    int missing_keys;
    std::uint32_t turn;
    detail::Id id;

    bool operator>(const Waiting& other) const {
      return std::tie(total, missing_keys, turn, id) >
             std::tie(other.total, other.missing_keys, other.turn, other.id);
    }
  };

  std::uint32_t distance_of(const Rules::State& state) const {
    std::uint32_t least = out_of_reach;
    for (std::size_t walker = 0; walker < rules_.level().starts.size(); ++walker) {
      least = std::min(least, distances_[state.walkers[walker]]);
    }
    return least;
  }

  void reach(const Rules::State& state, const Way& way) {
    const std::uint32_t distance = distance_of(state);
    if (distance == out_of_reach) return;
    const auto [id, is_new] = ways_.insert(state, detail::hash_of(rules_, state));
    if (id == detail::no_id || (is_new ? !budget_.spend() : ways_[id].data.moves <= way.moves)) {
      return;
    }
    ways_[id].data = way;
    const int missing = std::popcount(wanted_ & ~state.keys);
    if (waiting_.push({way.moves + distance, missing, missing == 0 ? distance : way.moves, id})) {
      std::push_heap(waiting_.begin(), waiting_.end(), std::greater());
    }
  }

  Solution solution_at(detail::Id id) const {
    Solution solution{Outcome::solved, Stop::none, ways_[id].data.moves};
    if (!budget_.options().keep_path) return solution;
    solution.route.resize(solution.length);
    for (auto move = solution.route.rbegin(); move != solution.route.rend(); ++move) {
      *move = ways_[id].data.last;
      id = ways_[id].data.parent;
    }
    return solution;
  }

  const Rules rules_;
  KeySet wanted_;
  Budget& budget_;
  detail::Array<std::uint32_t> distances_;
  detail::StateIndex<Rules, Way> ways_{rules_, budget_};
  /// A heap.
  detail::List<Waiting> waiting_{budget_};
};

}  // namespace

Solution search_by_descent(const Level& level, const Census& census, Budget& budget) {
  return Descent(level, census, budget).run();
}

}  // namespace fewest::maze::cells
