// Plain breadth-first search of games' levels, where an iteration is one move tried. FEWEST_LEVELS
// lists them, as FILE:NUMBER:FILE:NUMBER.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

#include "base/strings.hpp"
#include "fewest/bfs.hpp"
#include "game/prepare.hpp"
#include "game/problem.hpp"

namespace fewest::game {
namespace {

struct CountingProblem : Problem {
  using Problem::Problem;

  void successors(const State& state, auto&& emit) const {
    moves += program().inputs.size();
    Problem::successors(state, emit);
  }

  mutable std::uint64_t moves = 0;
};

void try_moves(benchmark::State& state, const std::string& path, std::size_t number) {
  std::stringstream text;
  text << std::ifstream(path).rdbuf();
  const Game game = compile(text.str());
  const CountingProblem problem(
      prepare(game, board_of(game, game.levels.at(number - 1)), Keep::rules));
  const auto search = [&] {
    problem.moves = 0;
    benchmark::DoNotOptimize(bfs(problem, {.max_states = 50'000}));
  };
  search();
  if (problem.moves == 0) return state.SkipWithError("the level has no move to try");
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(problem.moves))) search();
}

bool register_levels() {
  const char* const levels = std::getenv("FEWEST_LEVELS");
  std::istringstream list(levels != nullptr ? levels : "");
  for (std::string path, number;
       std::getline(list, path, ':') && std::getline(list, number, ':');) {
    benchmark::RegisterBenchmark(format("{}:{}", path, number).c_str(), try_moves, path,
                                 std::stoul(number));
  }
  return true;
}

[[maybe_unused]] const bool registered = register_levels();

}  // namespace
}  // namespace fewest::game
