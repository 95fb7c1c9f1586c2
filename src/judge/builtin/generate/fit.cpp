#include "judge/builtin/generate/mazes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/builtin/generate/terrain.hpp"

namespace fewest::judge {
namespace {

void keep_one(CharGrid& grid, char item, char others, Random& random) {
  const int count = grid.count(item);
  if (count < 2) return;
  int before_kept = random.below(count);
  for (char& cell : grid.cells) {
    if (cell == item && before_kept-- != 0) cell = others;
  }
}

CharGrid padded_to(const CharGrid& grid, int rows, int columns) {
  CharGrid padded(std::max(grid.rows, rows), std::max(grid.columns, columns), '#');
  padded.paste(grid, 0, 0);
  return padded;
}

/// On the floor, or out of the way in a new last column.
void add_missing_doors(CharGrid& grid, const MazeStyle& style, Random& random) {
  const bool aside = grid.columns + style.letters() <= style.max_side && !random.one_in(3);
  for (int letter = 0, row = grid.rows; grid.has(key_for(letter)); ++letter) {
    const char door = door_for(letter);
    if (grid.has(door) || (!aside && put_anywhere(grid, door, random))) continue;
    if (row == grid.rows) {
      grid = padded_to(grid, 0, grid.columns + 1);
      row = 0;
    }
    grid.at(row++, grid.columns - 1) = door;
  }
}

void make_keys_the_goal(CharGrid& grid, const MazeStyle& style, Random& random) {
  for (int letter = 0; letter < style.letters(); ++letter) {
    const char key = key_for(letter);
    if (!grid.has(key) && !grid.has(door_for(letter))) grid.replace('1', key);
    keep_one(grid, key, '.', random);
    keep_one(grid, door_for(letter), '.', random);
    if (!grid.has(key)) grid.replace(door_for(letter), '#');
  }
  grid.replace('1', '.');
  grid.close_letter_gaps();
  if (style.every_key_has_a_door) add_missing_doors(grid, style, random);
}

/// Walls the maze round, with a way in that leads to where the start was.
CharGrid entered_from_outside(const CharGrid& draft, Random& random) {
  CharGrid grid = draft.framed('#');
  const maze::Direction outwards = random.pick(maze::directions);
  for (std::optional cell = grid.find('0'); cell; cell = grid.next_to(*cell, outwards)) {
    if (grid.cells[*cell] == '#') grid.cells[*cell] = '.';
  }
  return grid;
}

Case as_document_case(CharGrid grid, const MazeStyle& style, Random& random) {
  const bool has_room = std::max(grid.rows, grid.columns) + 2 <= style.max_side;
  if (has_room && !random.one_in(4)) grid = entered_from_outside(grid, random);
  grid.replace('0', '.');
  std::string held;
  for (int letter = 0; letter < style.letters(); ++letter) {
    if (random.one_in(grid.has(door_for(letter)) ? 4 : 60)) held += key_for(letter);
  }
  random.shuffle(held);
  // Whatever stands in the outer wall is met first, and is what programs most often forget.
  std::string in_wall = "1.";
  for (const char cell : grid.cells) {
    if (is_key(cell) || is_door(cell)) in_wall += cell;
  }
  for (int cell = 0; cell < grid.size(); ++cell) {
    char& there = grid.cells[cell];
    if (there == '.' && random.one_in(12)) there = '1';
    if (there == '#' && grid.on_edge(cell) && random.one_in(grid.rows + grid.columns)) {
      there = random.pick(in_wall);
    }
  }
  return {.maze = std::move(grid), .held = std::move(held)};
}

}  // namespace

Case fit_to_style(CharGrid draft, const MazeStyle& style, Random& random) {
  if (!draft.has('0')) return {};
  if (style.objective == MazeStyle::Objective::all_keys) make_keys_the_goal(draft, style, random);
  if (style.max_exits == 1) keep_one(draft, '1', '.', random);
  if (style.walled_round) draft = draft.framed('#');
  Case test = style.objective == MazeStyle::Objective::documents
                  ? as_document_case(std::move(draft), style, random)
                  : Case{.maze = std::move(draft)};
  test.maze = padded_to(test.maze, style.min_side, style.min_side);
  if (style.has_deadline) set_random_deadline(test, random);
  return test;
}

void set_random_deadline(Case& test, Random& random) {
  const std::uint64_t ample = 12 * static_cast<std::uint64_t>(test.maze.size());
  const std::uint64_t length = length_of(test.maze, maze::Goal::exit).value_or(ample);
  const std::array deadlines{length + 1, length + 1, length + 1, length + 2,    length,
                             length,     ample,      ample,      length / 2 + 1};
  test.numbers = {random.pick(deadlines)};
}

}  // namespace fewest::judge
