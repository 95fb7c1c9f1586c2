// Cases for the built-in problems. Any of them may turn out to be illegal for its judge.
#pragma once

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// The smallest mazes that tell a right search from each way of getting it wrong, in every
/// orientation and with changing letters.
std::vector<Case> corner_mazes(const MazeStyle& style, Random& random);
Case random_maze(const CaseRequest& request);

/// Four quadrants of corridors that meet in an open 3×3 round the start, as in Advent of Code.
/// Large ones have no other loop and keys that come in a few chains, so they are no harder than its
/// own.
Case random_vault(const CaseRequest& request);

/// Sets a deadline that is just met, just missed, or far from either.
void set_random_deadline(Case& test, Random& random);

/// The smallest grids that tell a right search from each way of getting it wrong, each from both
/// ends and transposed, and with few and many uses of the power.
std::vector<Case> corner_crossings(const CrossingStyle& style);
Case random_crossing(const CaseRequest& request);

/// The first `count` legal cases, in the order of their largest number.
std::vector<Case> smallest_number_cases(const Problem& problem, std::size_t count);

/// The largest capacity to use at the stage of the request.
std::uint64_t capacity_bound(const CaseRequest& request);

struct TwoJugs {
  std::uint64_t smaller;
  std::uint64_t larger;
  /// No more than `larger`. Mostly one that can be measured, and when large one that takes longest.
  std::uint64_t amount;
};

/// Neighbours, equals, multiples, a jug of 1, a shared factor and unrelated sizes, in turn.
TwoJugs two_jugs(const CaseRequest& request);

/// {one jug, the other, an amount}, with either jug first.
Case two_jugs_either_way(const CaseRequest& request);

/// Three capacities, of which the last starts full.
Case three_jugs(const CaseRequest& request);

}  // namespace fewest::judge
