#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "engine/scramble.hpp"
#include "fewest/fewest.hpp"

namespace fewest::test {
namespace {

using Search = std::function<Summary(const Options&)>;

class Limits : public testing::Test {
 protected:
  static constexpr std::uint32_t size = 12'001;
  const PlainSearch plain_{Scramble{size}};
  const Scramble problem_{size, plain_.order.back()};
  const std::uint64_t length_ = plain_.layers.size() - 1;

  /// An exploration as the search for the last state of all.
  Summary summarise(const Exploration& found) const {
    EXPECT_TRUE(std::equal(found.layers.begin(), found.layers.end(), plain_.layers.begin()));
    return {found.complete() ? Outcome::solved : Outcome::stopped,
            found.stop,
            found.depth(),
            found.depth(),
            found.depth(),
            found.states};
  }

  Summary replayed(const ResultOf<Scramble>& found) const {
    EXPECT_TRUE(found.solved() ? problem_.replays(found) : found.path.empty() && !found.goal);
    return found;
  }

  void for_each_search(const std::function<void(const Search&)>& check) const {
    const RankedScramble ranked{problem_};
    const auto go_on = [](const auto&... /*path*/) { return true; };
    const std::map<std::string, Search> searches{
        {"bfs", [&](auto& options) { return replayed(bfs(problem_, options)); }},
        {"ranked bfs", [&](auto& options) { return replayed(bfs(ranked, options)); }},
        {"indexed bfs",
         [&](auto& options) { return replayed(bfs(HashedScramble{problem_}, options)); }},
        {"bidirectional",
         [&](auto& options) { return replayed(bidirectional_bfs(problem_, options)); }},
        {"dijkstra", [&](auto& options) { return replayed(dijkstra(problem_, options)); }},
        {"astar", [&](auto& options) { return replayed(astar(problem_, options)); }},
        {"explore", [&](auto& options) { return summarise(explore(problem_, options)); }},
        {"two bits",
         [&](auto& options) { return summarise(explore(EnumerableScramble{ranked}, options)); }},
        {"count",
         [&](auto& options) -> Summary { return count_shortest_paths(problem_, options); }},
        {"list", [&](auto& options) { return list_shortest_paths(problem_, go_on, options); }}};
    for (const auto& [name, search] : searches) {
      SCOPED_TRACE(name);
      check(search);
    }
  }

  void expect_stopped(const Summary& found, Stop reason) const {
    EXPECT_EQ(found.outcome, Outcome::stopped);
    EXPECT_EQ(found.stop, reason);
    EXPECT_LE(found.lower_bound, length_);
  }
};

TEST_F(Limits, ASearchMayFindExactlyAsManyStatesAsItIsAllowed) {
  for_each_search([&](const Search& search) {
    const std::uint64_t needed = search({}).states;
    EXPECT_EQ(search({.max_states = needed}).length, length_);
    for (const std::uint64_t allowed : {std::uint64_t{0}, needed / 2}) {
      expect_stopped(search({.max_states = allowed}), Stop::states);
    }
    const Summary nearly = search({.max_states = needed - 1});
    expect_stopped(nearly, Stop::states);
    EXPECT_GE(nearly.lower_bound, length_ - 1);
  });
}

TEST_F(Limits, AtEveryLimitOnBytesASearchIsRightOrSaysThatItStopped) {
  for_each_search([&](const Search& search) {
    Summary found;
    for (std::uint64_t bytes = 0; !found.solved(); bytes += 32 + bytes / 16) {
      const auto is_within = [&](const Progress& progress) { return progress.bytes <= bytes; };
      found = search({.max_bytes = bytes, .on_progress = is_within});
      ASSERT_TRUE(bytes > 0 || !found.solved());
      ASSERT_LT(bytes, 2'000'000U);
      if (!found.solved()) expect_stopped(found, Stop::bytes);
    }
    EXPECT_EQ(found.length, length_);
  });
}

TEST_F(Limits, TimeAndTheCallbackStopEverySearch) {
  for_each_search([&](const Search& search) {
    expect_stopped(search({.max_seconds = 0}), Stop::time);
    expect_stopped(search({.on_progress = [](const Progress&) { return false; }}), Stop::cancelled);
  });
}

TEST_F(Limits, ProgressOnlyGrowsAndItsBoundHolds) {
  for_each_search([&](const Search& search) {
    Progress last;
    const Summary found = search({.on_progress = [&](const Progress& now) {
      EXPECT_TRUE(now.states >= last.states && now.seconds >= last.seconds);
      EXPECT_TRUE(now.lower_bound >= last.lower_bound && now.lower_bound <= length_);
      last = now;
      return true;
    }});
    EXPECT_LE(found.states, last.states + 5000);
  });
}

struct Vast : EnumerableScramble {
  static std::uint64_t rank_count() { return unlimited; }
};

TEST(Memory, ABitmapThatNoMachineHoldsIsALimitAndNotACrash) {
  const Vast problem{{{{11}}}};
  EXPECT_EQ(bfs(problem, {.max_bytes = 1 << 30}).stop, Stop::bytes);
  EXPECT_EQ(bfs(problem).stop, Stop::bytes);
  EXPECT_EQ(explore(problem).stop, Stop::bytes);
}

TEST(Memory, UnrankBringsAnExplorationUnderThreeBitsAState) {
  const Options options{.max_bytes = 100'001 * 3 / 8};
  EXPECT_EQ(explore(EnumerableScramble{{{100'001}}}, options).states, 100'001U);
  EXPECT_EQ(explore(RankedScramble{{100'001}}, options).stop, Stop::bytes);
}

TEST(Budget, LendsWhatIsLeftToAnInnerSearch) {
  Progress seen;
  const Options options{
      .max_states = 100, .max_bytes = 1000, .on_progress = [&](const Progress& now) {
        seen = now;
        return true;
      }};
  Budget outer(options);
  ASSERT_TRUE(outer.spend(40) && outer.reserve(300));
  const Options left = outer.remaining();
  Budget inner(left);
  EXPECT_TRUE(inner.reserve(700) && inner.spend(60));
  EXPECT_TRUE(seen.states == 100 && seen.bytes == 1000);
  EXPECT_FALSE(inner.reserve(1));
  EXPECT_FALSE(inner.spend(1));
  EXPECT_EQ(inner.stop(), Stop::bytes);
}

}  // namespace
}  // namespace fewest::test
