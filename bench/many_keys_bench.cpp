// Mazes with many keys, in process. Each variable below lists files, one a line; a benchmark is
// named after its variable and its file. With no exit, the goal is every key.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "input/files.hpp"
#include "input/text/read_maze.hpp"
#include "maze/check/answer.hpp"
#include "maze/model/level_index.hpp"
#include "support/textbook.hpp"

namespace fewest::bench {
namespace {

maze::Level level_of(const input::Source& source) {
  maze::Level level = input::read_maze(source).level;
  if (maze::index_of(level).exits.empty()) level.goal = maze::Goal::keys;
  return level;
}

void solve(benchmark::State& state, const maze::Level& level, bool keep_path) {
  for ([[maybe_unused]] auto run : state) {
    if (maze::solve(level, {.keep_path = keep_path}).outcome != Outcome::solved) {
      return state.SkipWithError("it was not solved");
    }
  }
}

void length(benchmark::State& state, const maze::Level& level) { solve(state, level, false); }
void route(benchmark::State& state, const maze::Level& level) { solve(state, level, true); }

void count(benchmark::State& state, const maze::Level& level) {
  for ([[maybe_unused]] auto run : state) {
    if (maze::answer_for(level, {}, true).outcome() != Outcome::solved) {
      return state.SkipWithError("it was not counted");
    }
  }
}

void textbook(benchmark::State& state, const maze::Level& level) {
  const TextbookMaze maze = textbook_maze(level);
  const auto expected = static_cast<std::int64_t>(maze::solve(level).length);
  for ([[maybe_unused]] auto run : state) {
    if (textbook_search(maze) != expected) return state.SkipWithError("the lengths differ");
  }
}

void from_text(benchmark::State& state, const input::Source& source) {
  for ([[maybe_unused]] auto run : state) {
    benchmark::DoNotOptimize(maze::solve(level_of(source), {.keep_path = false}));
  }
}

template <void (*Measure)(benchmark::State&, const maze::Level&)>
void from_level(benchmark::State& state, const input::Source& source) {
  Measure(state, level_of(source));
}

void add(const std::string& variable, void (*measure)(benchmark::State&, const input::Source&)) {
  const char* const paths = std::getenv(variable.c_str());
  std::istringstream lines(paths != nullptr ? paths : "");
  for (std::string path; std::getline(lines, path);) {
    benchmark::RegisterBenchmark(
        (variable + " ").append(path).c_str(),
        [=](benchmark::State& state) { measure(state, input::read_source(path)); });
  }
}

[[maybe_unused]] const bool registered = [] {
  add("LENGTH", from_level<length>);
  add("ROUTE", from_level<route>);
  add("COUNT", from_level<count>);
  add("TEXTBOOK", from_level<textbook>);
  add("TEXT", from_text);
  return true;
}();

}  // namespace
}  // namespace fewest::bench
