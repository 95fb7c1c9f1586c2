// Only two kinds of move can lose a level: a drop, and spending a key. Without drops, the explorer
// alone decides whether a player can get stuck. A* then finds the shortest way there, and asks the
// explorer of each situation that it comes to.
#include "maze/analysis/soft_lock.hpp"

#include "maze/analysis/drops.hpp"
#include "maze/analysis/explorer.hpp"
#include "maze/analysis/guide.hpp"
#include "maze/analysis/outlook.hpp"
#include "maze/analysis/route_search.hpp"
#include "maze/replay.hpp"

namespace fewest::maze {
namespace analysis {
namespace {

/// Most soft-locks are near, and found in fewer states than it takes to look ahead.
constexpr std::uint64_t near_states = 4096;

class Loss final : public Aim {
 public:
  /// `risks` are where a fatal move can land.
  Loss(Explorer& explorer, const std::vector<Cell>& risks, const AcceptsPlace& accepts,
       Budget& budget)
      : explorer_(explorer),
        level_(explorer.regions().level()),
        is_risk_(level_.grid.size()),
        guide_(explorer.regions(), risks, {}, budget),
        accepts_(accepts) {
    for (const Cell cell : risks) is_risk_[cell] = true;
  }

  bool is_met(const Situation& situation) override {
    bool is_at_risk = false;
    for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
      is_at_risk |= is_risk_[situation.places[walker]];
    }
    return is_at_risk && !explorer_.can_win(explorer_.regions().on_nodes(situation)) &&
           !explorer_.stopped();
  }

  std::optional<std::uint32_t> estimate(const Situation& situation) override {
    return guide_.estimate(situation, {});
  }

  bool permits(const Hop& hop, const Situation& next) override {
    return !(accepts_ && is_met(next) && accepts_(level_.lock_of(hop.last.entered)));
  }

 private:
  Explorer& explorer_;
  const Level& level_;
  std::vector<bool> is_risk_;
  Guide guide_;
  const AcceptsPlace& accepts_;
};

/// The same aim with a better bound: the way to the nearest drop, or else through all that the
/// outlook needs.
class FarLoss final : public Aim {
 public:
  FarLoss(Loss& loss, Outlook& outlook, const Regions& regions, const std::vector<Cell>& landings,
          const std::vector<Cell>& doors, Budget& budget)
      : loss_(loss),
        outlook_(outlook),
        regions_(regions),
        to_waste_(regions, doors, group_by_unset_bit(regions, spent_cells(regions, doors)),
                  budget) {
    if (!landings.empty()) to_drop_.emplace(regions, landings, std::vector<Group>{}, budget);
  }

  bool is_met(const Situation& situation) override { return loss_.is_met(situation); }
  bool permits(const Hop& hop, const Situation& next) override { return loss_.permits(hop, next); }

  std::optional<std::uint32_t> estimate(const Situation& situation) override {
    auto least = to_drop_ ? to_drop_->estimate(situation, {}) : std::nullopt;
    if (least == 0U) return least;
    for (const Inventory& need : outlook_.needs(regions_.on_nodes(situation))) {
      const auto bound = to_waste_.estimate(situation, need);
      if (bound && (!least || *bound < *least)) least = bound;
    }
    return least;
  }

 private:
  static std::vector<Cell> spent_cells(const Regions& regions, std::vector<Cell> doors) {
    for (const Cell cell : regions.census().key_cells) {
      if (regions.level().keys[key_of(regions.level().grid[cell])].spent) doors.push_back(cell);
    }
    return doors;
  }

  Loss& loss_;
  Outlook& outlook_;
  const Regions& regions_;
  Guide to_waste_;
  std::optional<Guide> to_drop_;
};

std::vector<Cell> closed_spent_doors(const Regions& regions) {
  std::vector<Cell> doors = regions.census().door_cells;
  std::erase_if(doors, [&](Cell door) {
    const Bit bit = regions.item_at(door).bit;
    return !regions.items().locks().has(bit) || regions.items().start().has(bit);
  });
  return doors;
}

/// One walker may cross an exit before another takes the last key, and not after. So that walk
/// cannot wait for its next event, and needs a stop beyond the exit.
void add_stops_beyond_exits(const Regions& regions, std::vector<Cell>& stops) {
  const Level& level = regions.level();
  if (level.goal != Goal::keys_then_exit || level.starts.size() == 1) return;
  for (const Cell exit : regions.census().exits) {
    for_each_step(level, exit, [&](const Step& step) { stops.push_back(step.landed); });
  }
}

Cell fatal_place(const Level& level, const Route& route) {
  const Leg last = replay(level, route).legs.back();
  const Cell from = last.cells[last.cells.size() - 2];
  return level.lock_of(level.grid.next_to(from, route.back().direction));
}

Solution shortest_loss(const Regions& regions, const AcceptsPlace& accepts, Stride stride,
                       Budget& budget) {
  const std::vector<Cell> landings = drop_landings(regions, budget);
  const std::vector<Cell> doors = closed_spent_doors(regions);
  std::vector<Cell> risks = doors;
  risks.insert(risks.end(), landings.begin(), landings.end());
  Explorer explorer(regions, budget, side_bytes(budget));
  if (risks.empty() || !explorer.can_win()) return {};

  const auto counts = [&](Node door) {
    return !(accepts && accepts(regions.level().lock_of(regions.first_cell(door))));
  };
  if (landings.empty() && !explorer.can_waste_key(counts)) return {};

  std::vector<Cell> stops = landings;
  add_stops_beyond_exits(regions, stops);
  Loss loss(explorer, risks, accepts, budget);
  if (doors.empty()) return shortest_route(regions, loss, stops, stride, budget);
  if (stride == Stride::best) {
    Solution near = shortest_route(regions, loss, stops, stride, budget, near_states);
    if (near.stop != Stop::states) return near;
  }
  Share share(budget, most_explored);
  Outlook outlook(regions, counts, share.budget());
  FarLoss far_loss(loss, outlook, regions, landings, doors, budget);
  return shortest_route(regions, far_loss, stops, stride, budget);
}

}  // namespace
}  // namespace analysis

SoftLock find_soft_lock(const Level& level, const Options& options, const AcceptsPlace& accepts,
                        analysis::Stride stride) {
  if (census_of(level).plain_rules) return {};
  Options with_path = options;
  with_path.keep_path = true;
  Budget budget(with_path);
  const analysis::Regions regions(level, budget);
  Solution loss;
  if (!budget.stopped()) loss = analysis::shortest_loss(regions, accepts, stride, budget);
  if (budget.stopped()) return {Outcome::stopped, budget.stop()};
  const Cell place = loss.route.empty() ? 0 : analysis::fatal_place(level, loss.route);
  return {loss.outcome, loss.stop, std::move(loss.route), place};
}

}  // namespace fewest::maze
