// Most searches are over before it would pay to prepare them. So A* first runs briefly with what
// the graph itself shows. If that is not enough, it begins again with tuned multipliers, and where
// a play can be lost, with the landmarks and the lost states that the winnability search finds.
#include "maze/graph/solver.hpp"

#include <algorithm>

#include "maze/graph/heuristic.hpp"
#include "maze/graph/winnability.hpp"

namespace fewest::maze::graph {
namespace {

/// The winnability search only saves A* work, and A* can be quick where it is not. So the two take
/// turns with growing caps, and past this many steps A* goes on alone.
constexpr std::uint64_t max_winnability_steps = std::uint64_t{1} << 24;

class Win final : public Objective {
 public:
  /// `winnability` may be null.
  Win(const Reduction& reduction, Winnability* winnability, Budget& budget, Tally& tally)
      : reduction_(reduction),
        heuristic_(reduction, budget),
        winnability_(winnability),
        budget_(budget),
        tally_(tally) {
    const ReducedGraph& graph = reduction.graph;
    budget.prove(heuristic_.from(graph.starts, graph.first_keys()).value_or(0));
    for (const Site& site : graph.sites) dropped_keys_ &= ~site.gives;
    dropped_keys_ &= ~reduction.items.locks().mask(0) & ~reduction.items.guard_bits();
  }

  void tune() { heuristic_.tune(); }

  bool is_win() const override { return true; }

  std::optional<std::uint32_t> estimate(Position position) override {
    const auto bound = heuristic_.from(position.walkers, position.inventory[0]);
    return bound && !is_lost(position) ? bound : std::nullopt;
  }

  std::uint32_t only_mover(KeySet held) override {
    const std::uint32_t walker = heuristic_.independent_walker(held);
    tally_.walkers_sent_ahead += walker != none;
    return walker;
  }

 private:
  /// It is asked only on a lock, which is where spent keys go to waste.
  bool is_lost(Position position) {
    const auto is_lock = [&](Vertex at) { return reduction_.is_lock(at); };
    if (winnability_ == nullptr) return false;
    if (std::none_of(position.walkers.begin(), position.walkers.end(), is_lock)) return false;
    RegionState state = region_state(winnability_->regions(), reduction_, position);
    state.inventory[0] |= dropped_keys_;
    const std::uint64_t before = budget_.steps();
    const auto wins = attempt(budget_, steps_left_, [&] { return winnability_->can_win(state); });
    steps_left_ -= budget_.steps() - before;
    if (!wins) winnability_ = nullptr;
    return wins == false;
  }

  const Reduction& reduction_;
  Heuristic heuristic_;
  Winnability* winnability_;
  Budget& budget_;
  Tally& tally_;
  /// The search does not track these, so the winnability search must take them as held.
  KeySet dropped_keys_ = every_key;
  std::uint64_t steps_left_ = 4 * max_winnability_steps;
};

/// The keys without which there is no win. Nothing if there is none anyway.
std::optional<KeySet> essential_keys(const Regions& regions, Budget& budget) {
  Winnability winnability(regions, budget);
  if (!winnability.can_win()) return std::nullopt;
  const Items& items = regions.items();
  std::vector<Group> groups =
      group_by(regions, regions.index().key_cells, [&](Cell cell) { return items.at(cell).bit; });
  const auto bit_of = [&](const Group& group) { return regions.item(group.front()).bit; };
  const KeySet known = items.held_at_start() | items.goal_bits()[0];
  std::erase_if(groups, [&](const Group& group) {
    return bit_of(group) >= max_keys || (known & only(bit_of(group)));
  });
  KeySet keys = 0;
  for (const Group& group : find_removable(winnability, groups, Removal::alone).essential) {
    keys |= only(bit_of(group));
  }
  return keys;
}

}  // namespace

std::optional<Walk> shortest_walk(const Rules& rules, const Graph& graph, KeySet also_wanted,
                                  Budget& budget, const Tuning& tuning, Tally& tally) {
  const auto reduction = reduce(rules, graph, also_wanted, Keep::length, budget, tally);
  if (!reduction) return std::nullopt;
  Win win(*reduction, nullptr, budget, tally);
  const auto run = [&] { return search(*reduction, win, tuning, budget, tally); };
  const std::uint64_t first_steps = tuning.steps_before_tuning;
  if (auto walk = attempt(budget, first_steps, run)) return *walk;
  win.tune();
  ++tally.bounds_tuned;
  if (rules.index().has_plain_rules()) return run();

  const Regions regions(rules, budget);
  for (std::uint64_t steps = 8 * first_steps + 1024; steps <= max_winnability_steps; steps *= 4) {
    if (const auto keys = attempt(budget, steps, [&] { return essential_keys(regions, budget); })) {
      if (!*keys) return std::nullopt;
      const auto informed = reduce(rules, graph, also_wanted | **keys, Keep::length, budget, tally);
      if (!informed) return std::nullopt;
      Winnability winnability(regions, budget);
      Win pruned(*informed, &winnability, budget, tally);
      pruned.tune();
      return search(*informed, pruned, tuning, budget, tally);
    }
    if (auto walk = attempt(budget, steps, run)) return *walk;
  }
  return run();
}

Solution solve(const Rules& rules, Budget& budget, Tuning tuning, Tally& tally) {
  const std::unique_ptr<LevelGraph> built = build_graph(rules, nullptr, tuning, budget);
  tuning.keeps_walk = budget.options().keep_path;
  const std::optional<Walk> walk = shortest_walk(rules, built->graph(), 0, budget, tuning, tally);
  if (!walk) return {Outcome::unsolvable};
  return {Outcome::solved, Stop::none, walk->length,
          tuning.keeps_walk ? built->route_of(*walk) : Route()};
}

}  // namespace fewest::maze::graph
