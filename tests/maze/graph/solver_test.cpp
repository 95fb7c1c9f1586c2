#include "maze/graph/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"

namespace fewest::maze::graph {
namespace {

using testing::below;
using testing::fault_in;
using testing::level_from;
using testing::random_level;
using testing::Recipe;
using testing::Tally;

constexpr std::array goals{Goal::exit, Goal::keys, Goal::keys_then_exit};

/// Sixteen keys, which many orders collect in about as many moves.
constexpr std::string_view tangle =
    "a.B.c...d.E.f/######.######/g.A.h...i.D.j/######@######/k.C.b...e.H.l/######.######/"
    "m.I.n...o.N.p";

Solution solved(const Level& level, const Options& options = {}, const Tuning& tuning = {}) {
  return testing::solution_by_graph(level, tuning, options);
}

/// Solves `count` levels under every choice of method, and holds each answer to the plain search.
Tally compare_with_plain_search(int count, const std::function<Level(std::mt19937_64&)>& make) {
  constexpr std::array<Tuning, 4> methods{{{.steps_before_tuning = 0},
                                           {.max_macro_targets = 0},
                                           {.builder = Builder::corridors},
                                           {.builder = Builder::event_links}}};
  std::mt19937_64 random(count);
  const Tally tally;
  int solvable = 0;
  for (int round = 0; round < count && !::testing::Test::HasFailure(); ++round) {
    Level level = make(random);
    level.goal = goals[round % goals.size()];
    const Solution first = solved(level);
    EXPECT_EQ(fault_in(first, level), "");
    solvable += first.outcome == Outcome::solved;
    for (const Tuning& method : methods) {
      const Solution other = solved(level, {}, method);
      const bool wins = replay(level, other.route).wins && other.route.size() == first.length;
      EXPECT_TRUE(other.outcome == first.outcome && other.length == first.length &&
                  wins == (first.outcome == Outcome::solved))
          << "method " << &method - methods.data() << " on\n"
          << testing::describe(level);
    }
  }
  EXPECT_GT(solvable, count / 4);
  EXPECT_LT(solvable, count);
  return tally;
}

void expect_every_method_ran(const Tally& tally) {
  for (const char* const shortcut :
       {"dead end", "join", "door dropped", "key dropped", "edge by edge", "bound tuned"}) {
    EXPECT_GT(tally(shortcut), 20U) << shortcut;
  }
}

/// The levels in a row, with a wall between them. They share their keys.
Level side_by_side(const std::vector<Level>& parts) {
  Level whole = parts.front();
  const Grid& shape = parts.front().grid;
  whole.grid = Grid(shape.rows(), (shape.columns() + 1) * parts.size());
  whole.starts.clear();
  for (std::uint32_t part = 0; part < parts.size(); ++part) {
    const auto moved = [&](Cell cell) {
      return whole.grid.cell_at(shape.row_of(cell),
                                shape.column_of(cell) + part * (shape.columns() + 1));
    };
    for (std::uint32_t row = 0; row < shape.rows(); ++row) {
      const auto tiles = parts[part].grid.row(row);
      std::copy(tiles.begin(), tiles.end(), &whole.grid[moved(shape.cell_at(row, 0))]);
    }
    for (const Cell start : parts[part].starts) whole.starts.push_back(moved(start));
  }
  std::sort(whole.starts.begin(), whole.starts.end());
  return whole;
}

/// Gives most keys and doors a kind at random, so that walkers depend on each other.
void mix_kinds(Level& level, unsigned kinds, std::mt19937_64& random) {
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    Tile& tile = level.grid[cell];
    if (is_key(tile)) tile = key_tile(below(kinds, random));
    if (is_door(tile)) tile = below(3, random) ? door_tile(below(kinds, random)) : Tile::floor;
  }
}

TEST(GraphSolver, AgreesWithThePlainSearchOnTrees) {
  const Tally tally = compare_with_plain_search(900, [](std::mt19937_64& random) {
    return random_level({.rows = 9, .columns = 9, .kinds = 9, .extra_doors = 1, .open_percent = 0},
                        random);
  });
  expect_every_method_ran(tally);
  EXPECT_GT(tally("fold"), 100U);
  EXPECT_GT(tally("fold that can wait"), 100U);
}

TEST(GraphSolver, AgreesWithThePlainSearchWithLoopsAndRepeatedKeys) {
  const Tally tally = compare_with_plain_search(901, [](std::mt19937_64& random) {
    return random_level({.rows = 8,
                         .columns = 10,
                         .kinds = 7,
                         .extra_keys = 4,
                         .extra_doors = 6,
                         .open_percent = below(20, random),
                         .high_key_ids = below(2, random) == 0},
                        random);
  });
  expect_every_method_ran(tally);
  EXPECT_GT(tally("fold"), 100U);
}

TEST(GraphSolver, AgreesWithThePlainSearchOnOpenFloor) {
  const Tally tally = compare_with_plain_search(240, [](std::mt19937_64& random) {
    return random_level({.rows = 10,
                         .columns = 12,
                         .kinds = 5,
                         .extra_keys = 5,
                         .extra_doors = 15,
                         .open_percent = 30 + below(70, random)},
                        random);
  });
  expect_every_method_ran(tally);
}

TEST(GraphSolver, AgreesWithThePlainSearchInRooms) {
  const Tally tally = compare_with_plain_search(300, [](std::mt19937_64& random) {
    Level level = random_level({.rows = 15, .columns = 15, .kinds = 3, .open_percent = 90}, random);
    // A cross of wall with a few gaps, some of them doors.
    for (std::uint32_t along = 0; along < 15; ++along) {
      for (const Cell cell : {level.grid.cell_at(7, along), level.grid.cell_at(along, 7)}) {
        if (cell == level.starts[0]) continue;
        const std::uint32_t draw = below(24, random);
        level.grid[cell] = draw < 3 ? door_tile(draw) : draw < 6 ? Tile::floor : Tile::wall;
      }
    }
    return level;
  });
  expect_every_method_ran(tally);
}

TEST(GraphSolver, AgreesWithThePlainSearchForWalkersWhoShareAMaze) {
  expect_every_method_ran(compare_with_plain_search(360, [](std::mt19937_64& random) {
    const unsigned walkers = 2 + below(3, random);
    return random_level({.rows = 7 - walkers,
                         .columns = 8 - walkers,
                         .walkers = walkers,
                         .kinds = 5,
                         .open_percent = below(25, random)},
                        random);
  }));
}

TEST(GraphSolver, AgreesWithThePlainSearchForWalkersInMazesOfTheirOwn) {
  const Tally tally = compare_with_plain_search(450, [](std::mt19937_64& random) {
    std::vector<Level> parts(2 + below(2, random));
    const auto rows = static_cast<std::uint32_t>(6 - parts.size());
    for (Level& part : parts) {
      const unsigned walkers = &part == parts.data() && below(4, random) == 0 ? 2 : 1;
      part = random_level({.rows = rows, .columns = 4, .walkers = walkers, .kinds = 3}, random);
    }
    Level level = side_by_side(parts);
    mix_kinds(level, 7, random);
    return level;
  });
  expect_every_method_ran(tally);
  EXPECT_GT(tally("walker sent ahead"), 100U);
}

TEST(GraphSolver, AgreesWithThePlainSearchWhereSomeEdgesLeadOneWayOrKeysAreSpent) {
  const Tally tally = compare_with_plain_search(1500, [](std::mt19937_64& random) {
    return random_level({.rows = 8,
                         .columns = 9,
                         .kinds = 6,
                         .extra_keys = 4,
                         .open_percent = below(20, random),
                         .spent_percent = 40 * below(3, random),
                         .one_ways = 3,
                         .teleports = below(2, random),
                         .buttons = below(2, random),
                         .wide_doors = below(2, random),
                         .high_key_ids = below(3, random) == 0},
                        random);
  });
  expect_every_method_ran(tally);
  EXPECT_GT(tally("fold"), 100U);
}

TEST(GraphSolver, MovesEightWalkersWhoWaitForEachOther) {
  const Level level = level_from("@Gh#@Fg#@Ef#@De/###############/@Cd#@Bc#@Ab#@.a", Goal::keys);
  const Solution solution = solved(level);
  EXPECT_EQ(solution.length, 16U);
  EXPECT_EQ(fault_in(solution, level), "");
}

TEST(GraphSolver, TakesAllSixtyFourKeys) {
  // Key k lies k + 1 cells to the left, and its door as far to the right.
  Level level = level_from(std::string(64, '.') + "@" + std::string(64, '.') + "1");
  level.keys.resize(max_keys);
  for (KeyId key = 0; key < max_keys; ++key) {
    level.grid[level.starts[0] - key - 1] = key_tile(key);
    level.grid[level.starts[0] + key + 1] = door_tile(key);
  }
  const Solution solution = solved(level);
  EXPECT_EQ(solution.length, 2 * 64 + 65U);
  EXPECT_TRUE(replay(level, solution.route).wins);
}

TEST(GraphSolver, NeedsNoMoveWhereNoKeyIsMissing) {
  for (const Level& level :
       {level_from("@..", Goal::keys), level_from("@.a", Goal::keys, "", "a")}) {
    EXPECT_EQ(solved(level).outcome, Outcome::solved);
    EXPECT_EQ(solved(level).length, 0U);
  }
}

TEST(GraphSolver, WantsAKeyThatIsWalledIn) {
  EXPECT_EQ(solved(level_from("@a#b", Goal::keys)).outcome, Outcome::unsolvable);
}

TEST(GraphSolver, LeavesTheRouteOutWhenAsked) {
  const Level level = level_from(tangle, Goal::keys);
  const Solution solution = solved(level, {.keep_path = false});
  EXPECT_EQ(solution.length, solved(level).length);
  EXPECT_TRUE(solution.route.empty());
}

TEST(GraphSolver, GivesTheAnswerOrAProvenBoundAtAnyLimit) {
  const Level level = level_from(tangle, Goal::keys);
  const std::uint64_t length = solved(level).length;
  std::uint64_t best_bound = 0;
  for (const Stop stop : {Stop::states, Stop::bytes}) {
    Solution solution{.outcome = Outcome::stopped};
    for (std::uint64_t limit = 1; solution.outcome == Outcome::stopped; limit *= 2) {
      solution = solved(
          level, stop == Stop::states ? Options{.max_states = limit} : Options{.max_bytes = limit});
      if (solution.outcome != Outcome::stopped && limit > 1) break;
      ASSERT_EQ(solution.stop, stop);
      EXPECT_LE(solution.length, length);
      best_bound = std::max(best_bound, solution.length);
    }
    EXPECT_EQ(solution.outcome, Outcome::solved);
    EXPECT_EQ(solution.length, length);
  }
  EXPECT_GT(best_bound, length / 2);
}

TEST(GraphSolver, StopsWhenTimeIsUpOrTheCallerCancels) {
  std::mt19937_64 random(1);
  const Level level = random_level({.rows = 40,
                                    .columns = 40,
                                    .goal = Goal::keys,
                                    .walkers = 8,
                                    .kinds = 26,
                                    .open_percent = 50},
                                   random);
  EXPECT_EQ(solved(level, {.max_seconds = 0}).stop, Stop::time);
  const Solution cancelled =
      solved(level, {.on_progress = [](const Progress& progress) { return progress.states == 0; }});
  EXPECT_EQ(cancelled.outcome, Outcome::stopped);
  EXPECT_EQ(cancelled.stop, Stop::cancelled);
  EXPECT_GT(cancelled.length, 0U);
}

TEST(GraphSolver, SolvesTheRealAdventOfCodeInputs) {
  for (const std::string part : {"a", "b"}) {
    const std::string folder = testing::outside_data_path("judges/aoc-2019-18" + part);
    if (folder.empty()) GTEST_SKIP() << "the inputs are not here";
    for (const std::string name : {"/falyse", "/fornwall", "/romellem"}) {
      const Level level = level_from(testing::contents_of(folder + name + ".in"), Goal::keys);
      const Solution solution = solved(level);
      EXPECT_EQ(solution.length, std::stoull(testing::contents_of(folder + name + ".out")));
      EXPECT_EQ(solution.route.size(), solution.length);
      EXPECT_TRUE(replay(level, solution.route).wins);
    }
  }
}

TEST(GraphSolver, TellsCorridorsFromOpenFloor) {
  EXPECT_TRUE(is_mostly_corridors(Rules(level_from(tangle, Goal::keys))));
  EXPECT_FALSE(is_mostly_corridors(Rules(level_from("@...../..#.../.....1"))));
}

TEST(ShortestWalk, NamesTheEdgesOfAGraphThatItIsGiven) {
  // The door is worth a detour to its key, by the shorter of two parallel edges.
  const Level level = level_from("0aA1");
  const Options options;
  Budget budget(options);
  Graph graph(budget);
  for (std::uint32_t column = 0; column < 4; ++column) {
    graph.vertices.push_back({level.grid.cell_at(0, column), level.grid.cell_at(0, column)});
  }
  graph.edges = {{0, 3, 100}, {0, 1, 9}, {1, 0, 7}, {0, 2, 20}, {3, 2, 30}, {0, 0, 1}};
  graph.starts = {0};
  search::Bounds bounds;
  std::optional<Walk> found;
  const auto keep = [&](const Walk& walk) { found = walk; };
  search::finish(*walk_solver(Rules(level), graph, 0, {}, bounds, keep, budget));
  const Walk walk = found.value();
  EXPECT_EQ(walk.length, 64U);
  std::string steps;
  for (const Traversal& step : walk.traversals) {
    steps += std::to_string(step.edge) + ">" + std::to_string(step.to) + " ";
  }
  EXPECT_EQ(steps, "2>1 2>0 3>2 4>3 ");
}

}  // namespace
}  // namespace fewest::maze::graph
