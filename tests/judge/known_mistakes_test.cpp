#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/plan.hpp"
#include "judge/mistakes/mistake.hpp"
#include "judge/witness_report.hpp"

namespace fewest::judge {
namespace {

struct Answered {
  Case test;
  Numbers right;
};

std::vector<Answered> small_cases(const Problem& problem, std::uint64_t seed) {
  const Plan plan(problem, seed);
  std::vector<Answered> cases;
  for (std::size_t index = 0; plan.stage(index) <= Stage::small; ++index) {
    for (const Case& test : plan.input(index)) {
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

TEST(Witnesses, CutALongRouteAndPromiseNoMoreOfIt) {
  std::ostringstream shown;
  write_witness(shown, witnesses_for(boj_14867, "999 1000 0 500").at(0), {});
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "\n... 1978 more moves\n", shown.str());
}

}  // namespace
}  // namespace fewest::judge
