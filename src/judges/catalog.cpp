#include "judges/catalog.hpp"

#include <array>
#include <string>
#include <vector>

#include "text/format.hpp"
#include "text/input_error.hpp"
#include "text/unicode.hpp"

namespace fewest::judges {

std::span<const Problem* const> all_problems() {
  static constexpr std::array problems{&boj_1194, &leetcode_864, &aoc_2019_18a, &aoc_2019_18b,
                                       &hdu_1429, &hdu_1885,     &boj_9328,     &boj_14867,
                                       &poj_3414, &uva_571,      &uva_10603,    &spoj_pour1,
                                       &boj_2251, &leetcode_365};
  return problems;
}

const Problem& problem_named(std::string_view id) {
  for (const Problem* problem : all_problems()) {
    if (problem->id == id) return *problem;
  }
  std::vector<std::string> all;
  std::vector<std::string> similar;
  for (const Problem* problem : all_problems()) {
    all.emplace_back(problem->id);
    if (problem->id.find(id) != std::string_view::npos) similar.emplace_back(problem->id);
  }
  throw text::InputError(
      {}, id.empty() ? "no problem is named" : "there is no problem " + text::excerpt(id),
      "choose " + text::listed(similar.empty() ? all : similar, "or"));
}

}  // namespace fewest::judges
