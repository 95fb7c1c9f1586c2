// Cases that are numbers alone, which are mostly jugs.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// The first `count` legal cases, in the order of their largest number.
std::vector<Case> smallest_number_cases(const Problem& problem, std::size_t count);

/// The largest capacity to use at a stage, for a judge that allows `max_amount`.
std::uint64_t capacity_bound(Stage stage, std::uint64_t max_amount);

struct TwoJugs {
  std::uint64_t smaller;
  std::uint64_t larger;
  /// No more than `larger`. Mostly one that can be measured, and when large one that takes longest.
  std::uint64_t amount;
};

/// Neighbours, equals, multiples, a jug of 1, a shared factor and unrelated sizes, in turn.
TwoJugs two_jugs(const CaseRequest& request, std::uint64_t max_amount);

/// {one jug, the other, an amount}, with either jug first.
Case two_jugs_either_way(const CaseRequest& request, std::uint64_t max_amount);

/// Three capacities, of which the last starts full.
Case three_jugs(const CaseRequest& request, std::uint64_t max_amount);

/// Whether the case has `count` numbers, each from 1 to `max_amount`.
bool has_numbers_up_to(const Case& test, std::size_t count, std::uint64_t max_amount);

}  // namespace fewest::judge
