#include <gtest/gtest.h>

#include "jugs/planes/kernel.hpp"
#include "jugs/search.hpp"

namespace fewest::jugs {
namespace {

/// Just large enough for the kernel to start its threads, and shallow.
const Puzzle puzzle({11, 13, 17, 19, 23});
const Goal goal = Goal::exactly({5, 6, 0, 9, 10});

TEST(Threads, GiveTheKernelTheSameLayersAndRoute) {
  const Exploration alone = *planes::explore(puzzle, {});
  const Solution route = *planes::solve(puzzle, goal, {});
  EXPECT_EQ(alone.states, 12U * 14 * 18 * 20 * 24 - 10 * 12 * 16 * 18 * 22);
  EXPECT_EQ(route.outcome, Outcome::solved);
  for (const unsigned threads : {2, 5}) {
    EXPECT_EQ(planes::explore(puzzle, {.threads = threads})->layers, alone.layers);
    EXPECT_EQ(solve(puzzle, {goal}, {.threads = threads}).route, route.route);
  }
}

TEST(Threads, StopTogetherAtALimit) {
  const auto cancel = [](const Progress& progress) { return progress.states < 1000; };
  EXPECT_EQ(planes::explore(puzzle, {.threads = 3, .on_progress = cancel})->stop, Stop::cancelled);
  EXPECT_EQ(planes::solve(puzzle, goal, {.max_states = 1000, .threads = 3})->stop, Stop::states);
}

TEST(Threads, WeighTheStatesOfEqualJugsAlike) {
  const Puzzle twins({7, 7, 11, 11, 13});
  const Exploration found = search_layers(twins, Visited::hashed, {.threads = 3});
  EXPECT_EQ(found.layers, planes::explore(twins, {})->layers);
}

}  // namespace
}  // namespace fewest::jugs
