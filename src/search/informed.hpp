// The general search for a shortest win. A* makes the proof, or breadth-first search where the
// space has no bound. Beside it a greedy search finds some win, and weighted A* then a shorter one,
// so that a search that is stopped has something to show, and the proof keeps no state that cannot
// do better.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "search/incumbent.hpp"
#include "search/solver.hpp"
#include "search/space.hpp"

namespace fewest::search {

/// What `informed_solver` asks of an incumbent, whatever its moves are.
struct Wins {
  Bounds& bounds;
  std::function<void(const Path&)> offer;
  /// The path is empty unless Options::keep_path.
  std::function<void(std::uint64_t length, const Path&)> accept;
};

std::unique_ptr<Solver> informed_solver(const Space& space, Wins wins, Budget& budget);

/// `route_of(path)` gives the player's moves along a path of the space. The solver settles or meets
/// a limit, and finds the same route on any number of threads. All that is passed by reference must
/// outlive it.
template <class Move>
std::unique_ptr<Solver> informed_solver(const Space& space, auto route_of,
                                        Incumbent<Move>& incumbent, Budget& budget) {
  const auto offer = [route_of, &incumbent](const Path& path) { incumbent.offer(route_of(path)); };
  const auto accept = [route_of, &incumbent](std::uint64_t length, const Path& path) {
    incumbent.accept(length, route_of(path));
  };
  return informed_solver(space, Wins{incumbent, offer, accept}, budget);
}

}  // namespace fewest::search
