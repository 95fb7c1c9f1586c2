// The searches for crates against the plain ones, on seeded random levels.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "maze/check/soft_lock.hpp"
#include "maze/crates/matching.hpp"
#include "maze/crates/solver.hpp"
#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze::crates {
namespace {

using testing::below;

constexpr Tuning eager{.steps_per_pattern = 0};

/// Key 0 is that of the plates which the goal asks for.
Level level_without_crates(std::uint32_t rows, std::uint32_t columns, bool needs_exit) {
  Level level{.grid = Grid(rows, columns), .keys = letter_keys(), .goal = Goal::condition};
  level.goal_condition.parts.push_back({Condition::Kind::all, 0});
  if (needs_exit) level.goal_condition.parts.push_back({Condition::Kind::exit});
  return level;
}

void lay_plate(Level& level, Cell cell, KeyId key = 0) {
  level.grid[cell] = Tile::plate;
  level.device_keys[cell] = key;
}

/// From rows in Sokoban's notation, with E for an exit.
Level sokoban(const std::vector<std::string>& rows, bool needs_exit = false) {
  Level level = level_without_crates(rows.size(), rows[0].size(), needs_exit);
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    for (std::uint32_t column = 0; column < rows[row].size(); ++column) {
      const char glyph = rows[row][column];
      const Cell cell = level.grid.cell_at(row, column);
      if (glyph != '#') level.grid[cell] = glyph == 'E' ? Tile::exit : Tile::floor;
      if (glyph == '.' || glyph == '*' || glyph == '+') lay_plate(level, cell);
      if (glyph == '$' || glyph == '*') level.crates.push_back(cell);
      if (glyph == '@' || glyph == '+') level.starts.push_back(cell);
    }
  }
  return level;
}

/// Plays backwards at random, so that what could be won still can.
void scramble(Level& level, unsigned moves, std::mt19937_64& random) {
  Cell& walker = level.starts[0];
  const auto crate_on = [&](Cell cell) {
    return std::find(level.crates.begin(), level.crates.end(), cell);
  };
  for (; moves > 0; --moves) {
    const Direction direction = directions[below(4, random)];
    const Cell next = level.grid.next_to(walker, direction);
    if (level.grid[next] == Tile::wall || crate_on(next) != level.crates.end()) continue;
    const auto pulled = crate_on(level.grid.next_to(walker, opposite(direction)));
    if (pulled != level.crates.end() && below(4, random) != 0) *pulled = walker;
    walker = next;
  }
  std::sort(level.crates.begin(), level.crates.end());
}

/// A small room. Corridors of length `tail` lead up and left from it, to call for a wide board.
Level random_room(std::mt19937_64& random, std::uint32_t most_crates, std::uint32_t tail = 0) {
  const std::uint32_t crates = 1 + below(most_crates, random);
  const std::uint32_t rows = 4;
  const std::uint32_t columns = crates > 3 ? 4 : 5;
  const bool needs_exit = below(4, random) == 0;
  Level level = level_without_crates(rows + tail, columns + tail, needs_exit);
  std::vector<Cell> cells;
  for (std::uint32_t index = 0; index < rows * columns; ++index) {
    cells.push_back(level.grid.cell_at(tail + index / columns, tail + index % columns));
    std::swap(cells.back(), cells[below(cells.size(), random)]);
  }
  cells.resize(cells.size() - 1 - below(4, random));
  for (const Cell cell : cells) level.grid[cell] = Tile::floor;
  for (std::uint32_t index = 0; index < tail; ++index) {
    level.grid[level.grid.cell_at(index, tail + columns - 1)] = Tile::floor;
    level.grid[level.grid.cell_at(tail + rows - 1, index)] = Tile::floor;
  }

  const std::uint32_t spare = below(4, random) == 0 ? 1 + below(std::min(crates, 2U), random) : 0;
  for (std::uint32_t index = 0; index < crates - spare; ++index) lay_plate(level, cells[index]);
  if (below(8, random) == 0) lay_plate(level, cells[crates + 1], 1);
  level.grid[cells[crates]] = Tile::exit;
  if (below(4, random) == 0) level.grid[cells.back()] = Tile::exit;
  // Crates that start one place further on in the list may have no way to the plates.
  const auto first = cells.begin() + (below(4, random) == 0 ? 1 : 0);
  level.crates.assign(first, first + crates);
  level.starts = {first[crates]};
  scramble(level, 300, random);
  return level;
}

class Crates : public ::testing::Test {
 protected:
  Warehouse warehouse_for(const Level& level) { return warehouse_of(Rules(level), budget).value(); }

