#include "maze/check/answer.hpp"

#include <gtest/gtest.h>

#include "fewest/count_paths.hpp"
#include "maze/model/rules.hpp"
#include "support/mazes.hpp"

namespace fewest::maze {
namespace {

using testing::below;
using testing::level_from;

struct CountedRoutes {
  Outcome outcome;
  Stop stop;
  std::uint64_t length;
  std::string count;
};

CountedRoutes count_routes(const Level& level, const Options& options = {}) {
  const Answer answer = answer_for(level, options, true);
  const search::RouteCount count =
      answer.count.value_or(search::RouteCount{answer.solution.stop, ""});
  return {answer.outcome(), count.stop, answer.solution.length, count.count};
}

Level open_square(std::uint32_t side) {
  Level level{.grid = Grid(side, side, Tile::floor), .keys = letter_keys()};
  level.starts = {level.grid.cell_at(0, 0)};
  level.grid[level.grid.cell_at(side - 1, side - 1)] = Tile::exit;
  return level;
}

TEST(CountRoutes, AgreesWithCountingOverTheRules) {
  std::mt19937_64 random(3);
  int with_several = 0;
  for (unsigned round = 0; round < 1200; ++round) {
    const Level level = testing::random_level({.rows = 7,
                                               .columns = 8,
                                               .goal = static_cast<Goal>(round % 3),
                                               .exits = 3,
                                               .kinds = 5,
                                               .extra_keys = 4,
                                               .extra_doors = 4,
                                               .open_percent = below(round % 2 ? 15 : 90, random),
                                               .starts_on_exits = round % 3 != 0,
                                               .high_key_ids = round % 5 == 0},
                                              random);
    const PathCount expected = count_shortest_paths(Rules(level));
    const CountedRoutes found = count_routes(level);
    ASSERT_EQ(found.outcome, expected.outcome) << testing::describe(level);
    ASSERT_EQ(found.length, expected.length) << testing::describe(level);
    ASSERT_EQ(found.count, expected.count.to_string()) << testing::describe(level);
    with_several += expected.solved() && found.count != "1";
  }
  EXPECT_GT(with_several, 300);
}

TEST(CountRoutes, AgreesWithCountingOverTheRulesWithOneWaysAndTeleports) {
  std::mt19937_64 random(4);
  int with_several = 0;
  for (unsigned round = 0; round < 900; ++round) {
    const Level level = testing::random_level({.goal = static_cast<Goal>(round % 3),
                                               .open_percent = below(90, random),
                                               .spent_percent = 10,
                                               .one_ways = 4,
                                               .teleports = 2,
                                               .buttons = round % 4 / 3},
                                              random);
    const PathCount expected = count_shortest_paths(Rules(level));
    ASSERT_EQ(count_routes(level).count, expected.count.to_string()) << testing::describe(level);
    with_several += expected.solved() && expected.count != 1;
  }
  EXPECT_GT(with_several, 200);
}

TEST(CountRoutes, CountsPastSixtyFourBits) {
  // 100 choose 50.
  EXPECT_EQ(count_routes(open_square(51)).count, "100891344545564193334812497256");
}

TEST(CountRoutes, CountsEveryOrderOfDeadEnds) {
  const CountedRoutes found = count_routes(level_from("#a#/b@c/#d#", Goal::keys));
  EXPECT_EQ(found.length, 7U);
  EXPECT_EQ(found.count, "24");
}

TEST(CountRoutes, CountsTheEmptyRouteOnce) {
  EXPECT_EQ(count_routes(level_from("@.", Goal::keys)).count, "1");
}

TEST(CountRoutes, FindsNoneWhereTheLevelIsUnsolvable) {
  const CountedRoutes found = count_routes(level_from("@A1"));
  EXPECT_EQ(found.outcome, Outcome::unsolvable);
  EXPECT_EQ(found.count, "0");
}

TEST(CountRoutes, FollowsRulesThatAreNotPlain) {
  EXPECT_EQ(count_routes(level_from("@../.../..1")).count, "6");
  EXPECT_EQ(count_routes(level_from("@../.→./..1")).count, "4");
  EXPECT_EQ(count_routes(level_from("@aAA1", Goal::exit, "a")).count, "0");
}

TEST(CountRoutes, GivesNoCountAtALimit) {
  Level with_one_way = open_square(60);
  with_one_way.grid[with_one_way.grid.cell_at(5, 5)] = one_way_tile(Direction::down);
  for (const Level& level : {open_square(60), with_one_way}) {
    const CountedRoutes found = count_routes(level, {.max_bytes = 100'000});
    EXPECT_EQ(found.outcome, Outcome::stopped);
    EXPECT_EQ(found.stop, Stop::bytes);
    EXPECT_LE(found.length, 118U);
    EXPECT_EQ(found.count, "");
  }
}

}  // namespace
}  // namespace fewest::maze
