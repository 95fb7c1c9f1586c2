#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/graphs.hpp"
#include "fewest/astar.hpp"
#include "fewest/cheapest_paths.hpp"
#include "fewest/dijkstra.hpp"
#include "fewest/distances.hpp"
#include "fewest/ida_star.hpp"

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

/// Its ranks lie side by side, so that open states share a block.
struct DenselyRankedGraph : GraphProblem {
  Node rank_count() const { return graph.size; }
  static Node rank(Node node) { return node; }
};

TEST(Dijkstra, FindsTheSamePathWithRanksAsWithout) {
  for_random_graphs(6000, [](const Graph& graph) {
    const auto hashed = dijkstra(GraphProblem{graph});
    for (const auto& ranked :
         {dijkstra(DenselyRankedGraph{{graph}}), dijkstra(RankedGraph{{graph}})}) {
      expect_shortest(graph, ranked, true);
      EXPECT_EQ(ranked.states, hashed.states);
      EXPECT_EQ(walk_of(ranked.start.value_or(0), ranked.path),
                walk_of(hashed.start.value_or(0), hashed.path));
    }
  });
}

/// The parts are the digits of one number, which the plain search adds up whole.
struct GraphOfTwoParts : GraphProblem {
  using Cost = std::pair<std::uint64_t, int>;

  void successors(Node node, auto&& emit) const {
    GraphProblem::successors(node, [&](Move edge, Node to, std::uint64_t cost) {
      emit(edge, to, std::pair(cost / 1000, cost % 1000));
    });
  }
};

TEST(Dijkstra, BreaksTiesByTheSecondPartOfACost) {
  for_random_graphs(2000, [](Graph graph) {
    for (Graph::Edge& edge : graph.edges) edge.cost = edge.cost % 2 * 1000 + 1 + edge.cost / 2 % 3;
    auto found = dijkstra(GraphOfTwoParts{{graph}});
    EXPECT_EQ(found.cost, found.costs.first);
    found.cost = found.lower_bound = found.costs.first * 1000 + found.costs.second;
    expect_shortest(graph, found, true);
    EXPECT_EQ(count_cheapest_paths(GraphOfTwoParts{{graph}}).count,
              count_cheapest_paths(GraphProblem{graph}).count);
  });
}

TEST(Dijkstra, StopsWhereTheSecondPartOfTheAnswerOverflows) {
  struct Narrow : GraphOfTwoParts {
    using Cost = std::pair<std::uint64_t, std::uint8_t>;
  };
  const Graph graph{3, {{0, 1, 200}, {1, 2, 200}, {0, 2, 1000}}, {0}, {2}};
  EXPECT_EQ(dijkstra(Narrow{{{graph}}}).stop, Stop::overflow);
}

TEST(Dijkstra, HashesWhereTheRanksAreTooManyToHold) {
  struct Sparse : DenselyRankedGraph {
    static std::uint64_t rank_count() { return unlimited; }
  };
  const Graph graph{2, {{0, 1, 7}}, {0}, {1}};
  EXPECT_EQ(dijkstra(Sparse{{{graph}}}).cost, 7U);
}

TEST(Distances, AreBellmanFordsWithAPathToEachStateAndNoneBeyondALimit) {
  for_random_graphs(1500, [](const Graph& graph) {
    const Distances plain = bellman_ford(graph, true);
    const std::uint64_t bound = plain[0] == unlimited ? 2 : plain[0];
    const auto all = distances(GraphProblem{graph});
    const auto bounded = distances(GraphProblem{graph}, {.max_cost = bound});
    const auto cut = distances(GraphProblem{graph}, {.max_states = 6});
    ASSERT_TRUE(all.complete());
    for (Node node = 0; node < graph.size; ++node) {
      EXPECT_EQ(all.cost(node).value_or(unlimited), plain[node]);
      EXPECT_EQ(bounded.cost(node), plain[node] <= bound ? all.cost(node) : std::nullopt);
      EXPECT_TRUE(cut.cost(node) == all.cost(node) || (!cut.complete() && !cut.cost(node)));
      EXPECT_EQ(cut.path_to(node).outcome == Outcome::stopped, !cut.complete() && !cut.cost(node));
      Graph to_node = graph;
      to_node.goals = {node};
      expect_shortest(to_node, all.path_to(node), true);
    }
    Distances visited(graph.size, unlimited);
    std::uint64_t visits = 0;
    all.for_each([&](Node node, std::uint64_t cost) { visited[node] = cost, ++visits; });
    EXPECT_EQ(visited, plain);
    EXPECT_EQ(all.states(), visits);
  });
}

