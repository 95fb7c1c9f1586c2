// Mazes for a judge: drafts, fixed or random, that are then fitted to its style.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "judge/builtin/generate/generate.hpp"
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

/// Makes a draft a case of this style, and keeps as much of its point as that allows: an exit
/// becomes the last key or a document, a wall goes round, and so on.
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

constexpr auto for_any_goal = std::to_array<std::string_view>({
    "01",           // one move, to the very edge
    "0#1",          // no way, unless an index wraps round
    "0#/#1",        // nor by a diagonal, nor from one row's end to the next
    "0../1..",      // depth first goes the long way
    "0../##./1..",  // every direction, and away from the exit first
    "1A0",          // a door with no key
    "0aB1",         // another door's key
    "0Aa1",         // a key behind its own door
    "1A0a",         // back over the start, with a new key
    "10a",          // a key that is not needed
    "1BA0ab",       // back over a key, which must not be lost or counted again
    "1B0aAb",       // back through a door
    "a0bAB1",       // the first key is kept when the second is taken
    "b0.aA1",       // the nearest key is of no use
    "0a/b./BA/#1",  // keys found on different paths do not add up
    "0a/b./AB/1.",  // as many keys, or a larger mask, are not the same keys
    "0A1/a#./...",  // the key makes a short cut
    "0A1/.../a..",  // the key is not worth fetching
});

constexpr auto for_exits = std::to_array<std::string_view>({
    "a0b/#A#/#B#/#1#",  // a door that one path has opened is still shut for another
    "1.0..1",           // the nearer of two exits
    "1#0.1",            // the nearer is walled off
    "1A0...1",          // or locked
    "1...0aA1",         // or locked, and still the nearer
    "0aAA1",            // a key opens many doors
    "0aaA1",            // a key lies in many places
    "0aaB1",            // twice a is not b
    "a0..aA1",          // the nearer of two like keys is the worse
    "0a1A1",            // the first exit ends the walk
});

constexpr auto for_all_keys = std::to_array<std::string_view>({
    "0Aa/...",         // the shortest way to a key is locked, and a longer one is not
    "0Ab/.#./a..",     // the best way between two keys changes as doors open
    "a0Ab/#.#./#...",  // a locked way is worth waiting for
    "B0#./..b./aA.c",  // a door that one path has opened is still shut for another
    "b.0a...c",        // the nearest key first is not the best order
    "0ab",             // a key on the way to another
    "0aAb",            // and that opens the way to it
    "a0Bc/#b##",       // the order decides where the walk ends
});

/// The first letters, the last, the first in reverse, or any: an order among letters can matter.
std::string letters_for(unsigned variant, const MazeStyle& style, Random& random) {
  constexpr int max_letters_in_a_corner = 3;
  std::string keys = style.key_letters();
  switch (variant % 4) {
    case 0: break;
    case 1: std::rotate(keys.begin(), keys.end() - 2, keys.end()); break;
    case 2: std::reverse(keys.begin(), keys.begin() + max_letters_in_a_corner); break;
    default: random.shuffle(keys);
  }
  return keys;
}

void add_orientations(std::vector<CharGrid>& drafts, std::span<const std::string_view> motifs,
                      const MazeStyle& style, Random& random) {
  for (const std::string_view rows : motifs) {
    const CharGrid motif(rows);
    unsigned variant = 0;
    for (unsigned orientation = 0; orientation < 8; ++orientation) {
      if (motif.rows == 1 && (orientation & 2U)) continue;
      drafts.push_back(motif.oriented(orientation));
      drafts.back().rename(letters_for(variant++ + orientation / 4 * motif.rows, style, random));
    }
  }
}

/// Each letter opens its door, and all the others together do not.
void add_each_letter(std::vector<CharGrid>& drafts, const MazeStyle& style) {
  for (int letter = 0; letter < style.letters(); ++letter) {
    std::string others = style.key_letters();
    others.erase(letter, 1);
    drafts.emplace_back(std::string{'1', door_for(letter), '0', key_for(letter)});
    drafts.emplace_back('0' + others + door_for(letter) + '1');
  }
}

