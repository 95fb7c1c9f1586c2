// `astar` beside the usual hand-written one, from searches of one state to a million.
#include <benchmark/benchmark.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "fewest/astar.hpp"

namespace {

/// Crosses a square field in which a step costs from 1000 to 5095.
struct Hills {
  using State = std::uint64_t;
  using Move = int;

  State side;

  static State start() { return 0; }
  bool is_goal(State at) const { return heuristic(at) == 0; }
  unsigned heuristic(State at) const {
    return 1000 * (2 * (side - 1) - (at >> 32) - (at & UINT32_MAX));
  }

  void successors(State at, auto&& emit) const {
    const auto step = [&](State to) { emit(0, to, 1000 + (to * to * 0xD1342543DE82EF95 >> 52)); };
    constexpr State row = State{1} << 32;
    if (at / row > 0) step(at - row);
    if (at / row + 1 < side) step(at + row);
    if (at % row > 0) step(at - 1);
    if (at % row + 1 < side) step(at + 1);
  }
};

std::uint64_t by_hand(const Hills& hills) {
  using Entry = std::pair<std::uint64_t, Hills::State>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  boost::unordered_flat_map<Hills::State, std::uint64_t> costs{{Hills::start(), 0}};
  for (open.emplace(hills.heuristic(Hills::start()), Hills::start());;) {
    const auto [total, at] = open.top();
    open.pop();
    const std::uint64_t cost = costs[at];
    if (total != cost + hills.heuristic(at)) continue;
    if (hills.is_goal(at)) return cost;
    hills.successors(at, [&](int /*move*/, Hills::State to, std::uint64_t step) {
      std::uint64_t& known = costs.try_emplace(to, UINT64_MAX).first->second;
      if (cost + step >= known) return;
      known = cost + step;
      open.emplace(known + hills.heuristic(to), to);
    });
  }
}

std::uint64_t by_engine(const Hills& hills) {
  return fewest::astar(hills, {.keep_path = false}).cost;
}

template <auto Search>
void cross(benchmark::State& state) {
  const Hills hills{static_cast<Hills::State>(state.range(0))};
  std::uint64_t cost = 0;
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(cost = Search(hills));
  if (cost != by_hand(hills)) state.SkipWithError("the costs differ");
}

BENCHMARK(cross<by_hand>)->Name("by_hand")->Arg(1)->Arg(20)->Arg(1000);
BENCHMARK(cross<by_engine>)->Name("astar")->Arg(1)->Arg(20)->Arg(1000);

}  // namespace
