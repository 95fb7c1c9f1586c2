// `check` against a plain search, on the levels in $FEWEST_LEVELS (paths parted by colons), with
// every key spent.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "../tests/maze/analysis/plain_check.hpp"
#include "maze/analysis/check.hpp"
#include "maze/plain_search.hpp"
#include "maze/solve.hpp"
#include "text/read_maze.hpp"

namespace fewest {
namespace {

void whole_check(benchmark::State& state, const maze::Level& level) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(maze::check_level(level));
}

void win(benchmark::State& state, const maze::Level& level) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(maze::solve(level));
}

/// The win and the soft-lock alone: each key and door would cost it a further search.
void plain_check(benchmark::State& state, const maze::Level& level) {
  const maze::Check check = maze::check_level(level);
  const std::size_t loss = check.soft_locks.empty() ? 0 : check.soft_locks.front().route.size();
  for ([[maybe_unused]] auto round : state) {
    const testing::PlainCheck plain(level);
    if (plain.shortest_win() != check.win.length || plain.shortest_loss().value_or(0) != loss) {
      state.SkipWithError("the answers differ");
    }
  }
}

void plain_win(benchmark::State& state, const maze::Level& level) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(maze::plain_search(level));
}

bool register_levels() {
  const char* const paths = std::getenv("FEWEST_LEVELS");
  std::istringstream list(paths != nullptr ? paths : "");
  for (std::string path; std::getline(list, path, ':');) {
    maze::Level level = text::read_maze(text::read_source(path)).level;
    for (maze::Key& key : level.keys) key.spent = true;
    benchmark::RegisterBenchmark(("check/" + path).c_str(), whole_check, level);
    benchmark::RegisterBenchmark(("win/" + path).c_str(), win, level);
    benchmark::RegisterBenchmark(("plain_check/" + path).c_str(), plain_check, level);
    benchmark::RegisterBenchmark(("plain_win/" + path).c_str(), plain_win, level);
  }
  return true;
}

[[maybe_unused]] const bool registered = register_levels();

}  // namespace
}  // namespace fewest
