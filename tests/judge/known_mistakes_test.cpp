#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "judge/builtin/inputs.hpp"
#include "judge/builtin/problem.hpp"
#include "judge/mistakes/mistake.hpp"

namespace fewest::judge {
namespace {

struct Answered {
  Case test;
  Numbers right;
};

std::vector<Answered> small_cases(const Problem& problem, std::uint64_t seed) {
  const InputSeries inputs(problem, seed);
  std::vector<Answered> cases;
  for (std::size_t index = 0; inputs.stage(index) <= Stage::small; ++index) {
    for (const Case& test : inputs.input(index)) {
      cases.push_back({test, right_numbers(problem, test)});
    }
  }
  return cases;
}

// The variants stand for programs that make one mistake and differ in their order of moves.
TEST(KnownMistakes, AreExposedInEveryVariantWhateverTheSeed) {
  for (const Problem* problem : all_problems()) {
    const std::vector<Mistake> mistakes = known_mistakes(*problem);
    for (std::uint64_t seed = 1; seed <= 2 && !mistakes.empty(); ++seed) {
      const std::vector<Answered> cases = small_cases(*problem, seed);
      for (const Mistake& mistake : mistakes) {
        std::string missed;
        for (unsigned variant = 0; variant < mistake.variants; ++variant) {
          const auto exposes = [&](const Answered& known) {
            return mistake.answer(known.test, variant) != known.right;
          };
          if (std::none_of(cases.begin(), cases.end(), exposes)) {
            missed += ' ' + std::to_string(variant);
          }
        }
        EXPECT_EQ(missed, "") << problem->id << ", seed " << seed << ": "
                              << mistake.advice.english();
      }
    }
  }
}

std::string witnesses_of(const Problem& problem, const std::string& input) {
  std::ostringstream shown;
  write_witnesses(shown, problem, input, {});
  return shown.str();
}

TEST(Witnesses, AreDrawnInTheJudgesCharactersAndAgainWhereTheRouteTurnsBack) {
  EXPECT_THAT(witnesses_of(hdu_1429, "2 6 99\n^A@..a\n******\n"),
              ::testing::EndsWith("\n\n  ^A@→→a   ^A@←←a\n  ******   ******\n"));
}

TEST(Witnesses, AreNotDrawnWithoutAnArrow) {
  EXPECT_THAT(witnesses_of(boj_1194, "1 4\n0aA1\n"), ::testing::EndsWith("reach the exit\n"));
  EXPECT_EQ(witnesses_of(boj_2206, "1 1\n0\n"), "");
}

TEST(Witnesses, CutALongRouteAndPromiseNoMoreOfIt) {
  EXPECT_THAT(witnesses_of(boj_14867, "999 1000 0 500"),
              ::testing::HasSubstr("\n... 1978 more moves\n"));
}

}  // namespace
}  // namespace fewest::judge
