// Every answer against a plain search, on small levels that mix all the rules.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "maze/check/all_states.hpp"
#include "maze/check/check.hpp"
#include "maze/check/questions.hpp"
#include "maze/graph/locks.hpp"
#include "maze/graph/solver.hpp"
#include "maze/model/level_index.hpp"
#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze {
namespace {

using testing::AllStates;
using testing::below;
using testing::shortest_soft_lock;

constexpr graph::Tuning by_macro_moves{.steps_before_tuning = 0,
                                       .builder = graph::Builder::event_links};
constexpr graph::Tuning edge_by_edge{
    .steps_before_tuning = 0, .max_macro_targets = 0, .builder = graph::Builder::corridors};

Solution solve_on_graph(const Level& level, const graph::Tuning& tuning) {
  return testing::solution_by_graph(level, tuning);
}

/// Scatters things anywhere, which gives the odd corners that a grown level lacks.
Level scattered_level(Goal goal, unsigned walkers, std::mt19937_64& random) {
  const std::uint32_t rows = 1 + below(4, random);
  Level level{Grid(rows, 4 + below(walkers > 1 ? 8 / rows : 14 / rows, random), Tile::floor)};
  level.goal = goal;
  level.keys = letter_keys();
  for (KeyId key = 0; key < 3; ++key) {
    level.keys[key].spent = below(2, random) == 0;
    level.keys[key].held = below(8, random) == 0 ? 1 : 0;
  }
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    if (level.grid[cell] != Tile::floor) continue;
    cells.push_back(cell);
    std::swap(cells.back(), cells[below(cells.size(), random)]);
  }
  level.starts.assign(cells.end() - walkers, cells.end());
  std::sort(level.starts.begin(), level.starts.end());
  level.grid[cells[0]] = Tile::exit;
  for (std::size_t index = 1; index < cells.size() - walkers; ++index) {
    const Cell cell = cells[index];
    const auto key = static_cast<KeyId>(below(3, random));
    const std::array tiles{Tile::wall,
                           Tile::wall,
                           key_tile(key),
                           key_tile(key),
                           door_tile(key),
                           door_tile(key),
                           door_tile(key),
                           button_tile(key),
                           one_way_tile(directions[below(4, random)]),
                           one_way_tile(directions[below(4, random)]),
                           Tile::teleport};
    if (const std::size_t choice = below(20, random); choice < tiles.size()) {
      level.grid[cell] = tiles[choice];
    }
    if (level.grid[cell] != Tile::teleport) continue;
    const Cell other = level.teleports[cell] = cells[++index];
    if (index < cells.size() - walkers && below(2, random) == 0) {
      level.grid[other] = Tile::teleport;
      level.teleports[other] = cell;
    }
  }
  return level;
}

Level mixed_level(std::mt19937_64& random) {
  constexpr std::array goals{Goal::exit, Goal::exit, Goal::keys, Goal::keys_then_exit};
  const Goal goal = goals[below(goals.size(), random)];
  const unsigned walkers = below(4, random) == 0 ? 2 : 1;
  if (below(2, random) == 0) return scattered_level(goal, walkers, random);
  const std::uint32_t side = walkers == 1 ? 7 : 5;
  return testing::random_level({.rows = walkers == 1 ? side : 3,
                                .columns = side,
                                .goal = goal,
                                .walkers = walkers,
                                .kinds = 3,
                                .extra_doors = 3,
                                .spent_percent = 60,
                                .one_ways = below(4, random),
                                .teleports = below(2, random),
                                .buttons = below(2, random),
                                .wide_doors = below(2, random),
                                .starts_on_exits = goal != Goal::exit,
                                .high_key_ids = below(4, random) == 0},
                               random);
}

template <class Test>
void for_each_level(std::uint64_t seed, unsigned count, Test&& test) {
  std::mt19937_64 random(seed);
  for (unsigned index = 0; index < count && !::testing::Test::HasFailure(); ++index) {
    const Level level = mixed_level(random);
    SCOPED_TRACE(testing::describe(level));
    test(level);
  }
}

bool can_win(const Level& level) { return plain_search(level).outcome == Outcome::solved; }

Level without(Level level, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    level.grid[cell] = is_key(level.grid[cell]) ? Tile::floor : Tile::wall;
    level.wide_doors.erase(cell);
  }
  return level;
}

