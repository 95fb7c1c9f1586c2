#include "judges/generate/fit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judges/generate/terrain.hpp"

namespace fewest::judges {
namespace {

void keep_one(Sketch& sketch, char item, char others, Random& random) {
  const int count = sketch.count(item);
  if (count < 2) return;
  int before_kept = random.below(count);
  for (char& cell : sketch.cells) {
    if (cell == item && before_kept-- != 0) cell = others;
  }
}

Sketch at_least(const Sketch& sketch, int rows, int columns) {
  Sketch padded(std::max(sketch.rows, rows), std::max(sketch.columns, columns), '#');
  padded.paste(sketch, 0, 0);
  return padded;
}

/// On the floor, or out of the way in a new last column.
void add_missing_doors(Sketch& sketch, const MazeStyle& style, Random& random) {
  const bool aside = sketch.columns + style.letters() <= style.most_side && !random.one_in(3);
  for (int letter = 0, row = sketch.rows; sketch.has(key_for(letter)); ++letter) {
    const char door = door_for(letter);
    if (sketch.has(door) || (!aside && put_anywhere(sketch, door, random))) continue;
    if (row == sketch.rows) {
      sketch = at_least(sketch, 0, sketch.columns + 1);
      row = 0;
    }
    sketch.at(row++, sketch.columns - 1) = door;
  }
}

void make_keys_the_goal(Sketch& sketch, const MazeStyle& style, Random& random) {
  for (int letter = 0; letter < style.letters(); ++letter) {
    const char key = key_for(letter);
    if (!sketch.has(key) && !sketch.has(door_for(letter))) sketch.replace('1', key);
    keep_one(sketch, key, '.', random);
    keep_one(sketch, door_for(letter), '.', random);
    if (!sketch.has(key)) sketch.replace(door_for(letter), '#');
  }
  sketch.replace('1', '.');
  sketch.close_letter_gaps();
  if (style.every_key_has_a_door) add_missing_doors(sketch, style, random);
}

/// Walls the maze round, with a way in that leads to where the start was.
Sketch entered_from_outside(const Sketch& draft, Random& random) {
  Sketch sketch = draft.framed('#');
  const maze::Direction outwards = random.pick(maze::directions);
  for (std::optional cell = sketch.find('0'); cell; cell = sketch.next_to(*cell, outwards)) {
    if (sketch.cells[*cell] == '#') sketch.cells[*cell] = '.';
  }
  return sketch;
}

Case burglary(Sketch sketch, const MazeStyle& style, Random& random) {
  const bool has_room = std::max(sketch.rows, sketch.columns) + 2 <= style.most_side;
  if (has_room && !random.one_in(4)) sketch = entered_from_outside(sketch, random);
  sketch.replace('0', '.');
  std::string held;
  for (int letter = 0; letter < style.letters(); ++letter) {
    if (random.one_in(sketch.has(door_for(letter)) ? 4 : 60)) held += key_for(letter);
  }
  random.shuffle(held);
  // Whatever stands in the outer wall is met first, and is what programs most often forget.
  std::string in_wall = "1.";
  for (const char cell : sketch.cells) {
    if (is_key(cell) || is_door(cell)) in_wall += cell;
  }
  for (int cell = 0; cell < sketch.size(); ++cell) {
    char& there = sketch.cells[cell];
    if (there == '.' && random.one_in(12)) there = '1';
    if (there == '#' && sketch.on_edge(cell) && random.one_in(sketch.rows + sketch.columns)) {
      there = random.pick(in_wall);
    }
  }
  return {.maze = std::move(sketch), .held = std::move(held)};
}

}  // namespace

Case fitted(Sketch draft, const MazeStyle& style, Random& random) {
  if (!draft.has('0')) return {};
  if (style.aim == MazeStyle::Aim::all_keys) make_keys_the_goal(draft, style, random);
  if (style.most_exits == 1) keep_one(draft, '1', '.', random);
  if (style.walled_round) draft = draft.framed('#');
  Case one = style.aim == MazeStyle::Aim::documents ? burglary(std::move(draft), style, random)
                                                    : Case{.maze = std::move(draft)};
  one.maze = at_least(one.maze, style.least_side, style.least_side);
  if (style.has_deadline) draw_deadline(one, random);
  return one;
}

void draw_deadline(Case& one, Random& random) {
  const std::uint64_t ample = 12 * static_cast<std::uint64_t>(one.maze.size());
  const std::uint64_t length = length_of(one.maze, maze::Goal::exit).value_or(ample);
  const std::array deadlines{length + 1, length + 1, length + 1, length + 2,    length,
                             length,     ample,      ample,      length / 2 + 1};
  one.numbers = {random.pick(deadlines)};
}

}  // namespace fewest::judges
