// `solve` and `check` against the reference, on small levels strewn with the rules beyond keys.
#include <gtest/gtest.h>

#include "maze/check/findings.hpp"
#include "maze/graph/solver.hpp"
#include "maze/new_rules/reference.hpp"
#include "maze/plain_search.hpp"
#include "support/mazes.hpp"
#include "support/strewn_level.hpp"

namespace fewest::maze {
namespace {

using testing::Extra;
using testing::Reference;

Level without_new_rules(Level level) {
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    const Tile tile = level.grid[cell];
    if (tile >= Tile::ice && !carries_key(tile)) level.grid[cell] = Tile::floor;
  }
  return {level.grid, level.starts, level.keys, level.teleports};
}

bool ends_in_a_win(const Reference& reference, const Route& route) {
  std::optional<Reference::Play> play = reference.start();
  for (const Move move : route) play = play ? reference.after(*play, move) : std::nullopt;
  return play && reference.wins(*play);
}

void expect_agreement(const Level& level, const Reference& reference, Reference::Answers right) {
  const Check check = check_level(level);
  ASSERT_TRUE(check.unknown.empty());
  ASSERT_EQ(check.win.outcome, right.win ? Outcome::solved : Outcome::unsolvable);
  if (!right.win) return;
  EXPECT_EQ(check.win.route.size(), right.win);
  EXPECT_TRUE(ends_in_a_win(reference, check.win.route));
  EXPECT_EQ(
      check.soft_locks.empty() ? std::nullopt : std::optional(check.soft_locks[0].route.size()),
      right.loss);
  std::optional<std::size_t> fault;
  for (const Finding& finding : findings_of(level, check, {})) {
    if (finding.severity == Severity::fault) fault = finding.route->size();
  }
  EXPECT_EQ(fault, right.fault);
  EXPECT_EQ(plain_search(level).length, right.win);
  const Rules rules(level);
  if (!graph::fits_graph(rules)) return;
  const graph::Tuning tuning{.steps_before_tuning = 0, .builder = graph::Builder::corridors};
  EXPECT_EQ(testing::fault_in(testing::solution_by_graph(level, tuning), level), "");
}

class NewRules : public ::testing::TestWithParam<std::vector<Extra>> {};

TEST_P(NewRules, GetTheShortestWinAndTheShortestLossOfTheReference) {
  constexpr unsigned rounds = 500;
  std::mt19937_64 random(GetParam().size() * 10 + static_cast<unsigned>(GetParam()[0]));
  unsigned wins = 0;
  unsigned changed = 0;
  for (unsigned round = 0; round < rounds && !HasFailure(); ++round) {
    const Level level = testing::strewn_level(GetParam(), random);
    const Reference reference(level);
    const auto right = reference.search(800);
    if (!right) continue;
    SCOPED_TRACE(testing::describe(level));
    expect_agreement(level, reference, *right);
    const Solution before = plain_search(without_new_rules(level));
    wins += right->win ? 1 : 0;
    changed += before.length != right->win.value_or(0) ? 1 : 0;
  }
  EXPECT_GT(wins, rounds / 5);
  EXPECT_GT(changed, rounds / 20);
}

INSTANTIATE_TEST_SUITE_P(Mixes, NewRules, ::testing::ValuesIn(testing::mixes_of_rules()));

}  // namespace
}  // namespace fewest::maze
