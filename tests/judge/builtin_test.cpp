#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "judge/builtin/inputs.hpp"
#include "judge/builtin/problem.hpp"
#include "judge/words.hpp"

namespace fewest::judge {
namespace {

std::vector<Case> all_cases(const InputSeries& inputs) {
  std::vector<Case> cases;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    for (Case& test : inputs.input(index)) cases.push_back(std::move(test));
  }
  return cases;
}

std::optional<std::string> fault_in(const Problem& problem, const Input& input,
                                    std::string_view output) {
  const Fault fault =
      find_fault(problem, input, expected_output(problem, problem.write(input)), output);
  return fault ? std::optional(fault->english()) : std::nullopt;
}

TEST(Inputs, HoldOnlyLegalCasesAndPassTheirOwnAnswers) {
  for (const Problem* problem : all_problems()) {
    const InputSeries inputs(*problem, 3, 40);
    for (const Case& test : inputs.fixed_cases()) {
      ASSERT_TRUE(problem->is_legal(test)) << problem->id << '\n' << problem->write({test});
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const Input input = inputs.input(index);
      ASSERT_LE(input.size(), problem->max_cases);
      for (const Case& test : input) ASSERT_TRUE(problem->is_legal(test)) << problem->id;
      const std::string expected = expected_output(*problem, problem->write(input));
      EXPECT_EQ(find_fault(*problem, input, expected, expected), std::nullopt) << problem->id;
    }
  }
}

TEST(Inputs, HaveTheSizeAskedForAndEndInALargeInput) {
  for (const std::size_t count : {2, 3, 10, 100, 300, 390, 2000}) {
    for (const Problem* problem : {&boj_1194, &aoc_2019_18b, &spoj_pour1}) {
      const InputSeries inputs(*problem, count, count);
      ASSERT_EQ(inputs.size(), count);
      EXPECT_EQ(inputs.stage(count - 1), Stage::large);
    }
  }
}

TEST(Inputs, AreTheSameOnEveryPlatform) {
  const std::map<std::string_view, std::uint32_t> pinned{
      {"aoc-2019-18a", 2726784504}, {"aoc-2019-18b", 813831476}, {"boj-1194", 3491603259},
      {"boj-14867", 1946217871},    {"boj-2251", 919772183},     {"boj-9328", 3353472916},
      {"hdu-1429", 2828352455},     {"hdu-1885", 2865090427},    {"leetcode-365", 833288503},
      {"leetcode-864", 684050919},  {"poj-3414", 3545091226},    {"spoj-pour1", 1919222228},
      {"uva-10603", 587687378},     {"uva-571", 4101744289},     {"boj-1600", 1901898848},
      {"boj-1697", 1892161244},     {"boj-2178", 3638951696},    {"boj-2206", 1347766737},
      {"leetcode-1293", 3855949795}};
  std::map<std::string_view, std::uint32_t> made;
  for (const Problem* problem : all_problems()) {
    std::uint32_t& sum = made[problem->id];
    const InputSeries inputs(*problem, 7, 60);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      for (const char byte : problem->write(inputs.input(index))) sum = sum * 31 + byte;
    }
  }
  EXPECT_EQ(made, pinned);
}

