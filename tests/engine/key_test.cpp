// States that are the same though they differ: by `key`, or by an == that the engine must learn.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/graphs.hpp"
#include "fewest/fewest.hpp"

namespace fewest::test {
namespace {

/// A node, and the history of the way to it.
struct Visit {
  int steps;
  Node node;
  std::vector<std::size_t> edges;
};

struct VisitsByKey {
  using State = Visit;

  GraphProblem plain;

  static Node key(const Visit& visit) { return visit.node; }
  void starts(auto&& emit) const {
    plain.starts([&](Node node) { emit({0, node, {}}); });
  }
  void goals(auto&& emit) const {
    plain.goals([&](Node node) { emit({-1, node, {}}); });
  }
  bool is_goal(const Visit& visit) const { return plain.is_goal(visit.node); }
  static int heuristic(const Visit& /*visit*/) { return 0; }

  void successors(const Visit& visit, auto&& emit) const {
    plain.successors(visit.node, [&](std::size_t edge, Node to, std::uint64_t cost) {
      Visit next{visit.steps + 1, to, visit.edges};
      next.edges.push_back(edge);
      emit(next, cost);
    });
  }

  void predecessors(const Visit& visit, auto&& emit) const {
    plain.predecessors(visit.node, [&](std::size_t /*edge*/, Node from) { emit({-1, from, {}}); });
  }
};

TEST(Key, AloneTellsStatesApartInEverySearch) {
  for_random_graphs(300, [](const Graph& graph) {
    const GraphProblem plain{graph};
    const VisitsByKey keyed{plain};
    EXPECT_EQ(explore(keyed).layers, layer_sizes(graph));
    EXPECT_EQ(bidirectional_bfs(keyed).length, bfs(plain).length);
    EXPECT_EQ(count_shortest_paths(keyed).count, count_shortest_paths(plain).count);
    const auto cheapest = astar(keyed);
    EXPECT_EQ(cheapest.cost, dijkstra(plain).cost);
    std::uint64_t cost = 0;
    for (const std::size_t edge : cheapest.goal.value_or(Visit{}).edges)
      cost += graph.edges[edge].cost;
    EXPECT_EQ(cost, cheapest.cost);
  });
}

struct Timed {
  int place, time;
};

/// A ring of 30 places, on which one may also wait, until the time is up.
template <class State>
auto ring_until(int end) {
  return make_problem(
      State{},
      [end](State now, auto&& emit) {
        if (now.time == end) return;
        emit({now.place, now.time + 1}), emit({(now.place + 1) % 30, now.time + 1});
      },
      [](State /*now*/) { return false; });
}

TEST(Key, MayBeGivenToClosures) {
  const auto by_value = [](Timed now) { return std::pair(now.place, now.time % 600); };
  EXPECT_EQ(explore(ring_until<Timed>(2000).with_key(by_value)).states, 18000U);
  const auto by_reference = [](const Timed& now) { return std::tie(now.place); };
  EXPECT_EQ(bfs(ring_until<Timed>(2000).with_key(by_reference)).states, 30U);
}

template <class Search>
void expect_asks_for_key(const Search& search) {
  try {
    search();
    ADD_FAILURE() << "nothing was thrown";
  } catch (const std::logic_error& error) {
    EXPECT_NE(std::string(error.what()).find("key(state)"), std::string::npos);
  }
}

TEST(OwnEquality, ThatNoHashOfFieldsFitsAsksForAKey) {
  struct Periodic {
    int place, time;
    bool operator==(const Periodic& other) const {
      return place == other.place && time % 600 == other.time % 600;
    }
  };
  expect_asks_for_key([] { explore(ring_until<Periodic>(601)); });
  expect_asks_for_key([] { distances(ring_until<Periodic>(700)); });
  expect_asks_for_key([] { bfs(ring_until<Periodic>(-1), {.max_states = 1'000'000}); });
  struct Saturating {
    int place, time;
    bool operator==(const Saturating& other) const {
      return place == other.place && std::min(time, 100) == std::min(other.time, 100);
    }
  };
  expect_asks_for_key([] { dead_ends(ring_until<Saturating>(102)); });
}

struct Shared {
  int row, column;
  std::shared_ptr<int> note;
  bool operator==(const Shared& other) const { return row == other.row && column == other.column; }
  Shared to(int next_row, int next_column) const {
    return {next_row, next_column, std::make_shared<int>(row)};
  }
};

struct Twice {
  std::optional<int> steps;
  std::string path;
  int row, column;
  bool operator==(const Twice& other) const { return row == other.row && column == other.column; }
  Twice to(int next_row, int next_column) const {
    return {steps.value_or(0) + 1, path + '.', next_row, next_column};
  }
};

struct Constructed {
  explicit Constructed(int first = 0, int second = 0, int made = 0)
      : steps(made), row(first), column(second) {}
  bool operator==(const Constructed& other) const {
    return row == other.row && column == other.column;
  }
  Constructed to(int next_row, int next_column) const {
    return Constructed(next_row, next_column, steps + 1);
  }

