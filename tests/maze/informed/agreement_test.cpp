// Each bound and cut of the general search against a list of all states, on small levels with every
// mix of rules.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "maze/informed/solver.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"
#include "support/mazes.hpp"
#include "support/strewn_level.hpp"

namespace fewest::maze::informed {
namespace {

using testing::Extra;

constexpr std::size_t max_states = 600;

/// The fewest moves from each state that a play can come to. Empty if they are too many.
std::map<Rules::State, Distance> true_distances(const Rules& rules) {
  std::map<Rules::State, Distance> distances{{rules.start(), infinity}};
  std::multimap<Rules::State, Rules::State> predecessors;
  std::vector<Rules::State> live;
  for (std::vector<Rules::State> waiting{rules.start()}; !waiting.empty();) {
    if (distances.size() > max_states) return {};
    const Rules::State state = waiting.back();
    waiting.pop_back();
    if (rules.is_goal(state)) {
      distances[state] = 0;
      live.push_back(state);
      continue;
    }
    rules.successors(state, [&](Move /*move*/, const Rules::State& next) {
      predecessors.emplace(next, state);
      if (distances.emplace(next, infinity).second) waiting.push_back(next);
    });
  }
  for (std::size_t index = 0; index < live.size(); ++index) {
    const Distance further = distances[live[index]] + 1;
    for (auto [arc, end] = predecessors.equal_range(live[index]); arc != end; ++arc) {
      if (distances[arc->second] != infinity) continue;
      distances[arc->second] = further;
      live.push_back(arc->second);
    }
  }
  return distances;
}

struct Counts {
  unsigned live = 0, exact = 0, found_dead = 0, settled_by_relaxing = 0;
};

void expect_true_bounds(const Rules& rules, const std::map<Rules::State, Distance>& distances,
                        Counts& counts) {
  Budget budget(Options{});
  const Heuristic heuristic(rules, budget);
  for (const auto& [state, distance] : distances) {
    const Distance bound = std::min(heuristic.from(state), infinity);
    ASSERT_LE(bound, distance);
    counts.live += distance == infinity ? 0 : 1;
    (distance == infinity ? counts.found_dead : counts.exact) += bound == distance ? 1 : 0;
  }
}

void expect_true_wins(const Level& level, Distance fewest_moves, Counts& counts) {
  const auto expect_right = [&](const Solution& found) {
    ASSERT_EQ(found.outcome, fewest_moves == infinity ? Outcome::unsolvable : Outcome::solved);
    if (fewest_moves == infinity) return;
    const Replay played = replay(level, found.route);
    EXPECT_TRUE(played.legal && played.wins);
    EXPECT_EQ(played.length, fewest_moves);
  };
  const Rules rules(level);
  for (const Moves moves : {Moves::single, Moves::macro}) {
    if (moves == Moves::macro && level.starts.size() != 1) continue;
    expect_right(testing::solution_by([&](Incumbent& incumbent, Budget& budget) {
                   return win_solver(rules, moves, incumbent, budget);
                 }).value());
  }
  Budget budget(Options{});
  Incumbent incumbent;
  const auto solver = relaxing_solver(rules, maze::win_solver, incumbent, budget);
  if (solver && search::finish(*solver) == search::Status::settled) {
    expect_right(incumbent.settled(true));
    ++counts.settled_by_relaxing;
  }
  EXPECT_LE(incumbent.lower_bound(), fewest_moves);
  EXPECT_GE(incumbent.upper_bound(), fewest_moves);
}

class AnyRules : public ::testing::TestWithParam<std::vector<Extra>> {};

TEST_P(AnyRules, HaveTrueBoundsInEveryStateAndTheFewestMoves) {
  constexpr unsigned rounds = 100;
  std::mt19937_64 random(GetParam().size() * 100 + static_cast<unsigned>(GetParam()[0]));
  Counts counts;
  for (unsigned round = 0; round < rounds && !HasFailure(); ++round) {
    const Level level = testing::strewn_level(GetParam(), random);
    const Rules rules(level);
    const std::map<Rules::State, Distance> distances = true_distances(rules);
    if (distances.empty()) continue;
    SCOPED_TRACE(testing::describe(level));
    expect_true_bounds(rules, distances, counts);
    expect_true_wins(level, distances.at(rules.start()), counts);
  }
  EXPECT_GT(counts.exact, counts.live / 4);
  EXPECT_GT(counts.found_dead, 0U);
  const auto has = [](Extra extra) {
    return std::count(GetParam().begin(), GetParam().end(), extra) != 0;
  };
  if (!has(Extra::ice) && (has(Extra::crate) || has(Extra::crumble) || has(Extra::toggle))) {
    EXPECT_GT(counts.settled_by_relaxing, 0U);
  }
}

INSTANTIATE_TEST_SUITE_P(Mixes, AnyRules, ::testing::ValuesIn(testing::mixes_of_rules()));

using enum Extra;

// These leave room for the bound of the plates, and for obstacles to be put back.
INSTANTIATE_TEST_SUITE_P(FewRules, AnyRules,
                         ::testing::Values(std::vector{crate}, std::vector{crumble, goal},
                                           std::vector{plate, crate, gate},
                                           std::vector{hole, plate, crate, goal, layer},
                                           std::vector{toggle, drop, crumble, gate, goal, ice}));

}  // namespace
}  // namespace fewest::maze::informed
