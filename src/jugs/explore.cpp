#include "jugs/explore.hpp"

#include "fewest/explore.hpp"
#include "jugs/planes/kernel.hpp"
#include "jugs/reduction.hpp"
#include "jugs/search.hpp"
#include "jugs/strategy.hpp"
#include "jugs/two_jugs.hpp"

namespace fewest::jugs {
namespace {

Exploration explore_reduced(const Puzzle& puzzle, const Options& options) {
  if (puzzle.size() == 2 && puzzle.tap) return explore_two_jugs(puzzle, options);
  const Budget budget(options);
  const Strategy strategy = choose_strategy(puzzle, Symmetry::of_start(puzzle), options);
  if (strategy.kernel_layers > 0) {
    if (auto found = planes::explore(puzzle, options, {strategy.kernel_layers})) return *found;
  }
  return search_layers(puzzle, strategy.visited, budget.remaining());
}

}  // namespace

Exploration explore(const Puzzle& puzzle, const Options& options) {
  return explore_reduced(Reduction(puzzle).puzzle(), options);
}

Stop visit_states(const Puzzle& puzzle, const StateVisitor& visit, const Options& options) {
  Options one_thread = options;
  one_thread.threads = 1;
  const auto show = [&](const Holding& held, std::uint64_t depth) {
    visit({held.data(), puzzle.size()}, depth);
  };
  return fewest::explore(Rules{puzzle, Goal{}}, show, one_thread).stop;
}

}  // namespace fewest::jugs