template <class Keep>
std::vector<Cell> those(std::vector<Cell> cells, Keep&& keep) {
  std::erase_if(cells, [&](Cell cell) { return !keep(cell); });
  return cells;
}

std::optional<std::uint64_t> length_of(const SoftLock& soft_lock) {
  return soft_lock.found() ? std::optional(soft_lock.route.size()) : std::nullopt;
}

/// A key that is `withheld` becomes one that opens nothing.
std::vector<bool> plainly_reached(Level level, const std::vector<Cell>& withheld) {
  const LevelIndex index = index_of(level);
  const auto idle = static_cast<KeyId>(std::countr_one(index.keys | index.doors));
  level.keys[idle] = {.held = 1};
  for (const Cell cell : withheld) {
    level.grid[cell] = is_key(level.grid[cell]) ? key_tile(idle) : button_tile(idle);
  }
  return AllStates(level, level.goal != Goal::exit).reached();
}

TEST(ShortestWin, AgreesWithThePlainSearchByMacroMovesAndEdgeByEdge) {
  unsigned wins = 0;
  for_each_level(1, 3000, [&](const Level& level) {
    const Solution by_events = solve_on_graph(level, by_macro_moves);
    EXPECT_EQ(testing::fault_in(by_events, level), "");
    const Solution by_edges = solve_on_graph(level, edge_by_edge);
    EXPECT_EQ(by_edges.length, by_events.length);
    EXPECT_EQ(replay(level, by_edges.route).wins, by_events.outcome == Outcome::solved);
    EXPECT_EQ(testing::fault_in(solve(level), level), "");
    wins += by_events.outcome == Outcome::solved ? 1 : 0;
  });
  EXPECT_GT(wins, 1000U);
}

TEST(SoftLock, IsTheShortestAndItsLastMoveIsFatal) {
  unsigned traps = 0;
  for_each_level(2, 3000, [&](const Level& level) {
    const AllStates plain(level);
    for (const graph::Tuning& tuning : {graph::Tuning{}, by_macro_moves, edge_by_edge}) {
      const SoftLock found = shortest_soft_lock(level, nullptr, tuning);
      ASSERT_EQ(length_of(found), plain.shortest_loss());
      if (!found.found()) continue;
      ASSERT_TRUE(replay(level, found.route).legal);
      EXPECT_TRUE(plain.ends_fatally(found.route));
    }
    traps += plain.shortest_loss() ? 1 : 0;
  });
  EXPECT_GT(traps, 200U);
}

TEST(SoftLock, ThatIsAcceptedHidesNoOther) {
  unsigned later_traps = 0;
  for_each_level(3, 2000, [&](const Level& level) {
    Policy each_place;
    for (Cell cell = 0; cell < level.grid.size(); ++cell) {
      if (level.grid[cell] != Tile::wall)
        each_place.allowed.emplace(FindingKind::soft_lock, place_name(level, cell).english());
    }
    const std::vector<SoftLock> all = check_level(level, {}, each_place).soft_locks;
    const AllStates plain(level);
    std::set<Cell> places;
    const auto accepts = [&](Cell place) { return places.contains(place); };
    for (const SoftLock& found : all) {
      EXPECT_EQ(length_of(found), plain.shortest_loss(accepts));
      EXPECT_EQ(length_of(shortest_soft_lock(level, accepts, by_macro_moves)), length_of(found));
      EXPECT_TRUE(plain.ends_fatally(found.route));
      EXPECT_TRUE(places.insert(found.place).second);
    }
    EXPECT_EQ(plain.shortest_loss(accepts), std::nullopt);
    later_traps += all.size() > 1 ? 1 : 0;
  });
  EXPECT_GT(later_traps, 30U);
}

void expect_right_keys(const Level& level, const Check& check) {
  const LevelIndex index = index_of(level);
  for (std::size_t key = 0; key < level.keys.size(); ++key) {
    const auto doors =
        those(index.door_cells, [&](Cell at) { return key_of(level.grid[at]) == key; });
    EXPECT_EQ((check.needed_keys >> key & 1U) != 0,
              !doors.empty() && !can_win(without(level, doors)));
  }
  EXPECT_EQ(check.removable_keys, those(index.key_cells, [&](Cell cell) {
              return check.reached[cell] && can_win(without(level, {cell}));
            }));
  const Level bare = without(level, check.removable_together);
  EXPECT_TRUE(can_win(bare));
  for (const Cell cell : index_of(bare).key_cells)
    EXPECT_FALSE(check.reached[cell] && can_win(without(bare, {cell})));
}