  void expect_wins_as_plain(const Level& level, const Tuning& tuning) {
    const Warehouse warehouse = warehouse_for(level);
    const auto make = [&](Incumbent& incumbent, Budget& own) {
      return win_solver(warehouse, tuning, incumbent, own);
    };
    const Solution found = testing::solution_by(make).value();
    ASSERT_EQ(testing::fault_in(found, level), "");
    const std::optional<Route> some = any_win(warehouse, tuning, budget);
    ASSERT_EQ(some.has_value(), found.outcome == Outcome::solved) << testing::describe(level);
    if (!some) return;
    ++wins;
    const Replay played = replay(level, *some);
    EXPECT_TRUE(played.legal && played.wins) << testing::describe(level);
  }

  void expect_loses_as_plain(const Level& level, const AcceptsPlace& accepts,
                             const Tuning& tuning) {
    SCOPED_TRACE(testing::describe(level));
    const Rules rules(level);
    std::vector<Route> routes;
    const auto offer = [&](const Route& loss) { routes.push_back(loss); };
    const auto found = shortest_loss(warehouse_for(level), accepts, offer, tuning, budget);
    const auto plain =
        shortest_loss_by_moves(rules, SoftLock::Cause::push_or_crumble, accepts, budget);
    ASSERT_EQ(found.has_value(), plain.has_value());
    early_losses += routes.size();
    if (found) {
      ++losses;
      ASSERT_EQ(found->size(), plain->size());
      routes.push_back(*found);
    }
    const auto outcome_after = [&](const Route& route) {
      const Replay played = replay(rules, route);
      EXPECT_TRUE(played.legal && !played.wins);
      Level rest = level;
      rest.starts = {rules.walker(played.end, 0)};
      rest.crates = rules.crates(played.end);
      return plain_search(rest).outcome;
    };
    for (const Route& route : routes) {
      EXPECT_EQ(outcome_after(Route(route.begin(), route.end() - 1)), Outcome::solved);
      EXPECT_EQ(outcome_after(route), Outcome::unsolvable);
      EXPECT_FALSE(accepts && accepts(rules.walker(replay(rules, route).end, 0)));
    }
  }

  void expect_often(const char* name, std::uint64_t count) {
    RecordProperty(name, std::to_string(count));
    EXPECT_GE(count, 10U) << name;
  }

  void expect_every_deadlock_cut() {
    expect_often("dead_squares", tally("dead square"));
    expect_often("frozen_forward", tally("frozen", forward));
    expect_often("frozen_backward", tally("frozen", backward));
    expect_often("unmatched_forward", tally("unmatched", forward));
    expect_often("unmatched_backward", tally("unmatched", backward));
    expect_often("patterns_forward", tally("lost pattern", forward));
    expect_often("patterns_backward", tally("lost pattern", backward));
    expect_often("exhausted_forward", tally("exhausted", forward));
    expect_often("exhausted_backward", tally("exhausted", backward));
  }

  Options options{.keep_path = true};
  Budget budget{options};
  std::mt19937_64 random{18};
  const testing::Tally tally;
  unsigned wins = 0;
  unsigned losses = 0;
  unsigned early_losses = 0;
};

TEST_F(Crates, WinsAreAsShortAsThoseOfThePlainSearch) {
  for (unsigned round = 0; round < 1500; ++round) {
    expect_wins_as_plain(random_room(random, 5), round % 2 == 0 ? eager : Tuning{});
  }
  expect_often("wins", wins);
  expect_often("dominated_forward", tally("dominated", forward));
  expect_often("dominated_backward", tally("dominated", backward));
  expect_every_deadlock_cut();
}

TEST_F(Crates, LossesAreAsShortAsThoseOfThePlainSearch) {
  for (unsigned round = 0; round < 400; ++round) {
    // Most places are accepted in two rounds of three, so that the search has far to go.
    const AcceptsPlace accepts = [round](Cell cell) { return (cell + round) % 7 != 0; };
    expect_loses_as_plain(random_room(random, 4), round % 3 == 0 ? nullptr : accepts,
                          round % 2 == 0 ? eager : Tuning{});
  }
  expect_often("losses", losses);
  expect_often("early_losses", early_losses);
  expect_every_deadlock_cut();
}

TEST_F(Crates, BoardsOfEveryWidthAgreeWithThePlainSearch) {
  for (const std::uint32_t tail : {4, 9, 15, 20}) {
    wins = 0;
    for (unsigned round = 0; round < 18; ++round) {
      const Level level = random_room(random, round % 3 == 0 ? 2 : 3, tail);
      expect_wins_as_plain(level, eager);
      if (round % 3 == 0) expect_loses_as_plain(level, nullptr, eager);
    }
    EXPECT_GE(wins, 8U);
  }
}

