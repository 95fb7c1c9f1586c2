#include "maze/analysis/route_search.hpp"

#include <array>

#include "fewest/astar.hpp"

namespace fewest::maze::analysis {
namespace {

/// Floods of fewer cells than this are over before steps would get anywhere.
constexpr std::uint64_t cheap_flood_work = std::uint64_t{1} << 21;

struct Search {
  const Regions& regions;
  Aim& aim;
  Hops& hops;
  Budget& budget;
  Stride stride = Stride::hops;
  std::vector<Hop> found;

  std::size_t walkers() const { return regions.level().starts.size(); }

  const std::vector<Hop>& hops_from(const Situation& situation) {
    found.clear();
    if (is_won(regions, situation)) return found;
    if (stride == Stride::steps) {
      hops.single_steps(situation, found);
    } else {
      hops.to_events(situation, found);
    }
    return found;
  }
};

/// A state is the words of the inventory that are in use, then the walkers' cells, two to a word.
template <std::size_t Words>
struct HopProblem {
  using State = std::array<std::uint64_t, Words>;
  using Move = Hop;

  Search& search;
  std::size_t inventory_words = search.regions.items().words();

  State pack(const Situation& situation) const {
    State state{};
    std::copy_n(situation.inventory.words.begin(), inventory_words, state.begin());
    for (std::size_t walker = 0; walker < search.walkers(); ++walker) {
      state[inventory_words + walker / 2] |= std::uint64_t{situation.places[walker]}
                                             << walker % 2 * 32;
    }
    return state;
  }

  Situation unpack(const State& state) const {
    Situation situation;
    std::copy_n(state.begin(), inventory_words, situation.inventory.words.begin());
    for (std::size_t walker = 0; walker < search.walkers(); ++walker) {
      situation.places[walker] =
          static_cast<Cell>(state[inventory_words + walker / 2] >> walker % 2 * 32);
    }
    return situation;
  }

  State start() const { return pack(search.regions.start_on_cells()); }
  bool is_goal(const State& state) const { return search.aim.is_met(unpack(state)); }
  auto heuristic(const State& state) const { return search.aim.estimate(unpack(state)); }

  void successors(const State& state, auto&& emit) const {
    const Situation situation = unpack(state);
    for (const Hop& hop : search.hops_from(situation)) {
      const Situation next = search.hops.after(situation, hop);
      if (search.aim.permits(hop, next)) emit(hop, pack(next), hop.length);
    }
  }
};

template <std::size_t Words>
Solution run_packed(Search& search, const Options& options) {
  const auto result = astar(HopProblem<Words>{search}, options);
  Solution solution{result.outcome, result.stop, result.lower_bound};
  if (!result.solved() || search.budget.stopped()) return solution;
  Situation situation = search.regions.start_on_cells();
  for (const auto& step : result.path) {
    search.hops.retrace(situation, step.move, solution.route);
    situation = search.hops.after(situation, step.move);
  }
  return solution;
}

Solution run(Search& search, Stride stride, std::uint64_t max_states) {
  search.stride = stride;
  Options options = search.budget.remaining();
  options.max_bytes -= 3 * side_bytes(search.budget);
  options.max_states = std::min(options.max_states, max_states);
  options.threads = 1;
  // What the engine proves after `search.budget` has stopped rests on incomplete hops.
  std::uint64_t proven = 0;
  options.on_progress = [&, report = options.on_progress](const Progress& progress) {
    if (search.budget.stopped()) return false;
    proven = progress.lower_bound;
    return !report || report(progress);
  };

  constexpr std::size_t most_words = sizeof(Situation) / sizeof(std::uint64_t);
  const std::size_t words = search.regions.items().words() + (search.walkers() + 1) / 2;
  Solution solution = words <= 2   ? run_packed<2>(search, options)
                      : words <= 4 ? run_packed<4>(search, options)
                                   : run_packed<most_words>(search, options);
  if (search.budget.stopped()) return {Outcome::stopped, search.budget.stop(), proven};
  return solution;
}

}  // namespace

bool is_won(const Regions& regions, const Situation& on_cells) {
  const Level& level = regions.level();
  bool is_out = level.goal == Goal::keys;
  for (std::size_t walker = 0; walker < level.starts.size(); ++walker) {
    is_out |= level.grid[on_cells.places[walker]] == Tile::exit;
  }
  return is_out && regions.items().is_complete(on_cells.inventory);
}

Solution shortest_route(const Regions& regions, Aim& aim, const std::vector<Cell>& stops,
                        Stride stride, Budget& budget, std::uint64_t max_states) {
  Hops hops(regions, stops, budget);
  if (budget.stopped()) return {Outcome::stopped, budget.stop()};
  Search search{regions, aim, hops, budget};
  if (stride != Stride::best) return run(search, stride, max_states);

  std::uint64_t proven = 0;
  if (const std::uint64_t work = hops.flood_work(); work > cheap_flood_work) {
    const std::uint64_t worth = work / visits_per_state;
    Solution by_steps = run(search, Stride::steps, std::min(worth, max_states));
    const bool gave_up = by_steps.stop == Stop::states || by_steps.stop == Stop::bytes;
    if (!gave_up || max_states < worth) return by_steps;
    proven = by_steps.length;
  }
  Solution by_hops = run(search, Stride::hops, max_states);
  if (by_hops.outcome == Outcome::stopped) by_hops.length = std::max(by_hops.length, proven);
  return by_hops;
}

}  // namespace fewest::maze::analysis