void expect_right_bypasses(const Level& level, const Check& check) {
  const std::vector<Cell> doors = index_of(level).door_cells;
  auto bypass = check.bypasses.begin();
  for (const Cell lock : those(doors, [&](Cell cell) { return level.lock_of(cell) == cell; })) {
    const auto cells = those(doors, [&](Cell cell) { return level.lock_of(cell) == lock; });
    const Level walled = without(level, cells);
    const bool is_reached = !those(cells, [&](Cell cell) { return check.reached[cell]; }).empty();
    const bool is_listed = bypass != check.bypasses.end() && bypass->door == lock;
    ASSERT_EQ(is_listed, is_reached && can_win(walled));
    if (!is_listed) continue;
    const Route& route = bypass->route.empty() ? check.win.route : bypass->route;
    EXPECT_EQ(testing::fault_in({Outcome::solved, Stop::none, route.size(), route}, walled), "");
    ++bypass;
  }
  EXPECT_EQ(bypass, check.bypasses.end());
}

TEST(Check, FindsTheKeysAndDoorsThatMatter) {
  for_each_level(4, 1500, [&](const Level& level) {
    const Check check = check_level(level);
    EXPECT_TRUE(check.unknown.empty());
    if (check.win.outcome != Outcome::solved) return;
    if (level.goal == Goal::exit) expect_right_keys(level, check);
    expect_right_bypasses(level, check);
  });
}

TEST(Check, FindsWhatEachStageAndNoPlayReaches) {
  for_each_level(5, 1500, [&](const Level& level) {
    const Check check = check_level(level);
    ASSERT_EQ(check.reached, plainly_reached(level, {}));
    std::vector<Cell> withheld = index_of(level).key_cells;
    std::uint64_t cells = 0;
    for (const Stage& stage : check.stages) {
      const std::vector<bool> reached = plainly_reached(level, withheld);
      cells += stage.cells;
      EXPECT_EQ(cells,
                static_cast<std::uint64_t>(std::count(reached.begin(), reached.end(), true)));
      EXPECT_EQ(stage.keys, those(withheld, [&](Cell cell) { return reached[cell]; }));
      withheld = those(withheld, [&](Cell cell) { return !reached[cell]; });
    }
    for (const Pocket& pocket : check.pockets) cells += pocket.cells;
    const auto tiles = level.grid.tiles();
    EXPECT_EQ(cells, tiles.size() - std::count(tiles.begin(), tiles.end(), Tile::wall));
  });
}

/// Corridors with many locks of one or two kinds, so that there are cut locks, leaves and twins.
Level dungeon(std::mt19937_64& random) {
  if (below(3, random) != 0) {
    return testing::random_level({.rows = 5,
                                  .columns = 7,
                                  .goal = below(5, random) == 0 ? Goal::keys : Goal::exit,
                                  .kinds = 1 + below(2, random),
                                  .extra_keys = 7,
                                  .extra_doors = 8,
                                  .open_percent = below(25, random),
                                  .spent_percent = 100,
                                  .held_percent = 50,
                                  .wide_doors = below(2, random)},
                                 random);
  }
  std::string doors = "#";
  std::string keys = "#";
  for (unsigned closet = 0; closet < 4; ++closet) {
    (doors += "AAB#"[below(4, random)]) += '#';
    (keys += "aab."[below(4, random)]) += '#';
  }
  return testing::level_from("0a.....B1/" + doors + "/" + keys, Goal::exit, "ab", "a");
}

