// The A* of the maze, over where each walker stands and what is held.
//
// A move of the search is a macro move: a shortest path to the next event that changes something,
// by Dijkstra's search. So the number of cells plays no part. With several walkers each walk can
// wait until just before its event, so they never move by turns.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "maze/graph/reduce.hpp"
#include "search/solver.hpp"

namespace fewest::maze::graph {

/// A state of the search.
struct EventState {
  ConstWords inventory;
  std::span<const Vertex> walkers;
};

/// What a search is after.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective& operator=(const Objective&) = delete;
  virtual ~Objective() = default;

  /// A win is reached by a last move that finishes. Any other aim is met on arriving at an event,
  /// and cannot lie beyond a win, since play ends there.
  virtual bool is_win() const { return false; }
  virtual bool is_met(EventState /*state*/) { return false; }
  /// A lower bound on the moves still to make. Nothing where the aim is out of reach.
  virtual std::optional<std::uint32_t> estimate(EventState state) = 0;
  /// Whether a walker may arrive at `vertex`, with this result.
  virtual bool permits(Vertex /*vertex*/, EventState /*next*/) { return true; }
  /// A walker whose move may as well come next, or `none`.
  virtual std::uint32_t only_mover(KeySet /*held*/) { return none; }
};

enum class Builder : std::uint8_t { best, corridors, event_links };

/// Where the search changes its method. Any values give the same length. Tests lower them, to force
/// on small levels what only large ones would meet.
struct Tuning {
  /// A search that takes this many steps begins again with a better heuristic.
  std::uint64_t steps_before_tuning = 30'000;
  /// With more events, a state has too many macro moves to list, and moves edge by edge.
  std::uint64_t max_macro_targets = 256;
  Builder builder = Builder::best;
  /// False leaves a walk without its traversals.
  bool keeps_walk = true;
};

/// The graph that is the cheaper to search.
std::unique_ptr<LevelGraph> build_graph(const Rules& rules, const CellSet* stops,
                                        const Tuning& tuning, Budget& budget);

using OnWalk = std::function<void(const Walk&)>;

/// As it settles, it gives `on_walk` a shortest walk that meets the objective, if there is one. It
/// proves lower bounds on that walk's length to `bounds`. The arguments must outlive it.
std::unique_ptr<search::Solver> walk_search(const Reduction& reduction, Objective& objective,
                                            const Tuning& tuning, search::Bounds& bounds,
                                            const OnWalk& on_walk, Budget& budget);

}  // namespace fewest::maze::graph