  int steps, row, column;
};

/// A torus, crossed downwards and to the right.
template <class State>
auto torus(int rows, int columns) {
  return make_problem(
      State{},
      [=](const State& at, auto&& emit) {
        emit(at.to((at.row + 1) % rows, at.column));
        if (columns > 1) emit(at.to(at.row, (at.column + 1) % columns));
      },
      [](const State& /*at*/) { return false; }, [](const State& /*at*/) { return 0; });
}

TEST(OwnEquality, MayIgnoreFieldsOfAnyType) {
  EXPECT_EQ(explore(torus<Shared>(50, 50)).states, 2500U);
  EXPECT_EQ(explore(torus<Twice>(50, 50)).states, 2500U);
  EXPECT_EQ(dijkstra(torus<Constructed>(50, 50)).states, 2500U);
  EXPECT_EQ(ida_star(torus<Constructed>(4, 4)).outcome, Outcome::unsolvable);
}

TEST(OwnEquality, MayIgnoreAFieldThatLongChangesInStepWithAnother) {
  EXPECT_EQ(explore(torus<Constructed>(20000, 1)).states, 20000U);
  EXPECT_EQ(distances(torus<Shared>(20000, 1)).states(), 20000U);
}

/// It notes the comparisons that are made of it.
struct Watched {
  static inline std::uint64_t comparisons = 0;
  static inline bool reads_distance = true;

  bool operator==(const Watched& other) const {
    EXPECT_TRUE(seal == 7 * distance + 1 && other.seal == 7 * other.distance + 1);
    ++comparisons;
    return mode == other.mode && (mode != 2 || !reads_distance || distance == other.distance);
  }

  int mode, distance, seal;
};

TEST(OwnEquality, SeesOnlyRealStatesAndFewOfThemAndIsLearnedAnewByEachSearch) {
  const auto problem = make_problem(Watched{0, 0, 1}, [](Watched at, auto&& emit) {
    if (at.mode < 2) emit({at.mode + 1, 0, 1});
    if (at.mode == 2 && at.distance < 5000) emit({2, at.distance + 1, at.seal + 7});
  });
  Watched::reads_distance = false;
  EXPECT_EQ(explore(problem).states, 3U);
  Watched::reads_distance = true;
  EXPECT_EQ(explore(problem).states, 5003U);
  EXPECT_LT(Watched::comparisons, 20 * 5003U);
}

TEST(CheaperWay, ReplacesTheStateThatWasFoundFirst) {
  struct Room {
    int number, time;
    bool operator==(const Room& other) const { return number == other.number; }
  };
  const auto timetable = [](Room at, auto&& emit) {
    const int departure = at.number == 2 ? std::max(at.time, 8) : at.time;
    if (at.number == 0) emit({2, 10}, 10);
    emit({at.number + 1, departure + 1}, departure + 1 - at.time);
  };
  const auto is_last = [](Room at) { return at.number == 3; };
  EXPECT_EQ(dijkstra(Room{}, timetable, is_last).cost, 9U);
  const auto unless_late = [](Room at) { return at.time > 9 ? std::nullopt : std::optional(0); };
  const auto found = astar(Room{}, timetable, is_last, unless_late);
  EXPECT_TRUE(found.cost == 9 && found.goal->time == 9);
}

TEST(Successor, ThatDoesNotFitIsRefusedWithAMoveOrWithinAPair) {
  const auto never = [](auto /*state*/) { return false; };
  const auto tenfold = [](long long number, auto&& emit) { emit('*', number * 10); };
  EXPECT_THROW(bfs<char>(1, tenfold, never), std::out_of_range);
  const auto in_pair = [](std::pair<long long, int> at, auto&& emit) {
    emit(std::pair(at.first * 10, 0));
  };
  EXPECT_THROW(bfs(std::pair(1, 0), in_pair, never), std::out_of_range);
}

/// Counts the states that are expanded, each of which has 5,000 moves.
struct Wide {
  using State = int;

  mutable int expanded = 0;

  static int start() { return 0; }
  static bool is_goal(int /*state*/) { return false; }
  static int heuristic(int /*state*/) { return 0; }
  void successors(int /*state*/, auto&& emit) const {
    ++expanded;
    for (int next = 0; next < 5000; ++next) emit(next);
  }
};

struct RankedWide : Wide {
  static int rank_count() { return 5000; }
  static int rank(int state) { return state; }
  static int unrank(std::uint64_t rank) { return static_cast<int>(rank); }
};

TEST(ThousandsOfMoves, HaveTheLimitsLookedAtAfterEachState) {
  const auto check = [](auto problem, const auto& search) {
    const Options options{.on_progress = [&](const Progress&) { return problem.expanded < 3; }};
    EXPECT_EQ(search(problem, options).stop, Stop::cancelled);
    EXPECT_LE(problem.expanded, 4);
  };
  check(Wide{}, [](auto&... given) { return bfs(given...); });
  check(Wide{}, [](auto&... given) { return astar(given...); });
  check(Wide{}, [](auto&... given) { return ida_star(given...); });
  check(Wide{}, [](auto&... given) { return count_shortest_paths(given...); });
  check(Wide{}, [](auto&... given) { return dead_ends(given...); });
  check(RankedWide{}, [](auto&... given) { return dijkstra(given...); });
  check(RankedWide{}, [](auto&... given) { return explore(given...); });
}

}  // namespace
}  // namespace fewest::test
