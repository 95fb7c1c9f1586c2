// The searches as objects: in slices, under a shared budget, and with a bound.
#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <stdexcept>
#include <vector>

#include "engine/graphs.hpp"
#include "fewest/astar.hpp"
#include "fewest/bfs.hpp"
#include "fewest/dijkstra.hpp"
#include "fewest/greedy.hpp"
#include "fewest/state_numbers.hpp"

namespace fewest::test {
namespace {

/// Its estimates never overestimate, and are far from consistent.
struct EstimatedGraph : GraphProblem {
  Distances rest = bellman_ford(graph, true, true);

  std::optional<std::uint64_t> heuristic(Node node) const {
    if (rest[node] == unlimited) return node % 2 == 0 ? std::nullopt : std::optional(node);
    return rest[node] / (1 + node % 3);
  }
};

template <class Answer>
auto all_of(const Answer& found) {
  return std::tuple(found.stop, found.length, found.lower_bound, found.states, found.goal,
                    walk_of(found.start.value_or(0), found.path));
}

template <class Search>
void expect_same_in_slices(Search sliced, Search whole, std::uint64_t least) {
  std::mt19937_64 random(least);
  for (std::uint64_t before = 0, allowed = 0; !sliced.done(); before = sliced.lower_bound()) {
    const std::uint64_t slice = random() % 4;
    allowed += slice;
    if (!sliced.advance(slice)) {
      ASSERT_EQ(sliced.steps(), allowed);
      ASSERT_EQ(sliced.result().stop, Stop::none);
    }
    ASSERT_TRUE(before <= sliced.lower_bound() && sliced.lower_bound() <= least);
  }
  EXPECT_EQ(all_of(sliced.result()), all_of(std::move(whole).finish()));
}

TEST(Search, GivesTheSameResultInRandomSlicesAsWhole) {
  for_random_graphs(1500, [](const Graph& graph) {
    const EstimatedGraph guided{{graph}};
    const RankedGraph ranked{{graph}};
    const Options limits{.max_states = graph.edges.size() % 3 == 0 ? 9 : unlimited};
    const auto check = [&](bool weighted, const auto& make) {
      expect_same_in_slices(make(), make(), least_to_goal(graph, weighted));
    };
    check(false, [&] { return BreadthFirstSearch(guided, limits); });
    check(false, [&] { return BreadthFirstSearch(ranked, limits); });
    check(true, [&] { return DijkstraSearch(guided, limits); });
    check(true, [&] { return DijkstraSearch(ranked, limits); });
    check(true, [&] { return AStarSearch(guided, limits); });
    check(true, [&] { return GreedySearch(guided, limits); });
    check(true, [&] { return WeightedSearch(guided, 1.5, limits); });
  });
}

TEST(Search, SeeksOnlyWhatIsCheaperThanABoundGivenOnTheWay) {
  for_random_graphs(1500, [](const Graph& graph) {
    const auto check = [&](bool weighted, const auto& make) {
      const std::uint64_t least = least_to_goal(graph, weighted);
      if (least == unlimited) return;
      for (const std::uint64_t known : {least, least + 1}) {
        auto search = make();
        if (search.advance(graph.size % 3)) return;
        search.set_upper_bound(known);
        search.advance(unlimited);
        EXPECT_EQ(search.result().goal.has_value(), known > least);
        EXPECT_EQ(search.result().stop, known > least ? Stop::none : Stop::cost);
        EXPECT_TRUE(search.lower_bound() == least ||
                    (search.lower_bound() < least && known > least));
      }
    };
    check(false, [&] { return BreadthFirstSearch(GraphProblem{graph}); });
    check(true, [&] { return DijkstraSearch(RankedGraph{{graph}}); });
    check(true, [&] { return AStarSearch(EstimatedGraph{{graph}}); });
    check(true, [&] { return WeightedSearch(EstimatedGraph{{graph}}, 3); });
  });
}

TEST(Approximation, IsAPathThatCostsItsUpperBound) {
  for_random_graphs(3000, [](const Graph& graph) {
    const EstimatedGraph guided{{graph}};
    const std::uint64_t least = least_to_goal(graph, true);
    const auto weighted = weighted_astar(guided, 2);
    EXPECT_TRUE(least == unlimited || weighted.upper_bound <= 2 * least);
    for (const auto& found : {greedy(guided), weighted}) {
      ASSERT_EQ(found.found(), least != unlimited);
      ASSERT_EQ(found.unsolvable, least == unlimited);
      if (!found.found()) continue;
      Node at = *found.start;
      std::uint64_t cost = 0;
      for (const auto& step : found.path) {
        ASSERT_EQ(graph.edges[step.move].from, std::exchange(at, graph.edges[step.move].to));
        cost += graph.edges[step.move].cost;
      }
      EXPECT_TRUE(graph.is_goal(at) && cost == found.upper_bound && found.lower_bound <= least);
    }
  });
  const Graph graph{1, {}, {0}, {0}};
  EXPECT_THROW(weighted_astar(EstimatedGraph{{graph}}, 0.5), std::domain_error);
}

auto count_up_to(std::uint64_t goal) {
  return make_problem(
      std::uint64_t{0}, [](std::uint64_t number, auto&& emit) { emit(number + 1); },
      [goal](std::uint64_t number) { return number == goal; });
}

TEST(SharedBudget, GoesOnWhenOneSearchRunsOutOfMemory) {
  Budget shared(Options{.max_bytes = 1 << 20});
  BreadthFirstSearch modest(count_up_to(1000), shared);
  modest.advance(10);
  const std::uint64_t held = shared.bytes();
  DijkstraSearch endless(count_up_to(unlimited), shared);
  EXPECT_TRUE(endless.advance(unlimited));
  EXPECT_EQ(endless.result().stop, Stop::bytes);
  EXPECT_EQ(shared.bytes(), held);
  EXPECT_EQ(std::move(modest).finish().length, 1000U);
  EXPECT_TRUE(shared.bytes() == 0 && !shared.stopped() && shared.progress().lower_bound == 0);
}

TEST(SharedBudget, CountsTheStatesOfAllAndStopsAll) {
  Budget shared(Options{.max_states = 1000});
  BreadthFirstSearch one(count_up_to(700), shared);
  DijkstraSearch other(count_up_to(700), shared);
  while (!one.done() || !other.done()) one.advance(10), other.advance(10);
  EXPECT_TRUE(one.result().stop == Stop::states && other.result().stop == Stop::states);
  EXPECT_EQ(shared.stop(), Stop::states);
}

TEST(Search, IsCancelledByAnException) {
  BreadthFirstSearch search(make_problem(
      0, [](int /*number*/, auto&& /*emit*/) { throw std::runtime_error("lost"); },
      [](int number) { return number == 1; }));
  EXPECT_THROW(search.advance(1), std::runtime_error);
  EXPECT_TRUE(search.advance(1));
  EXPECT_TRUE(search.result().outcome == Outcome::stopped &&
              search.result().stop == Stop::cancelled);
}

TEST(Starts, GiveClosuresSeveral) {
  const auto step = [](int number, auto&& emit) { emit(number + 1); };
  const auto has_arrived = [](int number) { return number == 10; };
  EXPECT_EQ(bfs(Starts{1, 7, 3}, step, has_arrived).start, 7);
  EXPECT_EQ(dijkstra(Starts(std::vector{1, 8}), step, has_arrived).cost, 2U);
}

TEST(StateNumbers, NumbersRunsOfOneLengthAndThenOfAny) {
  Budget shared(Options{});
  StateNumbers<std::vector<std::uint64_t>> numbers(shared);
  std::mt19937_64 random(1);
  for (const std::size_t width : {3U, 0U, 1500U}) {
    std::map<std::vector<std::uint64_t>, std::uint32_t> plain;
    for (int round = 0; round < (width > 3 ? 100 : 4000); ++round) {
      std::vector<std::uint64_t> state(round < 2000 ? width : random() % 5);
      for (std::uint64_t& word : state) word = random() % 16;
      const auto [place, is_new] = plain.emplace(state, plain.size());
      ASSERT_EQ(numbers.insert(state), std::pair(place->second, is_new));
    }
    for (const auto& [state, number] : plain) {
      ASSERT_EQ(numbers.find(state), number);
      ASSERT_EQ(std::vector(numbers[number].begin(), numbers[number].end()), state);
    }
    numbers.clear();
    EXPECT_EQ(shared.bytes(), 0U);
  }
}

}  // namespace
}  // namespace fewest::test
