#include "support/mazes.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "input/text/read_maze.hpp"
#include "input/text/write_maze.hpp"
#include "maze/graph/solver.hpp"
#include "maze/model/coverage.hpp"
#include "maze/model/replay.hpp"
#include "maze/plain_search.hpp"

namespace fewest::testing {

maze::Level level_from(std::string_view rows, maze::Goal goal, std::string_view spent,
                       std::string_view have) {
  input::Source source{"test", std::string(rows)};
  std::replace(source.text.begin(), source.text.end(), '/', '\n');
  maze::Level level = input::read_maze(source).level;
  level.goal = goal;
  for (const char letter : spent) level.keys[letter - 'a'].spent = true;
  for (const char letter : have) ++level.keys[letter - 'a'].held;
  return level;
}

std::string describe(const maze::Level& level) {
  const input::Glyphs glyphs(level);
  const auto place = [&](maze::Cell cell) {
    return format("{},{}", level.grid.row_of(cell), level.grid.column_of(cell));
  };
  std::string words = format("{}goal {}", input::write_maze(level), static_cast<int>(level.goal));
  for (std::size_t key = 0; key < level.keys.size(); ++key) {
    const char letter = glyphs.letter_for(static_cast<maze::KeyId>(key));
    if (level.keys[key].spent) words += format(", {} spent", letter);
    if (level.keys[key].held) words += format(", {} {} held", level.keys[key].held, letter);
  }
  for (maze::Cell cell = 0; cell < level.grid.size(); ++cell) {
    if (maze::is_button(level.grid[cell])) words += ", button at " + place(cell);
  }
  for (const auto& [door, lock] : level.wide_doors)
    words += format(", door {} of lock {}", place(door), place(lock));
  for (const auto& [from, to] : level.teleports)
    words += format(", teleport {} to {}", place(from), place(to));
  if (level.goal == maze::Goal::condition) words += ", until " + written_goal(level);
  for (const maze::Cell crate : level.crates) words += ", crate at " + place(crate);
  for (const auto& [gate, needs] : level.conditions)
    words += format(", {} needs {}", place(gate), written(level, needs));
  for (const auto& [cell, keys] : level.drops)
    words += format(", {} drops {:b}", place(cell), keys);
  for (const auto& [cell, key] : level.device_keys)
    words += format(", {} gives {}", place(cell), level.keys[key].name);
  for (const auto& [cell, ground] : level.grounds)
    words += format(", {} lies on {}", place(cell), kind_of(ground).role);
  return words;
}

namespace {

thread_local Tally::Counts marks_hit;

}  // namespace

Tally::Tally() : before_(marks_hit) {
  maze::on_hit = [](std::string_view shortcut, unsigned variant) {
    ++marks_hit[{shortcut, variant}];
  };
}

std::uint64_t Tally::operator()(std::string_view shortcut, unsigned variant) const {
  const auto before = before_.find({shortcut, variant});
  return marks_hit[{shortcut, variant}] - (before == before_.end() ? 0 : before->second);
}

std::optional<maze::Solution> solution_by(const MakeSolver& make, const Options& options) {
  auto status = search::Status::retired;
  const auto run = [&](maze::Incumbent& incumbent, Budget& budget) {
    std::unique_ptr<search::Solver> solver = make(incumbent, budget);
    if (solver) status = search::Status::running;
    for (std::uint64_t turn = 1; status == search::Status::running; turn += 1 + turn / 4) {
      status = solver->advance(turn);
    }
    solver.reset();
    if (budget.bytes() != 0) throw std::logic_error("the solver did not give its memory back");
  };
  const maze::Solution solution = search::solve_within<maze::Move>(options, run);
  const bool is_answer = status == search::Status::settled || solution.outcome == Outcome::stopped;
  return is_answer ? std::optional(solution) : std::nullopt;
}

maze::Solution solution_by_graph(const maze::Level& level, const maze::graph::Tuning& tuning,
                                 const Options& options) {
  const maze::Rules rules(level);
  const auto make = [&](maze::Incumbent& incumbent, Budget& budget) {
    return maze::graph::win_solver(rules, tuning, incumbent, budget);
  };
  return solution_by(make, options).value();
}

std::string fault_in(const maze::Solution& found, const maze::Level& level, bool with_route) {
  const maze::Solution expected = maze::plain_search(level, {.keep_path = false});
  const bool solved = expected.outcome == Outcome::solved;
  if (found.outcome != expected.outcome || (solved && found.length != expected.length)) {
    return format("outcome {} and length {}, not {} and {}, for\n{}",
                  static_cast<int>(found.outcome), found.length, static_cast<int>(expected.outcome),
                  expected.length, describe(level));
  }
  if (solved && with_route &&
      (found.route.size() != found.length || !maze::replay(level, found.route).wins)) {
    return format("a route of {} moves that is no win in {}, for\n{}", found.route.size(),
                  found.length, describe(level));
  }
  return "";
}

}  // namespace fewest::testing
