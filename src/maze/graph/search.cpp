// A* over (where each walker stands, keys held), on the reduced network. A move is a whole leg to
// a new key, so the number of cells plays no part, and one last move finishes.
#include "maze/graph/search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "fewest/astar.hpp"
#include "maze/graph/bound.hpp"
#include "maze/graph/legs.hpp"

namespace fewest::maze::graph {
namespace {

struct Leg {
  std::uint32_t walker;
  Node to;
  std::int32_t cost;
};

/// `Slots` is even and no less than the number of walkers, so that a State has no padding.
template <std::size_t Slots>
class KeyHunt {
 public:
  using Move = Leg;

  struct State {
    KeySet keys;
    std::array<Node, Slots> walkers;

    bool operator==(const State&) const = default;
  };

  KeyHunt(const Reduced& reduced, Legs* legs, Bound& bound, Tally& tally)
      : reduced_(reduced), network_(reduced.network), legs_(legs), bound_(bound), tally_(tally) {}

  State start() const {
    State state{network_.first_keys(), {}};
    std::copy(network_.starts.begin(), network_.starts.end(), state.walkers.begin());
    return state;
  }

  static bool is_goal(const State& state) { return state.walkers[0] == none; }
  static std::uint32_t cost(const State& /*state*/, const Leg& leg) { return leg.cost; }

  std::uint32_t heuristic(State state) const {
    if (is_goal(state)) return 0;
    for (Node& spot : state.walkers) spot &= ~under_way;
    return bound_.from({state.walkers.data(), network_.starts.size()}, state.keys);
  }

  void successors(const State& state, auto&& emit) const {
    const std::uint32_t chosen = only_mover(state);
    for (std::uint32_t walker = 0; walker < network_.starts.size(); ++walker) {
      if (chosen != none && walker != chosen) continue;
      if (legs_ != nullptr) {
        move_by_legs(state, walker, emit);
      } else {
        move_by_links(state, walker, emit);
      }
    }
  }

 private:
  /// Marks one of several walkers who has set out link by link, and has found no new key yet.
  static constexpr Node under_way = Node{1} << 31;

  std::uint32_t only_mover(const State& state) const {
    if (network_.starts.size() == 1) return 0;
    for (std::uint32_t walker = 0; walker < network_.starts.size(); ++walker) {
      if (state.walkers[walker] & under_way) return walker;
    }
    const std::uint32_t walker = bound_.independent_walker(state.keys);
    tally_.walkers_sent_ahead += walker != none;
    return walker;
  }

  void move_by_legs(const State& state, std::uint32_t walker, auto& emit) const {
    legs_->for_each(state.walkers[walker], state.keys, [&](Node to, std::int32_t length) {
      if (within(network_.spots[to].gives, state.keys)) return finish({walker, to, length}, emit);
      arrive(state, {walker, to, length}, emit);
    });
  }

  void move_by_links(const State& state, std::uint32_t walker, auto& emit) const {
    const Node from = state.walkers[walker] & ~under_way;
    if (network_.spots[from].finish != never && within(network_.wanted, state.keys)) {
      finish({walker, from, 0}, emit);
    }
    for (const Arcs::Arc arc : reduced_.arcs.from(from)) {
      const Link& link = network_.links[arc.link];
      if (!within(link.needs, state.keys)) continue;
      arrive(state, {walker, arc.to, static_cast<std::int32_t>(link.length)}, emit);
    }
  }

  void arrive(const State& state, Leg leg, auto& emit) const {
    State next = state;
    next.keys |= network_.spots[leg.to].gives;
    const bool goes_on = next.keys == state.keys && network_.starts.size() > 1;
    next.walkers[leg.walker] = leg.to | (goes_on ? under_way : 0);
    emit(leg, next);
  }

  void finish(Leg leg, auto& emit) const {
    leg.cost += network_.spots[leg.to].finish;
    emit(leg, State{0, {none}});
  }

