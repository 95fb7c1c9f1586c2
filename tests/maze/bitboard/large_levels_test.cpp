// Levels too large for the plain search: solve() against the key waves, which solvers_test.cpp
// holds to the plain search, and against answers that follow from a level's shape.
#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "maze/bitboard/open_levels.hpp"
#include "maze/bitboard/solvers.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze::bitboard {
namespace {

using testing::below;

void expect_route_of(std::uint64_t length, const Level& level) {
  const Solution found = solve(level, {.max_states = 1U << 28});
  ASSERT_EQ(found.outcome, Outcome::solved);
  EXPECT_EQ(found.length, length);
  EXPECT_EQ(found.route.size(), length);
  const Replay replayed = replay(level, found.route);
  EXPECT_TRUE(replayed.legal && replayed.wins);
  EXPECT_EQ(solve(level, {.keep_path = false}).length, length);
}

void expect_the_answer_of_the_waves(const Level& level) {
  const Options options{.keep_path = false};
  Budget budget(options);
  const Rules rules(level);
  Incumbent incumbent;
  search::finish(*key_wave_solver(BitGrid(rules, budget), incumbent, budget));
  const Solution expected = incumbent.settled(false);
  if (expected.outcome == Outcome::solved) {
    expect_route_of(expected.length, level);
  } else {
    EXPECT_EQ(solve(level).outcome, Outcome::unsolvable);
  }
}

TEST(LargeLevels, FieldsOfEveryDensityGetTheAnswerOfTheWaves) {
  std::mt19937_64 random(1);
  for (unsigned index = 0; index < 90; ++index) {
    SCOPED_TRACE(index);
    const unsigned letters = 1 + below(7, random);
    expect_the_answer_of_the_waves(testing::strewn_level({.rows = 100 + below(100, random),
                                                          .columns = 100 + below(100, random),
                                                          .goal = static_cast<Goal>(index % 3),
                                                          .letters = letters,
                                                          .keys = letters << below(8, random),
                                                          .doors = 1U << below(12, random),
                                                          .wall_percent = below(35, random)},
                                                         random));
  }
}

TEST(LargeLevels, RoomsGetTheAnswerOfTheWaves) {
  std::mt19937_64 random(2);
  for (unsigned index = 0; index < 30; ++index) {
    SCOPED_TRACE(index);
    Level level = testing::roomy_level(12, 9 + below(10, random), 3 + below(10, random), random);
    level.goal = static_cast<Goal>(index % 3);
    expect_the_answer_of_the_waves(level);
  }
}

TEST(LargeLevels, DoorwaysAreTheGapsBetweenRooms) {
  const Level level = testing::level_from(
      "0..#.../...#.../......./...#.../#.###A#/......./..#..../......./.......");
  const Grid& grid = level.grid;
  const CellSet open = index_of(level).open;
  EXPECT_EQ(find_doorways(grid, open, 2), (std::vector{grid.cell_at(2, 3), grid.cell_at(4, 1)}));
  EXPECT_TRUE(find_doorways(grid, open, 1).empty());
}

TEST(LargeLevels, MeasuringIsGivenUpAtItsCap) {
  const Level level = testing::level_from("a....0....A.1/..........#../..........#..");
  const Rules rules(level);
  const Options options;
  Budget budget(options);
  const BitGrid bit_grid(rules, budget);
  const Reach reach = reach_of(rules, budget);
  Incumbent incumbent;
  const auto status_with = [&](std::uint64_t cap) {
    return search::finish(*waypoint_solver(bit_grid, reach, {}, cap, incumbent, budget));
  };
  EXPECT_EQ(status_with(10), search::Status::retired);
  EXPECT_FALSE(budget.stopped());
  EXPECT_EQ(status_with(10000), search::Status::settled);
  EXPECT_EQ(incumbent.upper_bound(), 17U);
}

TEST(LargeLevels, TwentySixLitteredLettersCostNoDetour) {
  std::mt19937_64 random(4);
  Level level = testing::strewn_level(
      {.rows = 300, .columns = 300, .letters = 26, .keys = 9000, .doors = 900, .wall_percent = 0},
      random);
  const Grid& grid = level.grid;
  level.starts = {grid.cell_at(0, 0)};
  level.grid[level.starts.front()] = Tile::floor;
  expect_route_of(2 * 299, level);
  level.starts.push_back(grid.cell_at(0, 1));
  level.grid[level.starts.back()] = Tile::floor;
  expect_route_of(2 * 299 - 1, level);
}

TEST(LargeLevels, WalkersAmongLitteredKeysNeedOnlyWhatIsNear) {
  std::mt19937_64 random(5);
  Level level = testing::strewn_level(
      {.rows = 400, .columns = 400, .goal = Goal::keys, .letters = 3, .keys = 9000}, random);
  level.starts = {level.grid.cell_at(50, 50), level.grid.cell_at(300, 300)};
  for (const Cell start : level.starts) level.grid[start] = Tile::floor;
  EXPECT_EQ(testing::fault_in(solve(level, {.max_bytes = 4U << 20}), level), "");
}

TEST(LargeLevels, LongThinGridsAreSolvedInBothDirections) {
  constexpr std::uint32_t length = 20000;
  for (const std::uint32_t width : {1U, 2U, 5U}) {
    for (const bool upright : {false, true}) {
      Level level{.grid = Grid(upright ? length : width, upright ? width : length, Tile::floor),
                  .keys = letter_keys()};
      const auto cell_at = [&](std::uint32_t along, std::uint32_t across) {
        return upright ? level.grid.cell_at(along, across) : level.grid.cell_at(across, along);
      };
      for (KeyId key = 0; key < 4; ++key) {
        level.grid[cell_at(key, 0)] = key_tile(key);
        for (std::uint32_t across = 0; across < width; ++across) {
          level.grid[cell_at(length - 2 - key, across)] = door_tile(key);
        }
      }
      level.grid[cell_at(length - 1, 0)] = Tile::exit;
      level.starts = {cell_at(1000, 0)};
      expect_route_of(1000 + length - 1, level);
    }
  }
}

TEST(LargeLevels, AHardLevelStopsWithinItsMemoryAndKeepsItsBound) {
  std::mt19937_64 random(6);
  const Level level = testing::strewn_level(
      {.rows = 300, .columns = 300, .goal = Goal::keys, .letters = 26, .keys = 4000}, random);
  constexpr std::uint64_t max_bytes = 4U << 20;
  const Solution found = solve(level, {.max_bytes = max_bytes});
  EXPECT_EQ(found.outcome, Outcome::stopped);
  EXPECT_EQ(found.stop, Stop::bytes);
  EXPECT_GT(found.length, 10U);
}

TEST(LargeLevels, AHardLevelThatIsStoppedGivesTheBestWinThatItKnows) {
  std::mt19937_64 random(6);
  const Level level = testing::strewn_level(
      {.rows = 300, .columns = 300, .goal = Goal::keys, .letters = 26, .keys = 4000}, random);
  const auto goes_on = [](const Progress& progress) { return progress.upper_bound == unlimited; };
  const Solution found = solve(level, {.on_progress = goes_on});
  EXPECT_EQ(found.stop, Stop::cancelled);
  EXPECT_TRUE(replay(level, found.best_route).wins);
  EXPECT_GE(found.best_route.size(), found.length);
}

}  // namespace
}  // namespace fewest::maze::bitboard
