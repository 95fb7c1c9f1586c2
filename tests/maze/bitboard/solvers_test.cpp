// Each solver by itself against the plain search, also on levels that solve() would not give it.
#include <gtest/gtest.h>

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "maze/bitboard/open_levels.hpp"
#include "maze/bitboard/solvers.hpp"
#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"

namespace fewest::maze::bitboard {
namespace {

using testing::below;

constexpr std::array goals{Goal::exit, Goal::keys, Goal::keys_then_exit};

/// A level, and what the plain search makes of it.
struct Case {
  explicit Case(Level given)
      : level(std::move(given)),
        rules(level),
        reach(reach_of(rules)),
        expected(plain_search(level, {.keep_path = false})) {}

  bool has_one_walker() const { return level.starts.size() == 1; }

  Level level;
  Rules rules;
  Reach reach;
  Solution expected;
};

/// Small ones, and some that reach over the side of a block in one direction or in both. Some have
/// one-ways and teleports.
std::deque<Case> make_cases() {
  constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 10> long_shapes{{{6, 63},
                                                                                 {6, 64},
                                                                                 {6, 65},
                                                                                 {63, 6},
                                                                                 {64, 6},
                                                                                 {65, 6},
                                                                                 {5, 131},
                                                                                 {131, 6},
                                                                                 {8, 70},
                                                                                 {67, 68}}};
  std::mt19937_64 random(1);
  std::deque<Case> cases;
  for (unsigned index = 0; index < 800; ++index) {
    const bool is_long = index % 4 == 0;
    const auto shape = is_long ? long_shapes[index / 4 % long_shapes.size()]
                               : std::pair(4 + below(6, random), 6 + below(6, random));
    const unsigned cells = shape.first * shape.second;
    const unsigned walkers = cells <= 30 ? 3 : cells <= 48 ? 2 : 1;
    const Goal goal = goals[below(3, random)];
    const unsigned letters =
        1 + below(cells > 1000 || walkers > 1 ? 4 : std::min({7U, shape.second - 2, cells / 10}),
                  random);
    const bool is_directed = index >= 600;
    if (!is_directed && below(2, random) == 0) {
      cases.emplace_back(testing::strewn_level(
          {shape.first, shape.second, goal, walkers, letters, letters + below(3, random),
           below(cells / 10, random), below(25, random)},
          random));
    } else {
      cases.emplace_back(
          testing::random_level({.rows = shape.first,
                                 .columns = shape.second,
                                 .goal = goal,
                                 .walkers = walkers,
                                 .exits = index % 3 == 0 ? 3U : 1U,
                                 .kinds = letters,
                                 .extra_keys = 4,
                                 .extra_doors = 4,
                                 .open_percent = below(70, random),
                                 .held_percent = 10,
                                 .one_ways = is_directed ? below(cells / 8, random) : 0,
                                 .teleports = is_directed ? below(3, random) : 0,
                                 .starts_on_exits = goal != Goal::exit,
                                 .high_key_ids = true},
                                random));
    }
  }
  return cases;
}

const std::deque<Case>& cases() {
  static const std::deque<Case> made = make_cases();
  return made;
}

/// Nothing for a level that is not the solver's kind.
using Solver = std::function<std::optional<Solution>(const Case&, const Options&)>;

/// `make(given, bit_grid, incumbent, budget)` may give null.
Solver on_bit_grid(auto make, Kernel kernel = fastest_kernel()) {
  return [=](const Case& given, const Options& options) {
    Budget unlimited_budget(Options{});
    const BitGrid bit_grid(given.rules, unlimited_budget, kernel);
    return testing::solution_by(
        [&](Incumbent& incumbent, Budget& budget) {
          return make(given, bit_grid, incumbent, budget);
        },
        options);
  };
}

Solver key_waves(Kernel kernel) {
  const auto make = [](const Case& given, const BitGrid& grid, auto&... rest) {
    const bool fits = given.has_one_walker() && given.level.teleports.empty();
    return fits ? key_wave_solver(grid, rest...) : nullptr;
  };
  return on_bit_grid(make, kernel);
}

const Solver detours = on_bit_grid([](const Case& given, const BitGrid&, auto&... rest) {
  return fits_detours(given.rules) ? detour_solver(given.rules, rest...) : nullptr;
});

const Solver beam = on_bit_grid([](const Case& given, const BitGrid&, auto&... rest) {
  const bool fits = given.rules.index().has_plain_rules() && given.level.goal != Goal::keys;
  return fits ? beam_solver(given.rules, rest...) : nullptr;
});

const Solver waypoints = on_bit_grid([](const Case& given, const BitGrid& grid, auto&... rest) {
  const bool fits = given.reach.solvable && given.rules.index().door_cells.size() <= 40;
  const auto doorways = find_doorways(given.level.grid, given.reach.cells, 1000);
  return fits ? waypoint_solver(grid, given.reach, doorways, unlimited, rest...) : nullptr;
});

const Solver relaxed = on_bit_grid([](const Case& given, const BitGrid& grid, auto&... rest) {
  return given.reach.solvable ? relaxed_waypoint_solver(grid, given.reach, rest...) : nullptr;
});

std::optional<Solution> chosen(const Case& given, const Options& options) {
  return solve(given.level, options);
}

void expect_exact(const Solution& found, const Case& given, bool with_route) {
  ASSERT_EQ(found.outcome, given.expected.outcome) << testing::describe(given.level);
  ASSERT_EQ(found.length, given.expected.length) << testing::describe(given.level);
  ASSERT_EQ(found.route.size(), with_route ? found.length : 0) << testing::describe(given.level);
  if (!with_route || found.outcome != Outcome::solved) return;
  const Replay replayed = replay(given.level, found.route);
  ASSERT_TRUE(replayed.legal && replayed.wins) << testing::describe(given.level);
}

struct NamedSolver {
  const char* name;
  Solver solver;
};

class EachSolver : public ::testing::TestWithParam<NamedSolver> {};

TEST_P(EachSolver, AgreesWithThePlainSearch) {
  std::size_t solved = 0;
  for (const Case& given : cases()) {
    for (const bool with_route : {false, true}) {
      const auto found = GetParam().solver(given, {.keep_path = with_route});
      if (!found) continue;
      ASSERT_NO_FATAL_FAILURE(expect_exact(*found, given, with_route));
      solved += with_route && found->outcome == Outcome::solved;
    }
  }
  EXPECT_GT(solved, cases().size() / 5);
}

TEST_P(EachSolver, IsExactOrStopsWithATrueBoundAtEveryLimit) {
  std::mt19937_64 random(2);
  std::array<std::size_t, 6> stops{};
  for (const Case& given : cases()) {
    std::array<Options, 4> limits;
    limits[0].max_states = random() % (1U << below(14, random));
    limits[1].max_bytes = random() % (1U << below(19, random));
    limits[2].max_seconds = 0;
    limits[3].on_progress = [calls = below(2, random)](const Progress&) mutable {
      return calls-- > 0;
    };
    for (const Options& options : limits) {
      const auto found = GetParam().solver(given, options);
      if (!found) continue;
      ++stops[static_cast<std::size_t>(found->stop)];
      if (found->outcome != Outcome::stopped) {
        ASSERT_NO_FATAL_FAILURE(expect_exact(*found, given, true));
      } else if (given.expected.outcome == Outcome::solved) {
        ASSERT_LE(found->length, given.expected.length) << testing::describe(given.level);
      }
    }
  }
  for (const Stop stop : {Stop::none, Stop::states, Stop::bytes, Stop::time, Stop::cancelled}) {
    EXPECT_GT(stops[static_cast<std::size_t>(stop)], 10U) << static_cast<int>(stop);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Bitboard, EachSolver,
    ::testing::Values(NamedSolver{"key_waves", key_waves(fastest_kernel())},
                      NamedSolver{"portable_key_waves", key_waves(expand_portably)},
                      NamedSolver{"key_waves_by_words", key_waves(expand_by_words)},
                      NamedSolver{"waypoints", waypoints},
                      NamedSolver{"relaxed_waypoints", relaxed}, NamedSolver{"detours", detours},
                      NamedSolver{"beam", beam}, NamedSolver{"solve", chosen}),
    [](const auto& named) { return named.param.name; });

TEST(Cases, AreMostlyLevelsInWhichKeysMatter) {
  std::size_t lengthened = 0;
  std::size_t unsolvable = 0;
  for (const Case& given : cases()) {
    Level with_every_key = given.level;
    for (Key& key : with_every_key.keys) key.held = 1;
    lengthened += solve(with_every_key, {.keep_path = false}).length < given.expected.length;
    unsolvable += given.expected.outcome == Outcome::unsolvable;
  }
  EXPECT_GT(lengthened, cases().size() / 2);
  EXPECT_GT(unsolvable, cases().size() / 50);
}

TEST(Reach, DecidesSolvability) {
  for (const Case& given : cases()) {
    if (!given.rules.index().has_plain_rules()) continue;
    ASSERT_EQ(given.reach.solvable, given.expected.outcome == Outcome::solved)
        << testing::describe(given.level);
  }
}

TEST(Reach, HoldsExactlyTheCellsThatCanBeWalkedTo) {
  for (const Case& given : cases()) {
    if (!given.rules.index().has_plain_rules()) continue;
    const Grid& grid = given.level.grid;
    CellSet walked(grid);
    KeySet keys = given.level.held_keys();
    for (KeySet before = ~keys; before != keys;) {
      before = keys;
      walked = CellSet(grid);
      for (std::vector<Cell> pending = given.level.starts; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        const KeySet key = only(key_of(grid[cell]));
        const bool is_shut = grid[cell] == Tile::wall || (is_door(grid[cell]) && !(keys & key));
        if (is_shut || walked.contains(cell)) continue;
        walked.insert(cell);
        if (is_key(grid[cell])) keys |= key;
        for (const Direction way : directions) pending.push_back(grid.next_to(cell, way));
      }
    }
    ASSERT_EQ(given.reach.keys, keys) << testing::describe(given.level);
    ASSERT_TRUE(given.reach.cells == walked) << testing::describe(given.level);
  }
}

TEST(Reach, FindsTheKeysWithoutWhichNoExitIsReached) {
  const Level level = testing::level_from("0.A.B.D1/.#C##.##/abcd..##");
  const Options options;
  Budget budget(options);
  const auto barring = [&](KeySet keys) {
    return keys_that_bar_the_exits(Rules(level), keys, budget);
  };
  EXPECT_EQ(barring(0b1111), only(3));
  EXPECT_EQ(barring(0b0111), 0U);
}

TEST(LevelIndex, SeesEveryTileAtEveryPlaceInAWord) {
  for (std::uint32_t column = 0; column < 130; ++column) {
    for (const Tile tile :
         {Tile::wall, Tile::exit, Tile::teleport, one_way_tile(Direction::up), key_tile(0),
          key_tile(63), door_tile(0), door_tile(63), button_tile(1)}) {
      Level level{.grid = Grid(1, 130, Tile::floor)};
      const Cell cell = level.grid.cell_at(0, column);
      level.grid[cell] = tile;
      const auto cell_if = [&](bool listed) { return std::vector<Cell>(listed ? 1 : 0, cell); };
      const LevelIndex index = index_of(level);
      ASSERT_EQ(index.key_cells, cell_if(gives_key(tile)));
      ASSERT_EQ(index.door_cells, cell_if(is_door(tile)));
      ASSERT_EQ(index.exits, cell_if(tile == Tile::exit));
      ASSERT_EQ(index.has_plain_rules(), tile <= Tile::exit || is_key(tile) || is_door(tile));
      ASSERT_EQ(index.open.contains(cell), tile != Tile::wall);
      ASSERT_EQ(index.open.size(), tile == Tile::wall ? 129U : 130U);
    }
  }
}

TEST(RelaxedWaypoints, GoesRoundADoorThatIsInTheWay) {
  // With the doors taken out, the way to the key leads through its own door.
  const Case given(testing::level_from("0.A.a/.###./...../###A#/###1#"));
  const auto found = relaxed(given, {});
  ASSERT_TRUE(found);
  EXPECT_EQ(found->length, 13U);
  expect_exact(*found, given, true);
}

TEST(RelaxedWaypoints, GivesUpOnAWallOfDoorsWithALowerBound) {
  const Case given(testing::level_from(
      "0A1/.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.A./.../a.."));
  const Options options;
  Budget budget(options);
  Incumbent incumbent;
  const BitGrid grid(given.rules, budget);
  EXPECT_EQ(search::finish(*relaxed_waypoint_solver(grid, given.reach, incumbent, budget)),
            search::Status::retired);
  EXPECT_GT(incumbent.lower_bound(), 2U);
  EXPECT_LT(incumbent.lower_bound(), given.expected.length);
}

}  // namespace
}  // namespace fewest::maze::bitboard