  const Reduced& reduced_;
  const Network& network_;
  /// Null for a search link by link.
  Legs* legs_;
  Bound& bound_;
  Tally& tally_;
};

/// Runs the engine on what is left of the budget, but on no more than `most_states`.
template <class Problem>
ResultOf<Problem> run(const Problem& problem, std::uint64_t most_states, Budget& budget) {
  Options options = budget.remaining();
  options.max_states = std::min(options.max_states, most_states);
  std::uint64_t counted = 0;
  const auto account = [&](std::uint64_t states, std::uint64_t lower_bound) {
    budget.prove(lower_bound);
    return budget.spend(states - std::exchange(counted, states));
  };
  options.on_progress = [&](const Progress& progress) {
    return account(progress.states, progress.lower_bound);
  };
  ResultOf<Problem> result = astar(problem, options);
  if (result.outcome != Outcome::stopped) return result;
  const bool may_go_on = account(result.states, result.lower_bound);
  if (may_go_on && result.stop == Stop::states && options.max_states == most_states) return result;
  budget.halt(result.stop);
  throw LimitReached{};
}

class Search {
 public:
  Search(const Graph& graph, const Reduced& reduced, Meter& meter, Tally& tally)
      : graph_(graph), reduced_(reduced), meter_(meter), tally_(tally) {}

  template <std::size_t Slots>
  Walk shortest(const Thresholds& thresholds) {
    Bound bound(reduced_, sweep_, meter_);
    meter_.prove(bound.from(network_.starts, network_.first_keys()));
    std::optional<Legs> legs;
    if (key_spots() <= thresholds.key_spots_for_legs) {
      legs.emplace(reduced_, thresholds, meter_, tally_);
    }
    tally_.searches_link_by_link += !legs;
    const KeyHunt<Slots> hunt(reduced_, legs ? &*legs : nullptr, bound, tally_);
    auto found = run(hunt, thresholds.states_before_tuning, meter_.budget());
    if (found.outcome == Outcome::stopped) {
      bound.tune();
      ++tally_.bounds_tuned;
      found = run(hunt, unlimited, meter_.budget());
    }
    Walk walk{.outcome = found.outcome, .length = found.cost};
    meter_.prove(found.cost);  // A limit may still be met on the way to the route.
    if (found.path.empty()) return walk;
    std::vector<Leg> path;
    for (const auto& step : found.path) path.push_back(step.move);
    walk.steps = steps_of(path);
    return walk;
  }

 private:
  std::uint64_t key_spots() const {
    return std::count_if(network_.spots.begin(), network_.spots.end(),
                         [](const Spot& spot) { return spot.gives != 0; });
  }

  std::vector<Step> steps_of(std::span<const Leg> path) {
    std::vector<Node> walkers = network_.starts;
    KeySet keys = network_.first_keys();
    std::vector<Stride> strides;
    for (const Leg& leg : path) {
      Node& at = walkers[leg.walker];
      sweep_.spread_from(leg.to, keys, [&](Node spot, std::int32_t) {
        return spot == at ? Then::stop : Then::go_on;
      });
      while (at != leg.to) {
        const Arcs::Arc arc = sweep_.arc_back(at, keys, [](Node) { return true; });
        strides.push_back({static_cast<std::uint8_t>(leg.walker), network_.links[arc.link].way});
        at = arc.to;
      }
      keys |= network_.spots[leg.to].gives;
    }
    return reduced_.history.unfold(graph_, strides, network_.spots[path.back().to].last_fold);
  }

  const Graph& graph_;
  const Reduced& reduced_;
  const Network& network_ = reduced_.network;
  Meter& meter_;
  Tally& tally_;
  Sweep sweep_{network_, reduced_.arcs, meter_};
};

}  // namespace

Walk search(const Graph& graph, const Thresholds& thresholds, Meter& meter, Tally& tally) {
  const std::optional<Reduced> reduced = reduce(graph, Keep::length, meter, tally);
  if (!reduced) return {};
  Search search(graph, *reduced, meter, tally);
  return graph.starts.size() <= 2 ? search.shortest<2>(thresholds)
                                  : search.shortest<max_walkers>(thresholds);
}

Walk shortest_walk(const Graph& graph, const Options& options) {
  Tally tally;
  return metered<Walk>(options, [&](Meter& meter) { return search(graph, {}, meter, tally); });
}

}  // namespace fewest::maze::graph