TEST(GeneratedMazes, CoverWhatFindsBugs) {
  std::map<std::string, int> counts;
  std::set<char> characters;
  std::uint64_t longest = 0;
  const InputSeries inputs(boj_1194, 1);
  const std::vector<Case> cases = all_cases(inputs);
  for (std::size_t index = inputs.fixed_cases().size(); index < cases.size(); ++index) {
    const CharGrid& grid = cases[index].maze;
    CharGrid open = grid;
    std::replace_if(open.cells.begin(), open.cells.end(), is_door, '.');
    const Length length = length_of(grid, maze::Goal::exit);
    counts["keys matter"] += length && length != length_of(open, maze::Goal::exit);
    counts["no way"] += !length;
    counts["many exits"] += grid.count('1') > 1;
    counts["one row"] += grid.rows == 1;
    counts["one column"] += grid.columns == 1;
    counts["largest"] += grid.size() == 2500;
    counts["repeats"] += grid.count('a') > 1 && grid.count('A') > 1;
    counts["longer than its area"] += length > static_cast<std::uint64_t>(grid.size());
    characters.insert(grid.cells.begin(), grid.cells.end());
    longest = std::max(longest, length.value_or(0));
  }
  for (const auto& [kind, count] : counts) EXPECT_GE(count, 5) << kind;
  EXPECT_GE(counts["keys matter"], 100);
  EXPECT_EQ(std::string(characters.begin(), characters.end()), "#.01ABCDEFabcdef");
  EXPECT_GT(longest, 10'000U);
}

TEST(GeneratedVaults, AreTreesWithEveryKeyWhenLarge) {
  const CharGrid vault = random_case(aoc_2019_18b, 1, Stage::large, 0).maze;
  int cells = 0;
  int ends = 0;
  for (int cell = 0; cell < vault.size(); ++cell) {
    if (vault.cells[cell] == '#') continue;
    ++cells;
    vault.for_each_neighbour(cell, [&](int next) { ends += vault.cells[next] != '#'; });
  }
  constexpr int loops_round_the_start = 4;
  EXPECT_EQ(ends / 2, cells - 1 + loops_round_the_start);
  EXPECT_EQ(vault.size(), 81 * 81);
  EXPECT_TRUE(vault.has('z'));
}

TEST(GeneratedJugs, IncludeTheLongestRoute) {
  std::uint64_t longest = 0;
  for (const Case& test : all_cases(InputSeries(boj_14867, 1))) {
    const std::string answer = expected_output(boj_14867, boj_14867.write({test}));
    longest = std::max(longest, number_in(words_of(answer).front()).value_or(0));
  }
  EXPECT_GE(longest, 199'998U);
}

TEST(Checkers, IgnoreSpacingAndNothingElse) {
  const Input input{{.numbers = {8, 9, 10}}};
  EXPECT_EQ(fault_in(boj_2251, input, "1 2  8\t9 10 \r\n\r\n"), std::nullopt);
  EXPECT_EQ(fault_in(boj_2251, input, "1 2 8 9"), "its output ends where '10' belongs");
  EXPECT_EQ(fault_in(boj_2251, input, "1 2 8 9 10 0"), "it prints '0' where nothing belongs");
  EXPECT_EQ(fault_in(boj_2251, input, "1 2 8 9 10.0"), "it prints '10.0' where '10' belongs");
}

TEST(Checkers, TakeAnyShortestListOfPotMoves) {
  const Input input{{.numbers = {2, 2, 2}}};
  EXPECT_EQ(fault_in(poj_3414, input, "1\nFILL(1)\n"), std::nullopt);
  EXPECT_EQ(fault_in(poj_3414, input, "1\nFILL(2)\n"), std::nullopt);
  EXPECT_EQ(fault_in(poj_3414, input, "1\nDROP(2)\n"), "its moves leave 0 and 0 in the jugs");
  EXPECT_EQ(fault_in(poj_3414, input, "1\nFILL(3)\n"), "it prints 'FILL(3)' where move 1 belongs");
  EXPECT_TRUE(fault_in(poj_3414, input, "2\nFILL(1)\nFILL(2)\n"));
  EXPECT_TRUE(fault_in(poj_3414, input, "1\nFILL(1)\nFILL(2)\n"));
  EXPECT_TRUE(fault_in(poj_3414, input, "impossible\n"));
  EXPECT_EQ(fault_in(poj_3414, {{.numbers = {2, 4, 3}}}, "impossible"), std::nullopt);
}

TEST(Checkers, TakeAnyRouteThatEndsInJugB) {
  const Input input{{.numbers = {2, 3, 2}}, {.numbers = {1, 1, 1}}};
  EXPECT_EQ(fault_in(uva_571, input, "empty A\nfill A\npour A B\nsuccess\nfill B\nsuccess\n"),
            std::nullopt);
  EXPECT_TRUE(fault_in(uva_571, input, "fill A\nsuccess\nfill B\nsuccess\n"));
  EXPECT_TRUE(fault_in(uva_571, input, "fill A\npour A B\nsuccess\n"));
  EXPECT_TRUE(fault_in(uva_571, input, "fill A\npour A A\nsuccess\nfill B\nsuccess\n"));
}

}  // namespace
}  // namespace fewest::judge
