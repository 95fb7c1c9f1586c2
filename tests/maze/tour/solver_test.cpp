#include "maze/tour/solver.hpp"

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <optional>
#include <random>

#include "maze/graph/solver.hpp"
#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze::tour {
namespace {

using testing::below;
using testing::fault_in;
using testing::level_from;
using testing::random_level;
using testing::Recipe;
using testing::Tally;
using Kind = Condition::Kind;
using Random = std::mt19937_64;

constexpr KeyId coin = 'g' - 'a';
const Condition all_coins{Kind::all, coin};
const Condition on_exit{Kind::exit};

Level with_goal(Level level, std::vector<Condition> terms, Kind kind = Kind::conjunction) {
  level.goal = Goal::condition;
  level.goal_condition = {.kind = kind, .parts = std::move(terms)};
  return level;
}

/// Puts a tile on up to `count` cells of bare floor, and returns them.
std::vector<Cell> scatter(Level& level, Tile tile, unsigned count, Random& random) {
  std::vector<bool> is_taken(level.grid.size());
  is_taken[level.starts.front()] = true;
  for (const auto& teleport : level.teleports) is_taken[teleport.second] = true;
  std::vector<Cell> cells;
  for (unsigned tries = 20 * count; tries > 0 && cells.size() < count; --tries) {
    const Cell cell = below(level.grid.size(), random);
    if (is_taken[cell] || level.grid[cell] != Tile::floor) continue;
    level.grid[cell] = tile;
    cells.push_back(cell);
  }
  return cells;
}

/// The goal is all the coins and, more often than not, an exit.
Level coin_level(const Recipe& recipe, unsigned coins, Random& random) {
  Level level = random_level(recipe, random);
  scatter(level, key_tile(coin), coins, random);
  return below(3, random) == 0 ? with_goal(level, {all_coins})
                               : with_goal(level, {all_coins, on_exit});
}

constexpr Recipe no_doors(std::uint32_t side, unsigned open_percent) {
  return {.rows = side,
          .columns = side,
          .kinds = 0,
          .extra_keys = 0,
          .extra_doors = 0,
          .open_percent = open_percent};
}

/// Nothing if the level is declined.
std::optional<Solution> solved(const Level& level, const Tuning& tuning) {
  const Rules rules(level);
  if (!is_subset(rules.index().traits, graph::graph_traits)) return std::nullopt;
  const auto targets = targets_of(rules);
  if (!targets) return std::nullopt;
  return testing::solution_by([&](Incumbent& incumbent, Budget& budget) {
    return win_solver(rules, *targets, tuning, incumbent, budget);
  });
}

std::string fault_by_plain_search(const Solution& found, const Level& level) {
  return fault_in(found, level);
}

/// For levels that are too large for the plain search.
std::string fault_by_graph_solver(const Solution& found, const Level& level) {
  const Solution other = testing::solution_by_graph(level, {});
  const bool agrees = found.outcome == other.outcome && found.length == other.length;
  return agrees ? "" : "the graph solver differs on\n" + testing::describe(level);
}

/// Solves `count` levels with kicks and without, and holds each answer to a reference.
Tally compare(int count, const std::function<Level(Random&)>& make,
              decltype(fault_by_plain_search)* fault = fault_by_plain_search) {
  Random random(count);
  const Tally tally;
  int wins = 0;
  for (int round = 0; round < count && !::testing::Test::HasFailure(); ++round) {
    const Level level = make(random);
    const auto unkicked = solved(level, {.kicks_per_city = 0});
    if (!unkicked) continue;
    EXPECT_EQ(fault(*unkicked, level), "");
    if (unkicked->outcome != Outcome::solved) continue;
    ++wins;
    for (const Solution& each : {*unkicked, solved(level, {.kicks_per_city = 1}).value()}) {
      EXPECT_TRUE(each.length == unkicked->length && each.route.size() == each.length &&
                  replay(level, each.route).wins)
          << testing::describe(level);
    }
  }
  EXPECT_GT(wins, count / 4);
  return tally;
}

void expect_every_cut_ran(const Tally& tally) {
  for (const char* const shortcut :
       {"city dropped", "branching", "cut by the bound", "edge eliminated", "edge forced",
        "subtour barred", "rounded to parity", "tour by branching"}) {
    EXPECT_GE(tally(shortcut), 5U) << shortcut;
  }
}

TEST(Tour, CollectsCoinsAsThePlainSearchDoes) {
  expect_every_cut_ran(compare(800, [](Random& random) {
    const unsigned coins = below(12, random);
    return coin_level(no_doors(7, below(70, random)), coins, random);
  }));
}

TEST(Tour, FetchesKeysForTheDoorsBetweenTheCoins) {
  const Tally tally = compare(400, [](Random& random) {
    return coin_level({.kinds = 3, .extra_doors = 6, .open_percent = 40, .wide_doors = 1},
                      below(9, random), random);
  });
  expect_every_cut_ran(tally);
  EXPECT_GE(tally("prefix dominated"), 5U);
  EXPECT_GE(tally("order cut"), 5U);
}

TEST(Tour, GoesByOneWaysTeleportsButtonsAndIce) {
  const Tally tally = compare(300, [](Random& random) {
    const Recipe recipe{.kinds = 2,
                        .open_percent = 60,
                        .one_ways = 6,
                        .teleports = 2,
                        .buttons = 1,
                        .ice = 3 * below(2, random),
                        .starts_on_exits = true};
    Level level = coin_level(recipe, 3 + below(6, random), random);
    scatter(level, button_tile(coin), below(2, random), random);
    return level;
  });
  EXPECT_GE(tally("branching"), 5U);
  EXPECT_GE(tally("cut by the bound"), 5U);
}

TEST(Tour, SharesItsBoundAmongManyChoicesOfKeysAndSidesOfButtons) {
  const Tally tally = compare(120, [](Random& random) {
    const Recipe recipe{
        .kinds = 2, .extra_doors = 6, .open_percent = 70, .one_ways = 2, .buttons = 1};
    Level level = coin_level(recipe, 3 + below(4, random), random);
    scatter(level, button_tile(coin), 1, random);
    return level;
  });
  EXPECT_GE(tally("order cut"), 5U);
}

TEST(Tour, KeepsATourThatIsLongerUntilItsLastLeg) {
  Level level = level_from("1.g...g/...#.../..#1.../....g../.g#B###/B#..#gb/....g.0");
  level.grid[level.grid.cell_at(4, 1)] = button_tile(coin);
  const Level coins = with_goal(level, {all_coins, on_exit});
  EXPECT_EQ(solved(coins, {.kicks_per_city = 0}).value().length, 25U);
}

TEST(Tour, TakesSpentSingleAndRepeatedKeysForTheNamedGoals) {
  compare(301, [](Random& random) {
    Level level = coin_level({.kinds = 3, .spent_percent = 10}, below(7, random), random);
    level.goal = std::array{Goal::exit, Goal::keys, Goal::keys_then_exit}[below(3, random)];
    level.goal_condition = {};
    level.keys[coin].spent = below(2, random) == 0;
    return level;
  });
}

TEST(Tour, OpensGatesAndMeetsGoalsOfAnyConditionThatItTakes) {
  compare(600, [](Random& random) {
    constexpr KeyId gem = coin + 1;
    Level level = coin_level({.kinds = 1, .open_percent = 40}, 1 + below(5, random), random);
    scatter(level, key_tile(gem), below(4, random), random);
    level.keys[gem].held = below(4, random) / 3;
    const std::array<Condition, 5> terms{
        all_coins, Condition{Kind::all, gem}, Condition{Kind::at_least, gem, 1 + below(3, random)},
        Condition{Kind::has, 0},
        Condition{.kind = Kind::disjunction, .parts = {all_coins, {Kind::all, gem}}}};
    const auto any_term = [&] { return terms[below(terms.size(), random)]; };
    for (const Cell gate : scatter(level, Tile::gate, below(5, random), random)) {
      level.conditions[gate] = any_term();
    }
    return with_goal(level, {any_term(), below(3, random) == 0 ? any_term() : on_exit});
  });
}

TEST(Tour, AgreesWithTheGraphSolverOnMoreCoins) {
  const auto make = [](Random& random) {
    Recipe recipe = no_doors(16, below(40, random));
    recipe.kinds = below(5, random);
    recipe.one_ways = 4 * below(2, random);
    return coin_level(recipe, 17, random);
  };
  const Tally tally = compare(60, make, fault_by_graph_solver);
  expect_every_cut_ran(tally);
  EXPECT_GE(tally("prefix dominated"), 5U);
  EXPECT_GE(tally("order cut"), 5U);
}

TEST(Tour, DeclinesWhatIsNoTravellingSalesmansProblem) {
  const auto is_taken = [](const Level& level) { return targets_of(Rules(level)).has_value(); };
  const Level row = level_from("g.g.0.g.1");
  EXPECT_TRUE(is_taken(with_goal(row, {{Kind::at_least, coin, 3}})));
  EXPECT_FALSE(is_taken(with_goal(row, {{Kind::at_least, coin, 2}})));
  EXPECT_FALSE(is_taken(with_goal(level_from("g.g.0.G.g"), {all_coins})));
  EXPECT_FALSE(is_taken(level_from("a.a.0.A.A.1", Goal::keys, "a")));
  EXPECT_FALSE(is_taken(level_from("a.@.b.@", Goal::keys)));
}

TEST(Tour, IsChosenForManyCoinsAndGivesItsBestWinAtALimit) {
  Random random(1);
  Level level = random_level(no_doors(30, 70), random);
  scatter(level, key_tile(coin), 50, random);
  level = with_goal(level, {all_coins, on_exit});

  std::uint64_t steps = 0;
  const auto solved_within = [&](std::uint64_t limit) {
    return search::solve_within<Move>({}, [&](Incumbent& incumbent, Budget& budget) {
      budget.limit_steps(limit);
      maze::solve(Task(level, budget), budget, incumbent);
      steps = budget.steps();
    });
  };
  const Solution whole = solved_within(unlimited);
  EXPECT_EQ(replay_win(level, whole.route).length, whole.length);

  const Solution stopped = solved_within(steps - 1);
  ASSERT_EQ(stopped.outcome, Outcome::stopped);
  EXPECT_LE(stopped.length, whole.length);
  EXPECT_GE(replay_win(level, stopped.best_route).length, whole.length);
}

}  // namespace
}  // namespace fewest::maze::tour
