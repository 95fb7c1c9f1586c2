#include <gtest/gtest.h>

#include "search/random_space.hpp"

namespace fewest::search {
namespace {

TEST(Informed, FindsTheSameRouteOnAnyNumberOfThreads) {
  const testing::RandomSpace space(250'000, 60'000, {.has_guess = true}, 3);
  const auto alone = space.solve();
  ASSERT_EQ(alone.length, space.rest[0]);
  EXPECT_EQ(space.solve({.threads = 3}).route, alone.route);
}

}  // namespace
}  // namespace fewest::search
