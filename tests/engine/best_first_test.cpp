#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "engine/graphs.hpp"
#include "fewest/astar.hpp"
#include "fewest/dijkstra.hpp"

namespace fewest::test {
namespace {

struct GuidedGraph : GraphProblem {
  /// `unlimited` for a dead end.
  Distances estimates;
  mutable std::vector<int> times_asked = std::vector<int>(graph.size);

  std::optional<std::uint64_t> heuristic(Node node) const {
    ++times_asked[node];
    return estimates[node] == unlimited ? std::nullopt : std::optional(estimates[node]);
  }
};

struct GraphWithCostMember : GraphProblem {
  void successors(Node node, auto&& emit) const {
    GraphProblem::successors(node,
                             [&](Move edge, Node to, std::uint64_t /*cost*/) { emit(edge, to); });
  }

  std::uint64_t cost(Node /*node*/, Move edge) const { return graph.edges[edge].cost; }
};

TEST(Dijkstra, AgreesWithBellmanFordWhereverTheCostsComeFrom) {
  for_random_graphs(4000, [](const Graph& graph) {
    const auto found = dijkstra(GraphProblem{graph});
    expect_shortest(graph, found, true);
    expect_shortest(graph, dijkstra(GraphWithCostMember{{graph}}), true);
    const auto bare = dijkstra(GraphProblem{graph}, {.keep_path = false});
    EXPECT_TRUE(bare.cost == found.cost && bare.length == found.length && bare.path.empty());
  });
}

TEST(AStar, AgreesWithBellmanFordUnderInconsistentEstimatesAndAsksForEachOnce) {
  std::mt19937_64 random(1);
  for_random_graphs(8000, [&](const Graph& graph) {
    GuidedGraph problem{{graph}, bellman_ford(graph, true, true)};
    for (std::uint64_t& estimate : problem.estimates) {
      if (random() % 2 == 0) continue;
      estimate = random() % 2 == 0 ? 0 : random() % (std::min(estimate, unlimited / 4) + 1);
    }
    expect_shortest(graph, astar(problem), true);
    for (const int times : problem.times_asked) EXPECT_LE(times, 1);
  });
}

TEST(AStar, TheLowerBoundAtALimitIsProved) {
  for_random_graphs(2000, [](const Graph& graph) {
    const GuidedGraph problem{{graph}, bellman_ford(graph, true, true)};
    const auto found = astar(problem, {.max_states = 5});
    if (found.outcome != Outcome::stopped) return expect_shortest(graph, found, true);
    EXPECT_LE(found.lower_bound, least_to_goal(graph, true));
  });
}

/// Every monotone walk to the far corner is a shortest one.
struct OpenField {
  using State = std::pair<unsigned, unsigned>;
  using Move = char;

  static State start() { return {0, 0}; }
  static bool is_goal(State at) { return at == State{500, 500}; }
  static unsigned heuristic(State at) { return 1000 - at.first - at.second; }

  static void successors(State at, auto&& emit) {
    if (at.first < 500) emit('D', {at.first + 1, at.second});
    if (at.second < 500) emit('R', {at.first, at.second + 1});
  }
};

TEST(AStar, TiesGoToTheDeeperState) {
  const auto found = astar(OpenField{});
  EXPECT_EQ(found.cost, 1000U);
  EXPECT_LE(found.states, 2001U);
}

constexpr std::uint64_t half = std::uint64_t{1} << 63;

TEST(Overflow, IsReportedWhereTheAnswerDependsOnIt) {
  const Graph graph{3, {{0, 1, half}, {1, 2, half}}, {0}, {2}};
  for (const auto& found :
       {dijkstra(GraphProblem{graph}), astar(GuidedGraph{{graph}, {0, half, 0}})}) {
    EXPECT_EQ(found.outcome, Outcome::stopped);
    EXPECT_EQ(found.stop, Stop::overflow);
  }
}

TEST(Overflow, IsNoObstacleWhereAnotherWayFits) {
  Graph graph{4, {{0, 1, half}, {1, 2, half}, {1, 2, half - 2}, {2, 0, half}}, {0}, {2}};
  EXPECT_EQ(dijkstra(GraphProblem{graph}).cost, unlimited - 1);
  graph.goals = {3};
  EXPECT_EQ(dijkstra(GraphProblem{graph}).outcome, Outcome::unsolvable);
}

}  // namespace
}  // namespace fewest::test
