// Walks from one event to the next.
//
// An event is a step that takes a key, opens a lock, wins at an exit, or lands on a cell that the
// search wants to stop at. Between its events a walker changes nothing, so it takes a shortest way,
// and with several walkers each walk can wait until just before its event.
//
// Portals are the cells where an event can happen. The ways between them are flooded once, when
// first needed; Dijkstra's search over those finds the next events for one inventory.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/limits.hpp"
#include "maze/analysis/regions.hpp"
#include "maze/analysis/steps.hpp"
#include "maze/route.hpp"

namespace fewest::maze::analysis {

/// `length` moves of one walker, of which only the last may be an event.
struct Hop {
  std::uint8_t walker = 0;
  std::uint32_t length = 0;
  Step last;
};

/// Every situation here is on cells.
class Hops {
 public:
  /// Landing on one of `stops` is always an event.
  Hops(const Regions& regions, const std::vector<Cell>& stops, Budget& budget);

  /// Adds the shortest hop to each next event. Incomplete where the budget stops.
  void to_events(const Situation& from, std::vector<Hop>& hops);
  /// Adds every legal move.
  void single_steps(const Situation& from, std::vector<Hop>& hops) const;

  Situation after(Situation from, const Hop& hop) const;
  /// Adds the moves of a hop.
  void retrace(const Situation& from, const Hop& hop, Route& route);

  /// About how many cells it takes to flood the ways between all portals.
  std::uint64_t flood_work() const;

 private:
  enum class Entry : std::uint8_t { barred, free, event };
  enum class Flow : std::uint8_t { pass, halt, end };
  using PortalId = std::uint32_t;

  /// A shortest way that passes no portal.
  struct Way {
    /// The portal that `last` touches.
    PortalId to = 0;
    std::uint32_t length = 0;
    Step last;
  };

  struct Portal {
    Cell cell = 0;
    Item item;
    std::optional<std::vector<Way>> ways;
  };

  /// The best arrival at a portal so far, in one run of Dijkstra's search.
  struct Arrival {
    std::uint32_t length = UINT32_MAX;
    Entry entry = Entry::barred;
    Step last;
  };

  /// A cell that a flood has come to.
  struct Visit {
    Cell cell = 0;
    std::uint32_t previous = 0;
    std::uint32_t length = 0;
    Direction direction = Direction::up;
  };

  Entry entry(const Inventory& inventory, Cell cell, Item item) const;
  bool is_portal(Cell cell) const;
  PortalId portal_at(Cell cell);
  const std::vector<Way>& ways_from(PortalId portal);
  void walk_to_events(const Situation& from, std::uint8_t walker, std::vector<Hop>& hops);
  template <class Judge>
  std::uint32_t flood(Cell from, Judge&& judge);

  const Regions& regions_;
  const Grid& grid_;
  Budget& budget_;
  Reservation memory_, way_memory_;
  std::vector<bool> is_stop_;
  std::unordered_map<Cell, PortalId> portal_ids_;
  std::vector<Portal> portals_;

  std::vector<Arrival> arrivals_;
  std::vector<PortalId> arrived_;
  /// Length and portal, the shortest on top.
  std::vector<std::pair<std::uint32_t, PortalId>> heap_;
  std::vector<std::uint8_t> is_visited_;
  std::vector<Visit> visits_;
};

}  // namespace fewest::maze::analysis
