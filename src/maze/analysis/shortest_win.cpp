#include "maze/analysis/shortest_win.hpp"

#include "maze/analysis/explorer.hpp"
#include "maze/analysis/guide.hpp"
#include "maze/analysis/route_search.hpp"
#include "maze/analysis/spare.hpp"

namespace fewest::maze::analysis {
namespace {

class Win final : public Aim {
 public:
  Win(Guide& guide, Explorer& explorer) : guide_(guide), explorer_(explorer) {
    everything_.words.fill(UINT64_MAX);
  }

  bool is_met(const Situation& situation) override {
    return is_won(explorer_.regions(), situation);
  }

  std::optional<std::uint32_t> estimate(const Situation& situation) override {
    const auto bound = guide_.estimate(situation, everything_);
    return bound && !is_lost(situation) ? bound : std::nullopt;
  }

 private:
  /// Asked only on a door, which is where spent keys go to waste.
  bool is_lost(const Situation& situation) {
    const Regions& regions = explorer_.regions();
    bool is_on_door = false;
    for (std::size_t walker = 0; walker < regions.level().starts.size(); ++walker) {
      is_on_door |= is_door(regions.level().grid[situation.places[walker]]);
    }
    return is_on_door && !explorer_.can_win(regions.on_nodes(situation)) && !explorer_.stopped();
  }

  Guide& guide_;
  Explorer& explorer_;
  Inventory everything_;
};

/// The keys that every win is known to take, each as the cells that share its bit.
std::vector<Group> landmarks_of(const Regions& regions, const Budget& budget) {
  std::vector<Group> groups = group_by_unset_bit(regions, regions.census().key_cells);
  if (regions.level().goal != Goal::exit) return groups;

  Share share(budget, most_explored);
  Explorer explorer(regions, share.budget());
  return sift_alone(explorer, groups).essential;
}

}  // namespace

Solution shortest_win(const Level& level, const Options& options, Stride stride) {
  Budget budget(options);
  const Regions regions(level, budget);
  if (budget.stopped()) return {Outcome::stopped, budget.stop()};

  Share share(budget, most_explored);
  Explorer explorer(regions, share.budget());
  if (!explorer.can_win() && !explorer.stopped()) return {Outcome::unsolvable};

  const std::vector<Cell> no_cells;
  Guide guide(regions, level.goal == Goal::keys ? no_cells : regions.census().exits,
              explorer.stopped() ? std::vector<Group>{} : landmarks_of(regions, budget), budget);
  Win win(guide, explorer);
  return shortest_route(regions, win, no_cells, stride, budget);
}

}  // namespace fewest::maze::analysis
