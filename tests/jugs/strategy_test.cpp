#include <algorithm>
#include <utility>

#include "jugs/planes/faces.hpp"
#include "jugs/planes/kernel.hpp"
#include "jugs/reference.hpp"
#include "jugs/search.hpp"

namespace fewest::jugs {
namespace {

TEST(Strategy, HandsOverToTheKernelForFarGoalsAndAgreesWithThePlainSearch) {
  std::mt19937_64 random(10);
  int by_kernel = 0;
  int by_states = 0;
  for (int round = 0; round < 24; ++round) {
    // The capacities ascend and have no common factor, so the puzzle is reduced already.
    const Puzzle puzzle({13 + random() % 4, 17, 19, 23 + random() % 9});
    const Goal goal = random_goal(random, puzzle);
    if (goal.is_met(puzzle.start)) continue;
    const Solution plain = search_moves(puzzle, goal, Visited::hashed, {});
    const Solution solution = solve(puzzle, {goal});
    ASSERT_EQ(solution.outcome, plain.outcome) << describe(puzzle, goal);
    if (plain.outcome != Outcome::solved) continue;
    ASSERT_EQ(solution.length, plain.length) << describe(puzzle, goal);
    ASSERT_TRUE(replays(puzzle, {goal}, solution));
    ASSERT_EQ(solve(puzzle, {goal}, {.threads = 3}).route, solution.route);
    // Where the two methods choose different routes, the route tells which of them answered.
    const Route kernel_route = planes::solve(puzzle, goal, {})->route;
    if (kernel_route == plain.route) continue;
    by_kernel += solution.route == kernel_route ? 1 : 0;
    by_states += solution.route == plain.route ? 1 : 0;
  }
  EXPECT_GT(by_kernel, 0);
  EXPECT_GT(by_states, 0);
}

TEST(Strategy, MakesNoPlanesForANearGoalOrAThinSearch) {
  const std::pair<Puzzle, Goal> cases[] = {{Puzzle({3, 4, 5, 6, 7, 8, 9, 10, 11}), Goal::total(40)},
                                           {Puzzle({1, 1000, 1001}), Goal::any(100)}};
  for (const auto& [puzzle, goal] : cases) {
    std::uint64_t most_bytes = 0;
    const auto watch = [&](const Progress& progress) {
      most_bytes = std::max(most_bytes, progress.bytes);
      return true;
    };
    const Solution solution = solve(puzzle, {goal}, {.on_progress = watch});
    EXPECT_EQ(solution.route, search_moves(puzzle, goal, Visited::hashed, {}).route);
    const double plane_bytes = 8 * planes::rough_plane_size(puzzle.capacities).words;
    EXPECT_LT(static_cast<double>(most_bytes), 4 * plane_bytes) << describe(puzzle, goal);
  }
}

TEST(Strategy, KeepsItsBoundWhereverItIsCancelled) {
  const Puzzle puzzle({17, 19, 23, 29});
  const Question question{Goal::exactly({8, 10, 0, 15})};
  const std::uint64_t length = solve(puzzle, question).length;
  for (int polls = 0; polls < 12; ++polls) {
    int left = polls;
    std::uint64_t bound = 0;
    const auto cancel = [&](const Progress& progress) {
      EXPECT_GE(progress.lower_bound, bound);
      bound = progress.lower_bound;
      return left-- != 0;
    };
    const Solution solution = solve(puzzle, question, {.on_progress = cancel});
    ASSERT_EQ(solution.stop, Stop::cancelled);
    EXPECT_GE(solution.length, bound);
    EXPECT_LE(solution.length, length);
  }
}

}  // namespace
}  // namespace fewest::jugs
