// Searches that take one state at a time. They expect a reduced puzzle (see reduction.hpp).
#pragma once

#include <cstdint>

#include "jugs/explore.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs {

/// `ranked` is for a puzzle whose amounts fit in one word, and that a Ranking can number.
enum class Visited : std::uint8_t { hashed, ranked };

/// The fewest moves to the goal.
Solution search_moves(const Puzzle& puzzle, const Goal& goal, Visited visited,
                      const Options& options);

/// The answer to a question that minimises water.
Solution search_water(const Puzzle& puzzle, const Question& question, const Options& options);

/// How many routes have the fewest moves. It gives no route.
Solution count_routes(const Puzzle& puzzle, const Goal& goal, const Options& options);

Exploration search_layers(const Puzzle& puzzle, Visited visited, const Options& options);

}  // namespace fewest::jugs
