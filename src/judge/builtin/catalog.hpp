// The problems. Each is defined in problems/.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

extern const Problem boj_1194, leetcode_864, aoc_2019_18a, aoc_2019_18b, hdu_1429, hdu_1885,
    boj_9328;
extern const Problem boj_14867, poj_3414, uva_571, uva_10603, spoj_pour1, boj_2251, leetcode_365;
extern const Problem boj_2178, boj_1697, boj_2206, boj_1600, leetcode_1293;

std::span<const Problem* const> all_problems();

/// The problem with this id, number or address, in any capitals and punctuation; or null.
const Problem* find_problem(std::string_view name);

/// The number in "7576", "boj-7576" or the address of that problem.
std::optional<std::string> baekjoon_number(std::string_view name);

/// Like find_problem(), but throws InputError, which names the problems that there are.
const Problem& problem_named(std::string_view name);

}  // namespace fewest::judge
