// The bit-plane kernel, for three jugs or more with a tap.
//
// It keeps a bit for each state that has a jug full or empty (faces.hpp), and makes every move from
// a whole layer at once by shifting and folding those bits (wave.hpp). A layer costs the same
// however few states it has, so the kernel suits spaces that are wide rather than deep. It needs
// three planes, a fourth for a goal and log2(depth) more for a route.
#pragma once

#include <cstdint>
#include <optional>

#include "jugs/explore.hpp"
#include "jugs/planes/sweep.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs::planes {

struct Settings {
  std::uint64_t max_layers = unlimited;
  Vectors vectors = best_vectors();
};

// Both expect a reduced puzzle (see search.hpp), and give nothing where they would need more
// layers or more memory than they may use.

/// The start does not meet the goal.
std::optional<Solution> solve(const Puzzle& puzzle, const Goal& goal, const Options& options,
                              const Settings& settings = {});

std::optional<Exploration> explore(const Puzzle& puzzle, const Options& options,
                                   const Settings& settings = {});

}  // namespace fewest::jugs::planes
