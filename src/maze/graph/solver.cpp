// Most searches are over before it would pay to prepare them. So A* first runs briefly with what
// the graph itself shows. If that is not enough, it begins again with tuned multipliers, and where
// a play can be lost, with the landmarks that the winnability search finds.
#include "maze/graph/solver.hpp"

#include <algorithm>
#include <cassert>

#include "maze/graph/heuristic.hpp"
#include "maze/graph/winnability.hpp"

namespace fewest::maze::graph {
namespace {

/// The winnability search only saves A* work, and A* can be quick where it is not. So it is tried
/// under growing caps while A* goes on, up to this many steps.
constexpr std::uint64_t max_winnability_steps = std::uint64_t{1} << 24;

struct Win final : Objective {
  Win(const Reduction& reduction, Budget& budget) : heuristic(reduction, budget) {}

  bool is_win() const override { return true; }
  std::optional<std::uint32_t> estimate(EventState state) override {
    return heuristic.from(state.walkers, state.inventory[0]);
  }
  std::uint32_t only_mover(KeySet held) override { return heuristic.independent_walker(held); }

  Heuristic heuristic;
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

class WalkSolver final : public search::Solver {
 public:
  WalkSolver(const Rules& rules, const Graph& graph, KeySet also_wanted, Tuning tuning,
             search::Bounds& bounds, OnWalk on_walk, Budget& budget)
      : rules_(rules),
        graph_(graph),
        also_wanted_(also_wanted),
        tuning_(tuning),
        bounds_(bounds),
        on_walk_(std::move(on_walk)),
        budget_(budget) {
    if (prepare(0)) restart();
  }

  search::Status advance(std::uint64_t steps) override {
    const std::uint64_t pause = steps_after(budget_, steps);
    while (astar_) {
      const std::uint64_t before = budget_.steps();
      if (before >= pause) return search::Status::running;
      if (steps_to_next_stage_ == 0) {
        if (is_tuned_) {
          seek_landmarks();
        } else {
          tune();
        }
        continue;
      }
      const std::uint64_t turn = std::min(pause - before, steps_to_next_stage_);
      if (astar_->advance(turn) == search::Status::settled) break;
      steps_to_next_stage_ -= std::min(steps_to_next_stage_, budget_.steps() - before);
    }
    return search::Status::settled;
  }

 private:
  /// Ends the search that runs. False if the reductions show that there is no win.
  bool prepare(KeySet landmarks) {
    astar_.reset();
    win_.reset();
    reduction_.reset();
    auto reduced = reduce(rules_, graph_, also_wanted_ | landmarks, Keep::length, budget_);
    if (!reduced) return false;
    win_.emplace(reduction_.emplace(std::move(*reduced)), budget_);
    return true;
  }

  void restart() {
    astar_.reset();
    const ReducedGraph& reduced = reduction_->graph;
    bounds_.prove(win_->heuristic.from(reduced.starts, reduced.first_keys()).value_or(0));
    astar_ = walk_search(*reduction_, *win_, tuning_, bounds_, on_walk_, budget_);
  }

  void tune() {
    win_->heuristic.tune();
    is_tuned_ = true;
    restart();
    if (rules_.index().has_plain_rules()) steps_to_next_stage_ = unlimited;
  }

  void seek_landmarks() {
    if (!regions_) regions_.emplace(rules_, budget_);
    const auto keys =
        attempt(budget_, landmark_cap_, [&] { return essential_keys(*regions_, budget_); });
    const bool tries_again = !keys && 4 * landmark_cap_ <= max_winnability_steps;
    steps_to_next_stage_ = tries_again ? landmark_cap_ : unlimited;
    landmark_cap_ *= 4;
    if (!keys) return;
    astar_.reset();
    if (!*keys || !prepare(**keys)) return;
    win_->heuristic.tune();
    restart();
  }

  const Rules& rules_;
  const Graph& graph_;
  KeySet also_wanted_;
  Tuning tuning_;
  search::Bounds& bounds_;
  OnWalk on_walk_;
  Budget& budget_;
  bool is_tuned_ = false;
  std::uint64_t steps_to_next_stage_ = tuning_.steps_before_tuning;
  std::uint64_t landmark_cap_ = 8 * tuning_.steps_before_tuning + 1024;
  std::optional<Regions> regions_;
  std::optional<Reduction> reduction_;
  std::optional<Win> win_;
  /// Null once it is known that there is no win.
  std::unique_ptr<search::Solver> astar_;
};

}  // namespace

std::unique_ptr<search::Solver> walk_solver(const Rules& rules, const Graph& graph,
                                            KeySet also_wanted, Tuning tuning,
                                            search::Bounds& bounds, OnWalk on_walk,
                                            Budget& budget) {
  return std::make_unique<WalkSolver>(rules, graph, also_wanted, tuning, bounds, std::move(on_walk),
                                      budget);
}

std::unique_ptr<search::Solver> win_solver(const Rules& rules, Tuning tuning, Incumbent& incumbent,
                                           Budget& budget) {
  assert(fits_graph(rules));
  tuning.keeps_walk = budget.options().keep_path;
  // The solver keeps the graph alive by its callback.
  const std::shared_ptr<LevelGraph> built = build_graph(rules, nullptr, tuning, budget);
  const auto accept = [built, &incumbent](const Walk& walk) {
    incumbent.accept(walk.length, built->route_of(walk));
  };
  return walk_solver(rules, built->graph(), 0, tuning, incumbent, accept, budget);
}

}  // namespace fewest::maze::graph