GuidedGraph with_inconsistent_estimates(const Graph& graph, std::mt19937_64& random) {
  GuidedGraph problem{{graph}, bellman_ford(graph, true, true)};
  for (std::uint64_t& estimate : problem.estimates) {
    if (random() % 2 == 0) continue;
    estimate = random() % 2 == 0 ? 0 : random() % (std::min(estimate, unlimited / 4) + 1);
  }
  return problem;
}

TEST(IdaStar, AgreesWithBellmanFordAndEndsDespiteCycles) {
  std::mt19937_64 random(2);
  for_random_graphs(6000, [&](const Graph& graph) {
    expect_shortest(graph, ida_star(with_inconsistent_estimates(graph, random)), true);
  });
}

TEST(IdaStar, IsRightWhenAllStatesShareTwoSlotsOfItsTable) {
  struct Colliding : GuidedGraph {
    static std::size_t hash(Node node) { return node % 2; }
  };
  std::mt19937_64 random(3);
  for_random_graphs(4000, [&](const Graph& graph) {
    if (graph.size > 10) return;
    expect_shortest(graph, ida_star(Colliding{with_inconsistent_estimates(graph, random)}), true);
  });
}

TEST(Heuristic, ThatThePathDisprovesIsRefused) {
  const Graph graph{3, {{0, 2, 16}, {0, 1, 2}, {1, 2, 2}}, {0}, {2}};
  for (const Distances& estimates : {Distances{30, 30, 0}, Distances{0, 0, 1}}) {
    EXPECT_THROW(astar(GuidedGraph{{graph}, estimates}), std::logic_error);
    EXPECT_THROW(ida_star(GuidedGraph{{graph}, estimates}), std::logic_error);
  }
}

TEST(AStar, AgreesWithBellmanFordUnderInconsistentEstimatesAndAsksForEachOnce) {
  std::mt19937_64 random(1);
  for_random_graphs(8000, [&](const Graph& graph) {
    const GuidedGraph problem = with_inconsistent_estimates(graph, random);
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
       {dijkstra(GraphProblem{graph}), dijkstra(RankedGraph{{graph}}),
        astar(GuidedGraph{{graph}, {0, half, 0}}), ida_star(GuidedGraph{{graph}, {0, half, 0}})}) {
    EXPECT_EQ(found.outcome, Outcome::stopped);
    EXPECT_EQ(found.stop, Stop::overflow);
  }
}

TEST(Overflow, IsNoObstacleWhereAnotherWayFits) {
  Graph graph{4, {{0, 1, half}, {1, 2, half}, {1, 2, half - 2}, {2, 0, half}}, {0}, {2}};
  EXPECT_EQ(dijkstra(GraphProblem{graph}).cost, unlimited - 1);
  EXPECT_EQ(dijkstra(RankedGraph{{graph}}).cost, unlimited - 1);
  graph.goals = {3};
  EXPECT_EQ(dijkstra(RankedGraph{{graph}}).outcome, Outcome::unsolvable);
  EXPECT_EQ(dijkstra(GraphProblem{graph}).outcome, Outcome::unsolvable);
}

}  // namespace
}  // namespace fewest::test