/// Any of the style's letters, often with the last among the first few.
std::string shuffled_letters(const MazeStyle& style, Random& random) {
  std::string keys = style.key_letters();
  const char last = keys.back();
  random.shuffle(keys);
  if (random.one_in(3)) std::swap(keys[0], keys[keys.find(last)]);
  return keys;
}

/// The size is that of one quadrant.
Shape vault_shape(const MazeStyle& style, const CaseRequest& request) {
  Random& random = request.random;
  const int max_side = (style.max_side - 3) / 2;
  switch (request.stage) {
    case Stage::small: return {random.between(2, 3), random.between(3, 5), random.between(4, 8)};
    case Stage::medium: return {random.between(5, 9), random.between(7, 13), random.between(8, 16)};
    case Stage::large: return {max_side, max_side, style.letters()};
    default: return {random.between(1, 3), random.between(2, 3), random.between(1, 5)};
  }
}

CharGrid vault_terrain(Shape shape, bool loops, Random& random) {
  CharGrid grid(2 * shape.rows + 3, 2 * shape.columns + 3, '#');
  for (unsigned flips = 0; flips < 4; ++flips) {
    CharGrid quadrant = tree_terrain(shape.rows, shape.columns, random);
    if (loops) remove_walls(quadrant, 2, random);
    grid.paste(quadrant.oriented(flips), flips & 2U ? 1 : shape.rows + 2,
               flips & 1U ? 1 : shape.columns + 2);
  }
  CharGrid centre(3, 3, kept_clear);
  centre.at(1, 1) = '0';
  grid.paste(centre, shape.rows, shape.columns);
  return grid;
}

}  // namespace

std::vector<Case> corner_mazes(const MazeStyle& style, Random& random) {
  const bool collects = style.objective == MazeStyle::Objective::all_keys;
  std::vector<CharGrid> drafts;
  if (collects) add_orientations(drafts, for_all_keys, style, random);
  add_orientations(drafts, for_any_goal, style, random);
  if (!collects) {
    add_orientations(drafts, for_exits, style, random);
    add_each_letter(drafts, style);
  }
  std::vector<Case> cases;
  cases.reserve(drafts.size());
  for (const CharGrid& draft : drafts) cases.push_back(fit_to_style(draft, style, random));
  return cases;
}

void set_random_deadline(Case& test, Random& random) {
  const std::uint64_t ample = 12 * static_cast<std::uint64_t>(test.maze.size());
  const std::uint64_t length = length_of(test.maze, maze::Goal::exit).value_or(ample);
  const std::array deadlines{length + 1, length + 1, length + 1, length + 2,    length,
                             length,     ample,      ample,      length / 2 + 1};
  test.numbers = {random.pick(deadlines)};
}

Case random_maze(const CaseRequest& request) {
  const MazeStyle& style = *request.problem.maze;
  CharGrid draft = random_draft(request);
  draft.rename(shuffled_letters(style, request.random));
  return fit_to_style(draft.oriented(request.random.below(8U)), style, request.random);
}

Case random_vault(const CaseRequest& request) {
  const MazeStyle& style = *request.problem.maze;
  Random& random = request.random;
  const Shape shape = vault_shape(style, request);
  CharGrid grid = vault_terrain(shape, request.stage <= Stage::small && random.one_in(3), random);
  const int chains = std::min(shape.letters, random.between(2, 3));
  for (int chain = 0; chain < chains; ++chain) {
    const int first = shape.letters * chain / chains;
    const int last_key = random_dead_end(grid, BfsTree(grid, grid.find('0')), random);
    if (last_key < 0) break;
    grid.cells[last_key] = key_for(first);
    add_lock_chain(grid, last_key, first + 1, shape.letters * (chain + 1) / chains - first - 1,
                   random);
  }
  grid.replace(kept_clear, '.');
  grid.rename(shuffled_letters(style, random));
  grid.close_letter_gaps();
  return {.maze = grid.oriented(random.below(8U))};
}

}  // namespace fewest::judge
