// Two jugs in process: the textbook's search beside the product, with and without playing its
// route.
#include <benchmark/benchmark.h>

#include <cstdint>

#include "jugs/solve.hpp"
#include "support/textbook_jugs.hpp"

namespace fewest::bench {
namespace {

int textbook_length(const benchmark::State& state) {
  const auto number = [&](std::size_t index) { return static_cast<int>(state.range(index)); };
  return textbook_jugs(number(0), number(1), number(2), number(3));
}

void textbook(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(textbook_length(state));
}

void measure_product(benchmark::State& state, bool plays_route) {
  const auto amount = [&](std::size_t index) {
    return static_cast<jugs::Amount>(state.range(index));
  };
  std::uint64_t length = 0;
  while (state.KeepRunning()) {
    const jugs::Puzzle puzzle({amount(0), amount(1)});
    const jugs::Solution solution =
        jugs::solve(puzzle, {jugs::Goal::exactly({amount(2), amount(3)})});
    length = solution.length;
    for (jugs::Playback play(puzzle, solution.route); plays_route && play.next();) {
      benchmark::DoNotOptimize(play.held());
    }
  }
  if (length != static_cast<std::uint64_t>(textbook_length(state)))
    state.SkipWithError("wrong length");
}

void product(benchmark::State& state) { measure_product(state, false); }
void played(benchmark::State& state) { measure_product(state, true); }

void inputs(benchmark::internal::Benchmark* measured) {
  // The longest route within the judge's limits; the longest run of Euclid's algorithm; a sample.
  measured->Args({99999, 100000, 50000, 0})->Args({46368, 75025, 0, 37512})->Args({3, 7, 3, 2});
}

BENCHMARK(textbook)->Apply(inputs);
BENCHMARK(product)->Apply(inputs);
BENCHMARK(played)->Apply(inputs);

}  // namespace
}  // namespace fewest::bench