TEST_F(Crates, AMatchingStaysOptimalAsCratesMove) {
  for (unsigned round = 0; round < 40; ++round) {
    const Warehouse warehouse = warehouse_for(random_room(random, 5));
    if (warehouse.is_hopeless || warehouse.crates.empty()) continue;
    const Matcher matcher(warehouse, forward, budget);
    const auto pushes = [&](Square crate, std::size_t plate) {
      if (plate >= warehouse.plates.size()) return 0;
      Warehouse alone = warehouse;
      alone.crates = {crate};
      alone.plates = {warehouse.plates[plate]};
      std::array<Match, 1> only_match;
      return Matcher(alone, forward, budget).match(alone.crates, only_match);
    };
    std::vector<Square> crates = warehouse.crates;
    std::vector<Match> matching(crates.size());
    matcher.match(crates, matching);
    for (unsigned move = 0; move < 60; ++move) {
      const auto to = static_cast<Square>(below(warehouse.cells.size(), random));
      if (!warehouse.is_floor(to) || std::count(crates.begin(), crates.end(), to) != 0) continue;
      const Square from = std::exchange(crates[below(crates.size(), random)], to);
      std::vector<Distance> costs;
      for (const Square crate : crates) {
        for (std::size_t plate = 0; plate < crates.size(); ++plate) {
          costs.push_back(pushes(crate, plate));
        }
      }
      std::vector<std::size_t> order(crates.size());
      std::iota(order.begin(), order.end(), 0);
      Distance least = infinity;
      do {
        Distance sum = 0;
        for (std::size_t at = 0; at < order.size(); ++at)
          sum += costs[at * order.size() + order[at]];
        least = std::min(least, sum);
      } while (std::next_permutation(order.begin(), order.end()));
      ASSERT_EQ(matcher.move(from, to, matching), least);
    }
  }
}

TEST_F(Crates, CornerCasesAgreeWithThePlainSearch) {
  const std::string corridor = "@$" + std::string(300, ' ') + ".";
  for (const Level& level :
       {sokoban({"@*"}), sokoban({"@$.."}), sokoban({"@$.#*"}), sokoban({"@$.#."}),
        sokoban({"@ #$"}), sokoban({corridor}), sokoban({"@$E "}, true), sokoban({"@$E"}, true),
        sokoban({"@ E * "}, true), sokoban({"E@$ ."}, true)}) {
    expect_wins_as_plain(level, eager);
    expect_loses_as_plain(level, nullptr, eager);
  }
  EXPECT_EQ(wins, 7U);
}

TEST_F(Crates, OtherRulesAreLeftToOtherSolvers) {
  const Level plain = sokoban({"@$ .", "    "});
  const Cell spot = plain.grid.cell_at(1, 1);
  std::vector<Level> levels(5, plain);
  levels[0].grid[spot] = Tile::ice;
  levels[1].grid[spot] = key_tile(2);
  levels[2].starts.push_back(spot);
  levels[3].goal_condition.kind = Condition::Kind::negation;
  levels[4].goal_condition.parts.push_back({Condition::Kind::has, 2});
  levels.push_back(sokoban({"@$." + std::string(max_squares, ' ')}));
  EXPECT_TRUE(warehouse_of(Rules(plain), budget));
  for (const Level& level : levels) {
    EXPECT_FALSE(warehouse_of(Rules(level), budget)) << testing::describe(level);
    EXPECT_EQ(testing::fault_in(solve(level, options), level), "");
  }
}

// The plain searches need millions of states for this level.
TEST_F(Crates, SolveAndCheckUseTheseSearches) {
  const Level level =
      sokoban({"         ", " @$    . ", "  $    . ", "  $    . ", "  $    . ", "         "});
  options.max_states = 200'000;
  EXPECT_TRUE(replay(level, solve(level, options).route).wins);
  Budget limited(options);
  SoftLock unproved;
  const SoftLock found = find_soft_lock(Task(level, limited), SoftLock::Cause::push_or_crumble,
                                        nullptr, {}, limited, unproved);
  EXPECT_EQ(found.route.size(), 3U);
}

TEST_F(Crates, AStoppedSearchGivesAWinAndALowerBound) {
  const Level level =
      sokoban({"          ", " @$ $  .. ", "  $ $  .. ", "  $ $  .. ", "  $ $  .. ", "          "});
  options.max_states = 200'000;
  const Solution found = solve(level, options);
  ASSERT_EQ(found.outcome, Outcome::stopped);
  EXPECT_GE(found.length, 36U);
  EXPECT_TRUE(replay(level, found.best_route).wins);
}

}  // namespace
}  // namespace fewest::maze::crates
