#include "search/informed.hpp"

#include <gtest/gtest.h>

#include "search/random_space.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::search {
namespace {

using testing::RandomSpace;

Space::Features features_of(std::uint64_t bits) {
  return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
}

TEST(Informed, FindsTheFewestMovesWithAnyFeatures) {
  int unsolvable = 0;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    const RandomSpace space(seed < 8 ? 9000 : 60, seed < 8 ? 200 : 6, features_of(seed), seed);
    const auto found = space.solve();
    if (space.rest[0] == RandomSpace::dead) {
      EXPECT_EQ(found.outcome, Outcome::unsolvable) << seed;
      ++unsolvable;
      continue;
    }
    ASSERT_EQ(found.outcome, Outcome::solved) << seed;
    EXPECT_EQ(found.length, space.rest[0]) << seed;
    ASSERT_EQ(found.route.size(), space.rest[0]) << seed;
    EXPECT_EQ(found.route.back() + 1, space.arcs.size()) << seed;
    EXPECT_EQ(space.solve({.keep_path = false}).length, space.rest[0]) << seed;
  }
  EXPECT_GT(unsolvable, 10);
}

TEST(Informed, HasAWinAndABoundToShowWhenItIsStopped) {
  const RandomSpace space(60'000, 2000, {.has_guess = true}, 1);
  const auto found = space.solve({.max_states = 20'000});
  ASSERT_EQ(found.outcome, Outcome::stopped);
  EXPECT_GT(found.length, 0U);
  EXPECT_LE(found.length, space.rest[0]);
  ASSERT_GE(found.best_route.size(), space.rest[0]);
  EXPECT_EQ(found.best_route.back() + 1, space.arcs.size());
}

/// Sixteen lamps, each with its own switch, and a corridor with the goal at its end. The guess is
/// flat.
class LampsAndCorridor final : public Space {
 public:
  static constexpr std::uint64_t steps = 30;

  explicit LampsAndCorridor(bool needs_novelty) : needs_novelty_(needs_novelty) {}

  Features features() const override {
    return {.has_guess = true, .needs_novelty = needs_novelty_};
  }
  State start() const override { return {0, 0, 0}; }
  bool is_goal(const State& state) const override { return state[2] == steps; }
  void successors(const State& state, const Emit& emit) const override {
    for (Label lamp = 0; lamp < 16; ++lamp) {
      State next = state;
      next[lamp / 8] ^= std::uint64_t{1} << lamp % 8 * 8;
      emit(lamp, next, 1);
    }
    emit(16, {state[0], state[1], state[2] + 1}, 1);
  }

 private:
  bool needs_novelty_;
};

TEST(Informed, NoveltyFindsAWinWhereTheGuessIsFlat) {
  const auto best_route = [](const Space& space) {
    const auto route_of = [](const Path& path) { return std::vector<Label>(path.size()); };
    const auto settle = [&](auto& incumbent, Budget& budget) {
      finish(*informed_solver(space, route_of, incumbent, budget));
    };
    return solve_within<Label>({.max_states = 20'000}, settle).best_route;
  };
  EXPECT_TRUE(best_route(LampsAndCorridor(false)).empty());
  EXPECT_GE(best_route(LampsAndCorridor(true)).size(), LampsAndCorridor::steps);
}

/// By breadth-first search over the true fates. 0 if there is no loss.
std::size_t moves_to_lose(const RandomSpace& space, const CountsAsLoss& counts) {
  std::vector<std::size_t> depths(space.arcs.size());
  std::vector<std::uint32_t> queue{0};
  for (std::size_t next = 0; next < queue.size() && space.rest[0] != RandomSpace::dead; ++next) {
    const std::uint32_t from = queue[next];
    Label move = 0;
    for (const auto arc : space.arcs[from]) {
      const bool is_counted = counts({from}, move++);
      if (space.rest[arc.to] == RandomSpace::dead) {
        if (is_counted) return depths[from] + 1;
      } else if (arc.to != 0 && depths[arc.to] == 0) {
        depths[arc.to] = depths[from] + 1;
        queue.push_back(arc.to);
      }
    }
  }
  return 0;
}

TEST(ShortestLoss, AgreesWithTheTrueFates) {
  int losses = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const RandomSpace space(seed < 8 ? 3000 : 50, 8, features_of(2 * seed), seed);
    const CountsAsLoss counts = [&](const State& live, Label move) {
      return (live[0] + move) % (1 + seed % 23) == 0;
    };
    Budget budget(Options{});
    const Path path = shortest_loss(space, counts, budget).value_or(Path());
    ASSERT_EQ(path.size(), moves_to_lose(space, counts)) << seed;
    if (path.empty()) continue;
    ++losses;
    const std::vector<std::uint32_t> route = space.route_of(path);
    ASSERT_EQ(route.size(), path.size()) << seed;
    const std::uint32_t live = route.size() == 1 ? 0 : route[route.size() - 2];
    EXPECT_NE(space.rest[live], RandomSpace::dead) << seed;
    EXPECT_EQ(space.rest[route.back()], RandomSpace::dead) << seed;
    EXPECT_TRUE(counts({live}, path.back().move)) << seed;
  }
  EXPECT_GT(losses, 50);
}

}  // namespace
}  // namespace fewest::search
