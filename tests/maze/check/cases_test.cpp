// Levels that small random ones seldom or never are.
#include <gtest/gtest.h>

#include <string>

#include "maze/check/all_states.hpp"
#include "maze/check/check.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze {
namespace {

using testing::level_from;
using testing::shortest_soft_lock;

std::string repeated(std::string_view piece, std::size_t times) {
  std::string whole;
  while (times-- > 0) whole += piece;
  return whole;
}

TEST(SoftLock, CannotLieBeyondAnExit) {
  EXPECT_FALSE(shortest_soft_lock(level_from("01→.")).found());
  EXPECT_EQ(shortest_soft_lock(level_from("a01→.", Goal::keys_then_exit)).route.size(), 2U);
}

TEST(SoftLock, CannotFollowAStartThatWins) {
  Level level = level_from("0aA.A", Goal::exit, "a");
  level.grid[level.starts.front()] = Tile::exit;
  const Check check = check_level(level);
  EXPECT_EQ(check.win.outcome, Outcome::solved);
  EXPECT_TRUE(check.soft_locks.empty());
}

TEST(SoftLock, CannotLieBeyondTheKeyThatWins) {
  EXPECT_FALSE(shortest_soft_lock(level_from("0a→.", Goal::keys)).found());
  EXPECT_EQ(shortest_soft_lock(level_from("b0a→.", Goal::keys)).route.size(), 2U);
}

TEST(SoftLock, MayNeedOneWalkerPastTheExitBeforeAnotherTakesTheLastKey) {
  // The upper walker must be between the exit and the door by the time that the key is taken.
  const Level level = level_from("01.A→./######/0a####", Goal::keys_then_exit);
  const SoftLock found = shortest_soft_lock(level);
  ASSERT_EQ(found.route.size(), 5U);
  EXPECT_TRUE(replay(level, found.route).legal);
  EXPECT_EQ(found.place, level.grid.cell_at(0, 4));
}

TEST(Check, HandlesAsManySpentKeysAndDoorsAsALevelMayHave) {
  const Level level = level_from("A0" + repeated("aA", 127) + "1", Goal::exit, "a");
  const Check check = check_level(level);
  EXPECT_EQ(check.win.length, 255U);
  ASSERT_EQ(check.soft_locks.size(), 1U);
  EXPECT_EQ(check.soft_locks[0].route.size(), 3U);
  EXPECT_EQ(check.stages.size(), 128U);
  EXPECT_TRUE(check.removable_keys.empty());
}

TEST(ShortestWin, IsFoundForEightWalkersWhoEachHoldTheNextOneUp) {
  const Level level = level_from("0.a/###/0Ab/###/0Bc/###/0Cd/###/0De/###/0Ef/###/0Fg/###/0G1",
                                 Goal::exit, "abcdefg");
  const Solution win = solve(level);
  EXPECT_EQ(win.length, 16U);
  EXPECT_TRUE(replay(level, win.route).wins);
}

TEST(ShortestWin, IsFoundOnOpenGroundFullOfKeysAndOneWays) {
  std::mt19937_64 random(7);
  const Level level = testing::random_level({.rows = 120,
                                             .columns = 120,
                                             .kinds = 2,
                                             .extra_keys = 400,
                                             .extra_doors = 400,
                                             .open_percent = 80,
                                             .one_ways = 30,
                                             .teleports = 1},
                                            random);
  EXPECT_EQ(testing::fault_in(solve(level), level), "");
}

TEST(Check, AnswersTheEasyQuestionsBeforeItGoesOnWithAHardOne) {
  std::mt19937_64 random(1);
  const Level level = testing::random_level({.rows = 40,
                                             .columns = 40,
                                             .goal = Goal::keys,
                                             .walkers = 8,
                                             .kinds = 26,
                                             .extra_keys = 60,
                                             .open_percent = 50},
                                            random);
  // The first turn of a question has too few steps to find this many states.
  const auto cancel = [](const Progress& progress) { return progress.states < 1'200'000; };
  const Check check = check_level(level, {.on_progress = cancel});
  EXPECT_EQ(check.win.stop, Stop::cancelled);
  EXPECT_FALSE(check.unknown.contains(Question::reach));
  EXPECT_FALSE(check.unknown.contains(Question::soft_lock));
}

TEST(Solve, GivesWhatNobodyCanReachNoPartInTheChoiceOfSolver) {
  Level level = level_from("0.a.A1#→#2#2#b#B", Goal::exit, "b");
  level.grid[level.grid.cell_at(0, 13)] = button_tile(1);
  Budget budget(Options{});
  EXPECT_EQ(Task(level, budget).traits(), 0U);
}

/// Each rule lies behind a wall, a door without a key, an exit or a one-way that leads out.
TEST(Task, IsRidOfEveryRuleThatNobodyCanReach) {
  for (const std::string barrier : {"#", "B", "1", "←"}) {
    Level level = level_from("1Aa0" + barrier + ".......");
    const auto at = [&](std::uint32_t column) { return level.grid.cell_at(0, column); };
    const KeyId lever = 'z' - 'a';
    const KeyId weight = 'p' - 'a';
    level.crates = {at(5), at(6)};
    level.grid[at(6)] = Tile::plate;
    level.grid[at(7)] = Tile::toggle;
    level.grid[at(8)] = Tile::drop;
    level.grid[at(9)] = Tile::crumble;
    level.grid[at(10)] = Tile::gate;
    level.grid[at(11)] = key_tile(0);
    level.device_keys = {{at(6), weight}, {at(7), lever}};
    level.drops[at(8)] = only(0);
    level.conditions[at(10)] = {Condition::Kind::at_least, 0, 2};
    level.grounds[at(11)] = Tile::ice;
    Budget budget(Options{});
    EXPECT_EQ(Task(level, budget).traits(), 0U) << barrier;
  }
}

TEST(Task, KeepsWhatLiesBeyondAnExitWithACrateOnIt) {
  const auto with_crates = [](std::string_view rows, std::uint32_t count) {
    Level level = level_from(rows);
    for (std::uint32_t column = 1; column <= count; ++column) {
      level.crates.push_back(level.grid.cell_at(0, column));
    }
    return level;
  };
  for (const std::string_view rows : {"01a", "01◌", "01▚", "01❄"}) {
    EXPECT_EQ(solve(with_crates(rows, 1)).route.size(), 1U) << rows;
  }
  EXPECT_EQ(solve(with_crates("01..", 2)).outcome, Outcome::unsolvable);
}

TEST(Check, LetsTheDoorsOfALargeLevelShareTheirBypasses) {
  constexpr std::size_t doors = 500;
  const Level level = level_from("0a" + repeated(".A.", doors) + "1/##" + repeated(".#.", doors) +
                                 "#/##" + repeated("...", doors) + "#");
  const Check check = check_level(level);
  ASSERT_EQ(check.bypasses.size(), doors);
  const Route& shared = check.bypasses.front().route;
  for (const Bypass& bypass : check.bypasses) ASSERT_EQ(bypass.route, shared);
  const Replay replayed = replay(level, shared);
  EXPECT_TRUE(replayed.wins);
  for (const Leg& leg : replayed.legs) EXPECT_TRUE(leg.doors.empty());
}

}  // namespace
}  // namespace fewest::maze
