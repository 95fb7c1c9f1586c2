#include "jugs/search.hpp"

#include <mutex>
#include <vector>

#include "fewest/bfs.hpp"
#include "fewest/count_paths.hpp"
#include "fewest/explore.hpp"
#include "jugs/packed.hpp"

namespace fewest::jugs {
namespace {

Solution solution_of(const Summary& summary) {
  return {summary.outcome, summary.stop, summary.lower_bound};
}

template <class P>
struct ByWater : P {
  using Move = Leg;
  using Cost = WaterAndMoves;

  void successors(const typename P::State& state, auto&& emit) const {
    P::successors(state, [&](jugs::Move move, const typename P::State& next, Amount poured) {
      emit(Leg{move}, next, Cost{poured, 1});
    });
  }
};

/// Puts the sizes of the true layers in place of those of the canonical ones.
void weigh_layers(Exploration& found, const std::vector<Water>& sizes) {
  found.states = 0;
  for (std::size_t depth = 0; depth < found.layers.size(); ++depth) {
    if (sizes[depth] > unlimited - found.states) {
      found.stop = Stop::overflow;
      return found.layers.resize(depth);
    }
    found.layers[depth] = static_cast<std::uint64_t>(sizes[depth]);
    found.states += found.layers[depth];
  }
}

}  // namespace

Solution search_moves(const Puzzle& puzzle, const Goal& goal, Visited visited,
                      const Options& options) {
  const Symmetry symmetry = Symmetry::for_question(puzzle, {goal});
  Solution solution = with_packed(puzzle, {goal}, symmetry, visited, [&](const auto& problem) {
    const auto found = bfs(problem, options);
    Solution canonical = solution_of(found);
    for (const auto& step : found.path) canonical.route.push_back({step.move});
    return canonical;
  });
  symmetry.restore(puzzle, goal, solution.route);
  return solution;
}

Solution search_water(const Puzzle& puzzle, const Question& question, const Options& options) {
  const Symmetry symmetry = Symmetry::for_question(puzzle, question);
  Solution solution = with_packed(puzzle, question, symmetry, [&]<class P>(const P& problem) {
    return search_cheapest(ByWater<P>{problem}, question.count, options);
  });
  symmetry.restore(puzzle, question.goal, solution.route);
  return solution;
}

Solution count_routes(const Puzzle& puzzle, const Goal& goal, const Options& options) {
  const Symmetry symmetry = Symmetry::of_goal(puzzle, goal);
  const PathCount counted =
      with_packed(puzzle, {goal, Minimize::moves, true}, symmetry,
                  [&](const auto& problem) { return count_shortest_paths(problem, options); });
  Solution solution = solution_of(counted);
  if (counted.solved()) solution.count = counted.count.to_string();
  return solution;
}

Exploration search_layers(const Puzzle& puzzle, Visited visited, const Options& options) {
  const Symmetry symmetry = Symmetry::of_start(puzzle);
  std::vector<Water> sizes;
  std::mutex sizes_mutex;
  Exploration found = with_packed(puzzle, {}, symmetry, visited, [&](const auto& problem) {
    const auto weigh = [&](const auto& state, std::uint64_t depth) {
      if (symmetry.order() == 1) return;
      const std::uint64_t size = symmetry.orbit_size(problem.unpack(state));
      const std::lock_guard<std::mutex> lock(sizes_mutex);
      if (depth == sizes.size()) sizes.emplace_back();
      sizes[depth] = sizes[depth] + size;
    };
    return fewest::explore(problem, weigh, options);
  });
  if (symmetry.order() > 1) weigh_layers(found, sizes);
  return found;
}

}  // namespace fewest::jugs
