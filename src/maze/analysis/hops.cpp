#include "maze/analysis/hops.hpp"

#include <algorithm>
#include <functional>

namespace fewest::maze::analysis {
namespace {

constexpr std::uint64_t bytes_per_portal = 160;

}  // namespace

Hops::Hops(const Regions& regions, const std::vector<Cell>& stops, Budget& budget)
    : regions_(regions),
      grid_(regions.level().grid),
      budget_(budget),
      memory_(budget),
      way_memory_(budget, side_bytes(budget)) {
  const std::uint64_t open_cells = regions.count_cells(NodeSet(regions.size(), true));
  if (!memory_.add(2 * std::uint64_t{grid_.size()} + open_cells * sizeof(Visit))) return;
  is_stop_.resize(grid_.size());
  is_visited_.resize(grid_.size());
  visits_.reserve(static_cast<std::size_t>(open_cells));
  for (const Cell cell : stops) is_stop_[cell] = true;
}

Hops::Entry Hops::entry(const Inventory& inventory, Cell cell, Item item) const {
  const Items& items = regions_.items();
  if (is_door(item.tile) && !inventory.has(item.bit)) {
    return items.can_unlock(inventory, key_of(item.tile)) ? Entry::event : Entry::barred;
  }
  if (gives_key(item.tile) && !inventory.has(item.bit)) return Entry::event;
  if (is_button(item.tile)) return Entry::barred;
  if (item.tile == Tile::exit && items.is_complete(inventory)) return Entry::event;
  return is_stop_[cell] ? Entry::event : Entry::free;
}

bool Hops::is_portal(Cell cell) const {
  return grid_[cell] >= Tile::first_key || grid_[cell] == Tile::exit || is_stop_[cell];
}

std::uint64_t Hops::flood_work() const {
  std::uint64_t work = 0;
  const auto add = [&](Node node) { work += regions_.cells_in(node); };
  for (Cell cell = 0; cell < grid_.size(); ++cell) {
    if (!is_portal(cell)) continue;
    add(regions_.node_at(cell));
    for (const Node next : regions_.graph().after(regions_.node_at(cell))) add(next);
  }
  return work;
}

Hops::PortalId Hops::portal_at(Cell cell) {
  const auto [known, is_new] =
      portal_ids_.try_emplace(cell, static_cast<PortalId>(portals_.size()));
  if (is_new) {
    portals_.push_back({cell, regions_.item_at(cell)});
    arrivals_.emplace_back();
  }
  return known->second;
}

/// Breadth first. judge(step, length) says whether the flood goes on from where the step lands.
/// Gives the index of the visit from which the step that ended it was made.
template <class Judge>
std::uint32_t Hops::flood(Cell from, Judge&& judge) {
  for (const Visit& visit : visits_) is_visited_[visit.cell] = 0;
  visits_.assign(1, {from});
  is_visited_[from] = 1;
  bool has_ended = false;
  std::uint32_t index = 0;
  for (; index < visits_.size() && !has_ended; ++index) {
    const std::uint32_t length = visits_[index].length + 1;
    for_each_step(regions_.level(), visits_[index].cell, [&](const Step& step) {
      if (has_ended || (is_visited_[step.landed] && step.entered == step.landed)) return;
      const Flow flow = judge(step, length);
      has_ended = flow == Flow::end;
      if (flow != Flow::pass || is_visited_[step.landed]) return;
      is_visited_[step.landed] = 1;
      visits_.push_back({step.landed, index, length, step.direction});
    });
  }
  return index - 1;
}

const std::vector<Hops::Way>& Hops::ways_from(PortalId portal) {
  if (portals_[portal].ways) return *portals_[portal].ways;
  std::vector<Way> ways;
  const std::size_t known_portals = portals_.size();
  flood(portals_[portal].cell, [&](const Step& step, std::uint32_t length) {
    const Cell touched = touched_by(grid_, step);
    if (!is_portal(touched)) return Flow::pass;
    ways.push_back({portal_at(touched), length, step});
    return Flow::halt;
  });
  // Of the ways that end alike, only the shortest is kept.
  const auto end_of = [](const Way& way) { return std::pair(way.last.entered, way.last.landed); };
  std::sort(ways.begin(), ways.end(), [&](const Way& one, const Way& other) {
    return std::pair(end_of(one), one.length) < std::pair(end_of(other), other.length);
  });
  const auto repeats = std::unique(ways.begin(), ways.end(), [&](const Way& one, const Way& other) {
    return end_of(one) == end_of(other);
  });
  const bool has_room = way_memory_.add((repeats - ways.begin()) * sizeof(Way) +
                                        (portals_.size() - known_portals) * bytes_per_portal) &&
                        budget_.spend(1 + visits_.size() / visits_per_state);
  return portals_[portal].ways.emplace(ways.begin(), has_room ? repeats : ways.begin());
}

void Hops::walk_to_events(const Situation& from, std::uint8_t walker, std::vector<Hop>& hops) {
  const auto arrive = [&](PortalId portal, const Arrival& arrival) {
    if (arrivals_[portal].length == UINT32_MAX) arrived_.push_back(portal);
    arrivals_[portal] = arrival;
    if (arrival.entry != Entry::free) return;
    heap_.emplace_back(arrival.length, portal);
    std::push_heap(heap_.begin(), heap_.end(), std::greater{});
  };
  std::uint64_t work = 0;
  for (arrive(portal_at(from.places[walker]), {0, Entry::free}); !heap_.empty();) {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
    const auto [so_far, portal] = heap_.back();
    heap_.pop_back();
    if (so_far != arrivals_[portal].length) continue;
    if (budget_.stopped() && !portals_[portal].ways) continue;
    for (const Way& way : ways_from(portal)) {
      ++work;
      const std::uint32_t length = so_far + way.length;
      // Presses from different sides, and different teleports, are different events.
      const bool is_apart = way.last.entered != way.last.landed;
      if (!is_apart && length >= arrivals_[way.to].length) continue;
      const Entry kind = entry(from.inventory, portals_[way.to].cell, portals_[way.to].item);
      if (is_apart && kind == Entry::event) {
        hops.push_back({walker, length, way.last});
      } else if (length < arrivals_[way.to].length) {
        arrive(way.to, {length, kind, way.last});
      }
    }
  }
  for (const PortalId portal : arrived_) {
    const Arrival arrival = std::exchange(arrivals_[portal], {});
    if (arrival.entry == Entry::event) hops.push_back({walker, arrival.length, arrival.last});
  }
  arrived_.clear();
  static_cast<void>(budget_.spend(work / visits_per_state));
}

void Hops::to_events(const Situation& from, std::vector<Hop>& hops) {
  for (std::size_t walker = 0; walker < regions_.level().starts.size(); ++walker) {
    walk_to_events(from, static_cast<std::uint8_t>(walker), hops);
  }
}

void Hops::single_steps(const Situation& from, std::vector<Hop>& hops) const {
  for (std::size_t walker = 0; walker < regions_.level().starts.size(); ++walker) {
    for_each_step(regions_.level(), from.places[walker], [&](const Step& step) {
      const Cell cell = touched_by(grid_, step);
      if (grid_[cell] == Tile::floor ||
          entry(from.inventory, cell, regions_.item_at(cell)) != Entry::barred) {
        hops.push_back({static_cast<std::uint8_t>(walker), 1, step});
      }
    });
  }
}

Situation Hops::after(Situation from, const Hop& hop) const {
  from.places[hop.walker] = hop.last.landed;
  if (grid_[hop.last.entered] >= Tile::first_key) {
    regions_.items().use(from.inventory, regions_.item_at(hop.last.entered));
  }
  return from;
}

void Hops::retrace(const Situation& from, const Hop& hop, Route& route) {
  const std::size_t begin = route.size();
  route.resize(begin + hop.length, {hop.walker, hop.last.direction});
  if (hop.length == 1) return;
  std::uint32_t index = flood(from.places[hop.walker], [&](const Step& step, std::uint32_t) {
    if (step.entered == hop.last.entered && step.landed == hop.last.landed) {
      route.back().direction = step.direction;
      return Flow::end;
    }
    const Cell cell = touched_by(grid_, step);
    const bool is_free =
        !is_portal(cell) || entry(from.inventory, cell, regions_.item_at(cell)) == Entry::free;
    return is_free ? Flow::pass : Flow::halt;
  });
  for (; index != 0; index = visits_[index].previous) {
    route[begin + visits_[index].length - 1].direction = visits_[index].direction;
  }
}

}  // namespace fewest::maze::analysis
