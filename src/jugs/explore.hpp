// Everything that a puzzle can reach.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "fewest/options.hpp"
#include "fewest/result.hpp"
#include "jugs/puzzle.hpp"

namespace fewest::jugs {

using fewest::Exploration;

/// Counts the reachable states, by the method that suits the puzzle.
Exploration explore(const Puzzle& puzzle, const Options& options = {});

using StateVisitor = std::function<void(std::span<const Amount> held, std::uint64_t depth)>;

/// Shows `visit` each reachable state once, nearest first, on one thread. It keeps every state
/// whole, so it is for small puzzles. Returns why it stopped early, if it did.
Stop visit_states(const Puzzle& puzzle, const StateVisitor& visit, const Options& options = {});

}  // namespace fewest::jugs
