#include "maze/analysis/drops.hpp"

#include <algorithm>
#include <deque>
#include <optional>

#include "maze/analysis/range.hpp"
#include "maze/analysis/steps.hpp"

namespace fewest::maze::analysis {
namespace {

Inventory on_entering(Inventory inventory, Item item) {
  if (is_key(item.tile) || is_door(item.tile)) inventory.set(item.bit);
  return inventory;
}

/// For each node, the bits that lie on every way to it. Nothing where there is no way.
std::vector<std::optional<Inventory>> sure_inventories(const Regions& regions,
                                                       const NodeSet& possible) {
  std::vector<std::optional<Inventory>> sure(regions.size());
  std::deque<Node> changed;
  const auto arrive = [&](Node node, const Inventory& brought) {
    const Inventory common = sure[node].value_or(brought) & brought;
    if (sure[node] == common) return;
    sure[node] = common;
    changed.push_back(node);
  };
  for (const Cell start : regions.level().starts) {
    arrive(regions.node_at(start), regions.items().start());
  }
  for (; !changed.empty(); changed.pop_front()) {
    const Node node = changed.front();
    for (const Node next : regions.graph().after(node)) {
      if (possible[next]) arrive(next, on_entering(*sure[node], regions.item(next)));
    }
  }
  return sure;
}

/// Ascending.
std::vector<Arc> drops_of(const Regions& regions, Budget& budget) {
  std::vector<Arc> drops;
  Reservation memory(budget);
  if (!memory.add(std::uint64_t{regions.size()} * sizeof(std::optional<Inventory>))) return drops;
  Range range(regions);
  range.hope(regions.start());
  const auto sure = sure_inventories(regions, range.reached());
  for (Node from = 0; from < regions.size(); ++from) {
    for (const Node to : regions.graph().after(from)) {
      if (!sure[from] || !sure[to] || !regions.is_one_sided({from, to})) continue;
      Situation landed{on_entering(*sure[from], regions.item(to))};
      landed.places.fill(to);
      range.settle(landed);
      if (!budget.spend(1 + range.touched().size() / visits_per_state)) return drops;
      if (!range.reaches(from)) drops.emplace_back(from, to);
    }
  }
  return drops;
}

}  // namespace

std::vector<Cell> drop_landings(const Regions& regions, Budget& budget) {
  std::vector<Cell> landings;
  if (!regions.has_one_sided_arcs()) return landings;
  const std::vector<Arc> drops = drops_of(regions, budget);
  if (drops.empty()) return landings;
  for_each_crossing(regions.level(), [&](Cell from, Cell to) {
    const Arc arc{regions.node_at(from), regions.node_at(to)};
    if (std::binary_search(drops.begin(), drops.end(), arc)) landings.push_back(to);
  });
  std::sort(landings.begin(), landings.end());
  landings.erase(std::unique(landings.begin(), landings.end()), landings.end());
  return landings;
}

}  // namespace fewest::maze::analysis
