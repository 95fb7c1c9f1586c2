#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "engine/scramble.hpp"
#include "fewest/bfs.hpp"
#include "fewest/bidirectional_bfs.hpp"
#include "fewest/explore.hpp"

namespace fewest::test {
namespace {

/// Large enough for every kind of search to share its layers.
constexpr std::uint32_t size = 120'001;

const PlainSearch& plain() {
  static const PlainSearch search{Scramble{size}};
  return search;
}

/// One visitor type, so that each search is compiled once.
template <class P>
Exploration explore_with(
    const P& problem, const Options& options,
    const std::function<void(std::uint32_t, std::uint64_t)>& visit = [](auto...) {}) {
  return explore(problem, visit, options);
}

template <class Check>
void for_each_kind(const Scramble& problem, const Check& check) {
  check(problem);
  check(HashedScramble{problem});
  check(RankedScramble{problem});
  check(EnumerableScramble{{problem}});
}

TEST(Threads, BfsGivesTheTextbooksPathAndCountWithAnyNumber) {
  for (const std::uint64_t place : {size / 6 * 5, size - 1}) {
    for_each_kind({size, plain().order[place]}, [&](const auto& problem) {
      for (const unsigned threads : {1U, 2U, 5U}) {
        const auto found = bfs(problem, {.threads = threads});
        ASSERT_TRUE(problem.replays(found));
        EXPECT_EQ(found.states, place + 1);
        std::uint32_t at = 0;
        for (const auto& step : found.path)
          EXPECT_EQ(plain().parent[step.state], std::exchange(at, step.state));
      }
    });
  }
}

TEST(Threads, ExploreVisitsEachStateOnceAtItsDepth) {
  for_each_kind({size}, [&](const auto& problem) {
    for (const unsigned threads : {1U, 3U}) {
      std::vector<std::uint64_t> depths(size, unlimited);
      const auto note = [&](std::uint32_t state, std::uint64_t depth) {
        depths[state] += depth + 1;
      };
      EXPECT_EQ(explore_with(problem, {.threads = threads}, note).layers, plain().layers);
      EXPECT_TRUE(depths == plain().depth);
    }
  });
}

TEST(Threads, ShareStatesThatAreStoredFlatOrHaveTheirOwnEquality) {
  const Scramble problem{size};
  EXPECT_EQ(explore(CountedScramble{problem}, {.threads = 3}).layers, plain().layers);
  using Words = std::vector<std::uint32_t>;
  const auto successors = [&](const Words& state, auto&& emit) {
    problem.successors(state[1], [&](int /*move*/, std::uint32_t next) { emit(Words{7, next}); });
  };
  EXPECT_EQ(explore(make_problem(Words{7, 0}, successors), {.threads = 3}).layers, plain().layers);
}

TEST(Threads, BidirectionalBfsGivesOnePathWithAnyNumber) {
  const Scramble problem{1'000'000'001, 987'654'321};
  const auto alone = bidirectional_bfs(problem);
  const auto together = bidirectional_bfs(problem, {.threads = 3});
  ASSERT_GT(alone.states, 100'000U);
  ASSERT_TRUE(problem.replays(together));
  EXPECT_EQ(together.states, alone.states);
  EXPECT_TRUE(
      std::equal(alone.path.begin(), alone.path.end(), together.path.begin(), together.path.end(),
                 [](const auto& one, const auto& other) { return one.move == other.move; }));
}

TEST(Threads, LimitsAndCancellationHoldInASharedLayer) {
  for_each_kind({size}, [&](const auto& problem) {
    const Exploration limited = explore_with(problem, {.max_states = size / 6 * 5, .threads = 3});
    EXPECT_EQ(limited.stop, Stop::states);
    EXPECT_EQ(limited.layers, explore_with(problem, {.max_states = size / 6 * 5}).layers);

    const auto is_early = [](const Progress& progress) { return progress.states < size / 6 * 5; };
    EXPECT_EQ(explore_with(problem, {.threads = 3, .on_progress = is_early}).stop, Stop::cancelled);
  });
}

TEST(Threads, MemoryThatIsRefusedToAnyThreadStopsAll) {
  for_each_kind({size}, [&](const auto& problem) {
    Exploration found{.stop = Stop::bytes};
    for (std::uint64_t bytes = 25'000; found.stop == Stop::bytes; bytes += bytes / 2) {
      found = explore_with(problem, {.max_bytes = bytes, .threads = 3});
      EXPECT_TRUE(std::equal(found.layers.begin(), found.layers.end(), plain().layers.begin()));
    }
    EXPECT_EQ(found.layers, plain().layers);
  });
}

TEST(Threads, AnExceptionOnAHelperReachesTheCaller) {
  const std::thread::id caller = std::this_thread::get_id();
  const std::uint64_t widest = plain().depth[plain().order[size / 6 * 5]];
  for_each_kind({size}, [&](const auto& problem) {
    std::atomic<bool> thrown = false;
    const auto visit = [&](std::uint32_t /*state*/, std::uint64_t depth) {
      if (std::this_thread::get_id() != caller) {
        thrown = true;
        thrown.notify_one();
        throw std::runtime_error("from a helper");
      }
      // This layer is shared, so while the caller waits, the helper takes a part of it.
      if (depth == widest) thrown.wait(false);
    };
    EXPECT_THROW(explore_with(problem, {.threads = 2}, visit), std::runtime_error);
  });
}

}  // namespace
}  // namespace fewest::test
