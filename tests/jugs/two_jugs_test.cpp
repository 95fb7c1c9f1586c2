#include "jugs/reference.hpp"

namespace fewest::jugs {
namespace {

/// Every total, every amount in any jug or in a given one, and every state with a jug full or
/// empty, each up to one more than fits.
std::vector<Goal> goals_of(Amount first, Amount second) {
  std::vector<Goal> goals{Goal::exactly({std::nullopt, std::nullopt}), Goal::exactly({1, 1})};
  for (Amount total = 0; total <= first + second + 1; ++total) goals.push_back(Goal::total(total));
  for (Amount amount = 0; amount <= std::max(first, second) + 1; ++amount) {
    goals.push_back(Goal::any(amount));
    for (const auto& other : WantedAmounts{0, second, std::nullopt})
      goals.push_back(Goal::exactly({amount, other}));
    for (const auto& other : WantedAmounts{0, first, std::nullopt})
      goals.push_back(Goal::exactly({other, amount}));
  }
  return goals;
}

void check_every_goal(const Puzzle& puzzle, Minimize minimize) {
  const Reference reference(puzzle, minimize);
  for (const Goal& goal : goals_of(puzzle.capacities[0], puzzle.capacities[1])) {
    const Question question{goal, minimize, true};
    ASSERT_TRUE(reference.agrees(question, solve(puzzle, question)));
  }
  if (minimize == Minimize::moves) {
    ASSERT_EQ(explore(puzzle).layers, reference.layers()) << describe(puzzle);
  }
}

TEST(TwoJugs, AgreeWithSearchOnEveryGoalForCapacitiesTo40) {
  for (Amount first = 0; first <= 40; ++first) {
    for (Amount second = first; second <= 40; ++second) {
      const Puzzle puzzle((first + second) % 3 == 0 ? Amounts{second, first}
                                                    : Amounts{first, second});
      ASSERT_NO_FATAL_FAILURE(check_every_goal(puzzle, Minimize::moves));
    }
  }
}

TEST(TwoJugs, AgreeWithSearchFromEveryStartInMovesAndInWater) {
  for (const Amounts& capacities :
       {Amounts{1, 1}, {4, 4}, {0, 3}, {2, 6}, {3, 5}, {7, 4}, {6, 9}, {12, 8}}) {
    Puzzle puzzle(capacities);
    for (Amount start = 0; start < (capacities[0] + 1) * (capacities[1] + 1); ++start) {
      puzzle.start = {start % (capacities[0] + 1), start / (capacities[0] + 1)};
      for (const bool tap : {true, false}) {
        puzzle.tap = tap;
        ASSERT_NO_FATAL_FAILURE(check_every_goal(puzzle, Minimize::moves));
        ASSERT_NO_FATAL_FAILURE(check_every_goal(puzzle, Minimize::water));
      }
    }
  }
}

TEST(TwoJugs, GiveTheLengthOfARouteOfQuintillionsOfMoves) {
  const Puzzle puzzle({max_capacity - 1, max_capacity});
  const Solution solution = solve(puzzle, {Goal::exactly({0, max_capacity / 2})});
  EXPECT_EQ(solution.length, 1'999'999'999'999'999'998U);
  Playback play(puzzle, solution.route);
  play.skip(solution.length - 3);
  while (play.next()) EXPECT_GT(play.flow(), 0U);
  EXPECT_EQ(play.held(), (Amounts{0, max_capacity / 2}));
  EXPECT_EQ(play.moves_made(), solution.length);
}

TEST(TwoJugs, CountWaterPastSixtyFourBits) {
  // Filling the larger jug k times leaves k in it, and each of those rounds pours a small jugful.
  const Puzzle puzzle({max_capacity - 1, max_capacity});
  const Solution solution = solve(puzzle, {Goal::any(1000), Minimize::water});
  EXPECT_EQ(to_decimal(solution.water), "999999999999999999000");
  EXPECT_TRUE(replays(puzzle, {Goal::any(1000), Minimize::water}, solution));
}

TEST(TwoJugs, SkipToWhereSteppingLeads) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = random_puzzle(random, 2, 1, 200);
    const Solution solution = solve(puzzle, {random_goal(random, puzzle)});
    Playback stepping(puzzle, solution.route);
    Playback skipping(puzzle, solution.route);
    for (bool more = true; more;) {
      const std::uint64_t moves = random() % 20;
      for (std::uint64_t made = 0; made < moves; ++made) more = stepping.next();
      skipping.skip(moves);
      ASSERT_EQ(skipping.held(), stepping.held()) << describe(puzzle);
      ASSERT_EQ(skipping.moves_made(), stepping.moves_made());
    }
  }
}

TEST(TwoJugs, StopExploringAtOnceWhereTheLayersCannotBeHeld) {
  const Puzzle puzzle({max_capacity - 1, max_capacity});
  EXPECT_EQ(explore(puzzle, {.max_bytes = 1 << 30}).stop, Stop::bytes);
  EXPECT_EQ(explore(puzzle).stop, Stop::bytes);
  EXPECT_EQ(explore(Puzzle({999, 1000}), {.max_states = 100}).stop, Stop::states);
}

}  // namespace
}  // namespace fewest::jugs
