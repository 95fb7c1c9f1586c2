#include <map>
#include <set>

#include "jugs/ranking.hpp"
#include "jugs/reference.hpp"
#include "jugs/search.hpp"

namespace fewest::jugs {
namespace {

void check_some_goals(std::mt19937_64& random, const Puzzle& puzzle, Amount scale = 1) {
  Puzzle scaled = puzzle;
  for (Amount& capacity : scaled.capacities) capacity *= scale;
  for (Amount& held : scaled.start) held *= scale;
  for (const Minimize minimize : {Minimize::moves, Minimize::water}) {
    const Reference reference(scaled, minimize);
    if (minimize == Minimize::moves) {
      ASSERT_EQ(explore(scaled).layers, reference.layers()) << describe(scaled);
    }
    for (int round = 0; round < 6; ++round) {
      Question question{random_goal(random, puzzle), minimize, round % 2 == 0};
      question.goal.amount *= scale;
      for (auto& wanted : question.goal.amounts) wanted = wanted ? *wanted * scale : wanted;
      ASSERT_TRUE(reference.agrees(question, solve(scaled, question)));
    }
  }
}

TEST(Solve, AgreesWithSearchOnOneToSixJugsWithEqualsZerosAndCommonFactors) {
  std::mt19937_64 random(2);
  constexpr Amount largest[] = {0, 9, 9, 10, 6, 3, 2};
  for (std::size_t round = 0; round < 240; ++round) {
    const std::size_t jugs = 1 + round % 6;
    const Puzzle puzzle = random_puzzle(random, jugs, 0, largest[jugs]);
    ASSERT_NO_FATAL_FAILURE(
        check_some_goals(random, puzzle, round % 5 == 0 ? max_capacity / 10 : 1));
  }
}

TEST(Solve, AgreesWithSearchWithoutATap) {
  std::mt19937_64 random(3);
  for (std::size_t round = 0; round < 200; ++round) {
    Puzzle puzzle = random_puzzle(random, 3 + round % 3, 0, 9);
    puzzle.tap = false;
    puzzle.start.back() = puzzle.capacities.back();
    ASSERT_NO_FATAL_FAILURE(check_some_goals(random, puzzle));
  }
}

TEST(Solve, AgreesWithSearchOnStatesOfSeveralWords) {
  std::mt19937_64 random(4);
  for (const std::size_t jugs : {3, 4, 7, 16}) {
    // A little water among huge jugs has few states.
    Puzzle puzzle = random_puzzle(random, jugs, max_capacity - 3, max_capacity);
    puzzle.tap = false;
    puzzle.start.assign(jugs, 0);
    puzzle.start[0] = puzzle.capacities[0] = max_capacity - 3;
    puzzle.start[1] = 2;
    for (const Minimize minimize : {Minimize::moves, Minimize::water}) {
      const Reference reference(puzzle, minimize);
      WantedAmounts amounts(jugs);
      amounts.back() = 1;
      amounts[1] = 0;
      for (const Goal& goal : {Goal::any(1), Goal::any(5), Goal::exactly(amounts)}) {
        const Question question{goal, minimize, true};
        EXPECT_TRUE(reference.agrees(question, solve(puzzle, question)));
      }
    }
    EXPECT_EQ(explore(puzzle).layers, Reference(puzzle).layers());
  }
}

TEST(Solve, CountsEveryOrderOfFillingSixteenEqualJugs) {
  const Puzzle puzzle(Amounts(16, max_capacity));
  const Question question{Goal::total(16 * max_capacity), Minimize::moves, true};
  const Solution solution = solve(puzzle, question);
  EXPECT_EQ(solution.length, 16U);
  EXPECT_EQ(solution.count, "20922789888000");
  EXPECT_TRUE(replays(puzzle, question, solution));
  EXPECT_EQ(explore(puzzle).states, 65536U);
}

TEST(Solve, AgreesWithSearchWhereTheStartOrTheGoalTellsEqualJugsApart) {
  std::mt19937_64 random(9);
  for (int round = 0; round < 40; ++round) {
    Puzzle puzzle({4, 3, 4, 3, 4});
    for (Amount& held : puzzle.start) held = round % 2 * (random() % 3);
    puzzle.tap = round % 4 != 1;
    ASSERT_NO_FATAL_FAILURE(check_some_goals(random, puzzle));
  }
}

TEST(Solve, KeepsFewStatesOfEqualJugsThatTheGoalTellsApart) {
  const Puzzle puzzle({6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 1});
  const Question question{Goal::exactly({5, 0, 4, 1, 3, 2, 6, 1, std::nullopt, 3, 0})};
  const Solution solution = solve(puzzle, question, {.max_states = 20'000});
  EXPECT_EQ(solution.outcome, Outcome::solved);
  EXPECT_TRUE(replays(puzzle, question, solution));
}

TEST(Solve, NamesTheObstacle) {
  using Kind = Obstacle::Kind;
  const auto obstacle = [](const Puzzle& puzzle, const Goal& goal) {
    const Solution solution = solve(puzzle, {goal});
    EXPECT_EQ(solution.outcome, Outcome::unsolvable);
    return solution.obstacle.kind;
  };
  Puzzle puzzle({4, 6, 0});
  EXPECT_EQ(obstacle(puzzle, Goal::any(8)), Kind::too_much);
  EXPECT_EQ(obstacle(puzzle, Goal::total(12)), Kind::too_much);
  EXPECT_EQ(obstacle(puzzle, Goal::exactly({6, 0, 0})), Kind::too_much);
  EXPECT_EQ(obstacle(puzzle, Goal::any(3)), Kind::not_a_multiple);
  EXPECT_EQ(obstacle(puzzle, Goal::exactly({2, 2, 0})), Kind::no_jug_full_or_empty);
  puzzle.tap = false;
  puzzle.start = {4, 0, 0};
  EXPECT_EQ(obstacle(puzzle, Goal::any(6)), Kind::too_little_water);
  EXPECT_EQ(obstacle(puzzle, Goal::total(2)), Kind::too_much_water);
  EXPECT_EQ(obstacle(puzzle, Goal::any(2)), Kind::never_reached);
}

TEST(Solve, StopsAtEachLimitWithABoundThatHolds) {
  const Puzzle puzzle({34, 38, 46, 58});
  const auto cancel = [](const Progress&) { return false; };
  const std::pair<Options, Stop> limits[] = {{{.max_states = 2000}, Stop::states},
                                             {{.max_bytes = 4000}, Stop::bytes},
                                             {{.max_seconds = 0}, Stop::time},
                                             {{.on_progress = cancel}, Stop::cancelled}};
  for (const Minimize minimize : {Minimize::moves, Minimize::water}) {
    const Question question{Goal::exactly({16, 20, 0, 30}), minimize};
    const Solution full = solve(puzzle, question);
    for (const auto& [options, stop] : limits) {
      const Solution solution = solve(puzzle, question, options);
      EXPECT_EQ(solution.outcome, Outcome::stopped);
      EXPECT_EQ(solution.stop, stop);
      EXPECT_TRUE(solution.length <= (minimize == Minimize::water ? full.water : full.length));
      EXPECT_EQ(explore(puzzle, options).stop, stop);
    }
  }
}

TEST(VisitStates, ShowsEachStateOnceWithItsDepth) {
  Puzzle puzzle({8, 5, 3});
  puzzle.start = {8, 0, 0};
  puzzle.tap = false;
  std::map<Amounts, std::uint64_t> depths;
  const Stop stop = visit_states(puzzle, [&](std::span<const Amount> held, std::uint64_t depth) {
    EXPECT_TRUE(depths.try_emplace(Amounts(held.begin(), held.end()), depth).second);
  });
  EXPECT_EQ(stop, Stop::none);
  EXPECT_EQ(depths.size(), 16U);
  EXPECT_EQ((depths[{4, 4, 0}]), 7U);
}

TEST(VisitStates, TellsEqualJugsApartWhateverTheirWidth) {
  for (const Amount size : {Amount{2}, Amount{1} << 31, max_capacity}) {
    std::set<Amounts> states;
    visit_states(Puzzle({size, size, 0}), [&](std::span<const Amount> held, std::uint64_t) {
      states.emplace(held.begin(), held.end());
    });
    EXPECT_EQ(states, (std::set<Amounts>{{0, 0, 0}, {0, size, 0}, {size, 0, 0}, {size, size, 0}}));
  }
}

TEST(Ranking, NumbersTheStatesWithAJugFullOrEmptyWithoutGaps) {
  const Amounts capacities{3, 1, 4, 2};
  for (const Amounts& jugs : {capacities, Amounts{5, 3, 4}}) {
    const Ranking ranking(jugs);
    std::set<std::uint64_t> ranks;
    std::uint64_t states = 0;
    visit_states(Puzzle(jugs), [&](std::span<const Amount> held, std::uint64_t) {
      ranks.insert(ranking.rank(holding_of(held)));
      ++states;
    });
    EXPECT_EQ(ranks.size(), states);
    EXPECT_EQ(*ranks.rbegin(), states - 1);
    EXPECT_EQ(ranking.count(), states + 1);
    EXPECT_EQ(rough_boundary_size(jugs), static_cast<double>(states));
  }
}

TEST(Ranking, GivesTheSameAnswersAsTheHashTable) {
  std::mt19937_64 random(5);
  for (std::size_t round = 0; round < 60; ++round) {
    const Puzzle puzzle = random_puzzle(random, 3 + round % 2, 1, 7);
    const Reference reference(puzzle);
    ASSERT_EQ(search_layers(puzzle, Visited::ranked, {}).layers, reference.layers());
    const Goal goal = random_goal(random, puzzle);
    ASSERT_TRUE(reference.agrees({goal}, search_moves(puzzle, goal, Visited::ranked, {})));
  }
}

}  // namespace
}  // namespace fewest::jugs