TEST(Dungeons, GetTheAnswersOfThePlainSearchThroughEveryShortcut) {
  std::mt19937_64 random(9);
  std::size_t cuts = 0, twins = 0, by_surplus = 0, unproved = 0;
  for (unsigned round = 0; round < 900 && !HasFailure(); ++round) {
    const Level level = dungeon(random);
    SCOPED_TRACE(testing::describe(level));
    const AllStates plain(level);
    const Check check = check_level(level);
    EXPECT_EQ(check.soft_locks.empty() ? std::nullopt : length_of(check.soft_locks[0]),
              plain.shortest_loss());
    EXPECT_EQ(check.reached, plainly_reached(level, {}));
    if (check.win.outcome != Outcome::solved) continue;
    if (level.goal == Goal::exit) expect_right_keys(level, check);

    const Options options;
    Budget budget(options);
    const Rules rules(level);
    SoftLock any;
    shortest_soft_lock(level, nullptr, by_macro_moves, &any);
    EXPECT_TRUE(!any.found() || plain.ends_fatally(any.route));
    unproved += any.found() ? 1 : 0;
    const graph::Regions regions(rules, budget);
    for (const graph::CutLock& cut : graph::find_cut_locks(regions, budget)) {
      ++cuts;
      twins += cut.twin != none ? 1 : 0;
    }
    const auto locks = graph::locks_that_use_up_the_keys(regions, budget);
    EXPECT_TRUE(!locks || locks->empty() != plain.shortest_loss().has_value());
    by_surplus += locks ? 1 : 0;
  }
  EXPECT_GT(cuts, 500U);
  EXPECT_GT(twins, 20U);
  EXPECT_GT(by_surplus, 50U);
  EXPECT_GT(unproved, 50U);
}

TEST(Ice, GetsTheAnswersOfThePlainSearchWithAGraphOrWithout) {
  std::mt19937_64 random(8);
  unsigned on_graph = 0;
  for (unsigned round = 0; round < 1200 && !HasFailure(); ++round) {
    const Level level = testing::random_level({.rows = 6,
                                               .goal = static_cast<Goal>(round % 3),
                                               .kinds = 2,
                                               .extra_doors = 0,
                                               .open_percent = 50,
                                               .spent_percent = 40,
                                               .one_ways = 1,
                                               .teleports = round % 2,
                                               .ice = 8,
                                               .on_ice_percent = round % 4 == 0 ? 50U : 0U},
                                              random);
    SCOPED_TRACE(testing::describe(level));
    const Check check = check_level(level);
    EXPECT_EQ(testing::fault_in(check.win, level), "");
    EXPECT_EQ(check.soft_locks.empty() ? std::nullopt : length_of(check.soft_locks[0]),
              AllStates(level).shortest_loss());
    EXPECT_EQ(check.reached, AllStates(level, level.goal != Goal::exit).reached());
    on_graph += graph::fits_graph(Rules(level)) ? 1 : 0;
  }
  EXPECT_GT(on_graph, 200U);
  EXPECT_LT(on_graph, 1000U);
}

TEST(PlainCheck, FindsTheShortestLossAndWhatIsReached) {
  for_each_level(7, 600, [&](const Level& level) {
    const Rules rules(level);
    const Options options;
    Budget budget(options);
    const AcceptsPlace accepts = [](Cell place) { return place % 3 == 0; };
    const std::optional<Route> loss =
        shortest_loss_by_moves(rules, SoftLock::Cause::walk, accepts, budget);
    EXPECT_EQ(loss ? std::optional<std::uint64_t>(loss->size()) : std::nullopt,
              AllStates(level).shortest_loss(accepts));
    EXPECT_EQ(plain_reach(Task(level, budget), budget).cells, plainly_reached(level, {}));
  });
}

TEST(Check, UnderALimitGivesEachAnswerRightOrNotAtAll) {
  std::mt19937_64 random(6);
  std::set<std::size_t> unknown_counts;
  for_each_level(6, 1500, [&](const Level& level) {
    Options options;
    if (below(2, random) == 0) {
      options.max_states = below(60, random);
    } else {
      options.max_bytes = below(150'000, random);
    }
    const Check limited = check_level(level, options);
    const Check full = check_level(level);
    const auto is_known = [&](Question question) { return !limited.unknown.contains(question); };
    unknown_counts.insert(limited.unknown.size());
    EXPECT_EQ(limited.win.outcome, is_known(Question::win) ? full.win.outcome : Outcome::stopped);
    if (full.win.outcome == Outcome::solved) {
      EXPECT_TRUE(is_known(Question::win) ? limited.win.length == full.win.length
                                          : limited.win.length <= full.win.length);
    }
    EXPECT_TRUE(!is_known(Question::soft_lock) ||
                limited.soft_locks.size() == full.soft_locks.size());
    EXPECT_TRUE(!is_known(Question::reach) || limited.reached == full.reached);
    EXPECT_TRUE(!is_known(Question::keys) || limited.removable_keys == full.removable_keys);
    EXPECT_TRUE(!is_known(Question::doors) || limited.bypasses.size() == full.bypasses.size());
  });
  EXPECT_EQ(unknown_counts.size(), 6U);
}

}  // namespace
}  // namespace fewest::maze
