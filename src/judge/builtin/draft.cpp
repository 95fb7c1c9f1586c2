#include "judge/builtin/draft.hpp"

#include <algorithm>

#include "input/text/lines.hpp"
#include "judge/builtin/words.hpp"

namespace fewest::judge {
namespace {

constexpr std::string_view standard_cells = ".#01";
constexpr std::string_view drafted_cells = ".#:;";

char respelled(char cell, std::string_view from, std::string_view to) {
  const std::size_t index = from.find(cell);
  return index == std::string_view::npos ? cell : to[index];
}

/// Returns false if the line is malformed.
bool add_drafted_line(Case& test, std::string_view line, const Problem& problem) {
  if (line.starts_with("~ ")) {
    for (const std::string_view word : words_of(line.substr(2))) {
      if (!number_in(word)) return false;
      test.numbers.push_back(*number_in(word));
    }
    return true;
  }
  if (line.starts_with("| ")) {
    test.held = line.substr(2);
    return std::all_of(test.held.begin(), test.held.end(), is_key);
  }
  CharGrid& grid = test.maze;
  if (grid.rows++ == 0) grid.columns = static_cast<int>(line.size());
  for (const char cell : line) {
    const bool is_known =
        drafted_cells.find(cell) != std::string_view::npos || is_key(cell) || is_door(cell);
    grid.cells += respelled(cell, drafted_cells, standard_cells);
    if (!is_known || (is_item(grid.cells.back()) && problem.maze == nullptr)) return false;
  }
  return std::ssize(line) == grid.columns;
}

/// Keeps what held of the case before its maze changed: letters without gaps where the judge wants
/// that, and a deadline as far from the answer as it was.
void adjust(Case& test, const Case& before, const MazeStyle& style) {
  if (style.objective == MazeStyle::Objective::all_keys) test.maze.close_letter_gaps();
  if (!style.has_deadline || test.maze == before.maze || !style.allows(test.maze)) return;
  const auto was = length_of(before.maze, style.goal());
  const auto is = length_of(test.maze, style.goal());
  std::uint64_t& deadline = test.numbers.front();
  if (was && is) deadline = std::max(before.numbers.front() + *is, *was + 1) - *was;
}

}  // namespace

std::string write_draft(const Input& input) {
  std::string draft;
  for (const Case& test : input) {
    if (!draft.empty()) draft += '\n';
    for (int cell = 0; cell < test.maze.size(); ++cell) {
      draft += respelled(test.maze.cells[cell], standard_cells, drafted_cells);
      if ((cell + 1) % test.maze.columns == 0) draft += '\n';
    }
    if (!test.held.empty()) draft += "| " + test.held + '\n';
    if (!test.numbers.empty()) draft += "~ " + write_numbers({test});
  }
  return draft;
}

std::optional<Input> read_draft(const Problem& problem, std::string_view draft,
                                const Input& original) {
  Input input(1);
  while (!draft.empty()) {
    const std::string_view line = input::take_line(draft);
    if (line.empty()) {
      input.emplace_back();
    } else if (!add_drafted_line(input.back(), line, problem)) {
      return std::nullopt;
    }
  }
  if (input.size() > original.size()) return std::nullopt;
  for (std::size_t index = 0; index < input.size(); ++index) {
    Case& test = input[index];
    const Case& before = original[index];
    if (test.numbers.size() != before.numbers.size() ||
        (test.maze.size() > 0) != (before.maze.size() > 0)) {
      return std::nullopt;
    }
    if (problem.maze && input.size() == original.size()) adjust(test, before, *problem.maze);
    if (!problem.is_legal(test)) return std::nullopt;
  }
  return input;
}

}  // namespace fewest::judge
