#include "search/informed.hpp"

#include <gtest/gtest.h>

#include "search/random_space.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::search {
namespace {

using testing::RandomSpace;

Space::Features features_of(std::uint64_t bits) {
  return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

TEST(Informed, FindsTheFewestMovesWithAnyFeatures) {
  int unsolvable = 0;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    const RandomSpace space(seed < 8 ? 9000 : 60, seed < 8 ? 200 : 6, features_of(seed), seed);
    const auto found = space.solve();
    if (space.rest[0] == RandomSpace::dead) {
      EXPECT_EQ(found.outcome, Outcome::unsolvable) << seed;
      ++unsolvable;
      continue;
    }
    ASSERT_EQ(found.outcome, Outcome::solved) << seed;
    EXPECT_EQ(found.length, space.rest[0]) << seed;
    ASSERT_EQ(found.route.size(), space.rest[0]) << seed;
    EXPECT_EQ(found.route.back() + 1, space.arcs.size()) << seed;
    EXPECT_EQ(space.solve({.keep_path = false}).length, space.rest[0]) << seed;
  }
  EXPECT_GT(unsolvable, 10);
}

TEST(Informed, HasAWinAndABoundToShowWhenItIsStopped) {
  const RandomSpace space(60'000, 2000, {.has_guess = true}, 1);
  const auto found = space.solve({.max_states = 20'000});
  ASSERT_EQ(found.outcome, Outcome::stopped);
  EXPECT_GT(found.length, 0U);
  EXPECT_LE(found.length, space.rest[0]);
  ASSERT_GE(found.best_route.size(), space.rest[0]);
  EXPECT_EQ(found.best_route.back() + 1, space.arcs.size());
}

/// By breadth-first search over the true fates. 0 if there is no loss.
std::size_t moves_to_lose(const RandomSpace& space, const CountsAsLoss& counts) {
  std::vector<std::size_t> depths(space.arcs.size());
  std::vector<std::uint32_t> queue{0};
  for (std::size_t next = 0; next < queue.size() && space.rest[0] != RandomSpace::dead; ++next) {
    const std::uint32_t from = queue[next];
    Label move = 0;
    for (const auto arc : space.arcs[from]) {
      const bool is_counted = counts({from}, move++);
      if (space.rest[arc.to] == RandomSpace::dead) {
        if (is_counted) return depths[from] + 1;
      } else if (arc.to != 0 && depths[arc.to] == 0) {
        depths[arc.to] = depths[from] + 1;
        queue.push_back(arc.to);
      }
    }
  }
  return 0;
}

TEST(ShortestLoss, AgreesWithTheTrueFates) {
  int losses = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const RandomSpace space(seed < 8 ? 3000 : 50, 8, features_of(2 * seed), seed);
    const CountsAsLoss counts = [&](const State& live, Label move) {
      return (live[0] + move) % (1 + seed % 23) == 0;
    };
    Budget budget(Options{});
    const Path path = shortest_loss(space, counts, budget).value_or(Path());
    ASSERT_EQ(path.size(), moves_to_lose(space, counts)) << seed;
    if (path.empty()) continue;
    ++losses;
    const std::vector<std::uint32_t> route = space.route_of(path);
    ASSERT_EQ(route.size(), path.size()) << seed;
    const std::uint32_t live = route.size() == 1 ? 0 : route[route.size() - 2];
    EXPECT_NE(space.rest[live], RandomSpace::dead) << seed;
    EXPECT_EQ(space.rest[route.back()], RandomSpace::dead) << seed;
    EXPECT_TRUE(counts({live}, path.back().move)) << seed;
  }
  EXPECT_GT(losses, 50);
}

}  // namespace
}  // namespace fewest::search
