// Kinds of maze, each aimed at a kind of fault. All have one start and lead to exits.

#include <algorithm>
#include <array>

#include "judge/builtin/generate/terrain.hpp"

namespace fewest::judge {
namespace {

using Family = CharGrid (*)(Shape, Random&);

void put_keys_and_doors(CharGrid& grid, int count, int letters, Random& random) {
  for (int item = 0; item < count; ++item) {
    const int letter = random.below(letters);
    put_anywhere(grid, item % 2 == 0 ? door_for(letter) : key_for(letter), random);
  }
}

/// The moves to the nearest exit while every door is shut.
Length length_without_keys(const CharGrid& grid) {
  const BfsTree tree(grid, grid.find('0'));
  for (const int cell : tree.order) {
    if (grid.cells[cell] == '1') return tree.path_to(cell).size() - 1;
  }
  return std::nullopt;
}

bool keys_matter(const CharGrid& grid) {
  CharGrid open = grid;
  std::replace_if(open.cells.begin(), open.cells.end(), is_door, '.');
  const auto without_doors = length_without_keys(open);
  if (without_doors == length_without_keys(grid)) return false;
  const auto length = length_of(grid, maze::Goal::exit);
  return length && length != without_doors;
}

/// Open floor whose last row ends in `gate`, which is walled off from the row above. The start and
/// the keys are yet to be put.
CharGrid field_with(Shape shape, std::string_view gate) {
  CharGrid grid(shape.rows, shape.columns, '.');
  const int length = std::min(static_cast<int>(gate.size()), shape.columns - 1);
  grid.cells.replace(grid.size() - length, length, gate.substr(gate.size() - length));
  if (shape.rows > 1) grid.cells.replace(grid.size() - shape.columns - length, length, length, '#');
  return grid;
}

std::string all_doors(int letters) {
  std::string doors;
  for (int letter = 0; letter < letters; ++letter) doors += door_for(letter);
  return doors;
}

/// Spread over every other cell of the first rows, the keys can be had in any combination.
CharGrid with_keys_by_the_start(CharGrid grid, int letters) {
  grid.cells[0] = '0';
  for (int cell = 1, letter = 0; cell < grid.size() && letter < letters; ++cell) {
    const bool apart = cell / grid.columns % 2 == 0 && cell % grid.columns % 2 == 0;
    if (apart && grid.cells[cell] == '.') grid.cells[cell] = key_for(letter++);
  }
  return grid;
}

CharGrid locked(CharGrid grid, int letters, Random& random) {
  put_anywhere(grid, '0', random);
  const int exit = BfsTree(grid, grid.find('0')).order.back();
  if (grid.cells[exit] != '.') return grid;
  grid.cells[exit] = '1';
  add_lock_chain(grid, exit, 0, letters, random);
  return grid;
}

/// Anything anywhere: repeated letters, doors without keys, many exits, often no way out.
CharGrid scattered(Shape shape, Random& random) {
  CharGrid grid(shape.rows, shape.columns, '.');
  put_anywhere(grid, '0', random);
  do {
    put_anywhere(grid, '1', random);
  } while (random.one_in(3));
  const int max_items = std::max(2 * shape.letters, grid.size() / random.between(2, 6));
  put_keys_and_doors(grid, random.between(shape.letters, max_items), shape.letters, random);
  const int walls_in_ten = random.between(0, 4);
  for (char& cell : grid.cells) {
    if (cell == '.' && random.below(10) < walls_in_ten) cell = '#';
  }
  return grid;
}

/// Scattered, until there is a way out and the doors lengthen it, or enough have been tried.
CharGrid scattered_with_needed_keys(Shape shape, Random& random) {
  CharGrid grid = scattered(shape, random);
  for (int cells_tried = 0; cells_tried < 600 && !keys_matter(grid); cells_tried += grid.size()) {
    grid = scattered(shape, random);
  }
  return grid;
}

/// Open floor with several keys, of which only some open the way: which to fetch, and in what
/// order?
CharGrid choice_of_keys(Shape shape, Random& random) {
  std::string gate = all_doors(shape.letters);
  random.shuffle(gate);
  gate.resize(random.between(1, shape.letters));
  CharGrid grid = field_with(shape, gate + '1');
  put_anywhere(grid, '0', random);
  for (int letter = 0; letter < shape.letters; ++letter) {
    put_anywhere(grid, key_for(letter), random);
  }
  put_keys_and_doors(grid, random.below(1 + grid.size() / 8), shape.letters, random);
  return grid;
}

/// Corridors without loops, with each key behind the next one's door.
CharGrid locked_tree(Shape shape, Random& random) {
  return locked(tree_terrain(shape.rows, shape.columns, random), shape.letters, random);
}

/// The same with loops, spare keys and spare exits, so that a door may be only a short cut.
CharGrid locked_loops(Shape shape, Random& random) {
  CharGrid grid = locked_tree(shape, random);
  remove_walls(grid, random.between(3, 3 + grid.size() / 20), random);
  put_keys_and_doors(grid, random.between(0, shape.letters), shape.letters, random);
  if (random.one_in(3)) put_anywhere(grid, '1', random);
  return grid;
}

/// The longest route: keys at alternate ends of one corridor.
CharGrid shuttle(Shape shape, Random& /*random*/) {
  CharGrid grid = staircase_terrain(shape.rows, shape.columns);
  const BfsTree tree(grid, 0);
  const std::vector<int> corridor = tree.path_to(tree.order.back());
  // Filled from the outside in: the exit behind the last door, that door's key at the other end...
  auto near = corridor.begin();
  auto far = corridor.end();
  const auto put = [&](bool at_far_end, char item) {
    grid.cells[at_far_end ? *--far : *near++] = item;
  };
  bool side = true;
  put(side, '1');
  for (int letter = shape.letters - 1; letter >= 0 && far - near > 2; --letter) {
    put(side, door_for(letter));
    side = !side;
    put(side, key_for(letter));
  }
  if (near != far) put(!side, '0');
  return grid;
}

/// The most states: every set of keys reaches every cell, and the exit is walled off.
CharGrid sealed_field(Shape shape, Random& /*random*/) {
  return with_keys_by_the_start(field_with(shape, "#1"), shape.letters);
}

/// The same, with the exit behind every door.
CharGrid gated_field(Shape shape, Random& /*random*/) {
  return with_keys_by_the_start(field_with(shape, all_doors(shape.letters) + '1'), shape.letters);
}

/// The longest queue: a gated field, strewn with keys.
CharGrid littered_field(Shape shape, Random& random) {
  CharGrid grid = field_with(shape, all_doors(shape.letters) + '1');
  grid.at((shape.rows - 1) / 3, (shape.columns - 1) / 3) = '0';
  for (int key = 0; key < std::max(shape.letters, grid.size() / 12); ++key) {
    put_anywhere(grid, key_for(key % shape.letters), random);
  }
  return grid;
}

/// The most shortest routes: corner to corner with nothing between.
CharGrid empty_field(Shape shape, Random& /*random*/) {
  CharGrid grid(shape.rows, shape.columns, '.');
  grid.cells.front() = '0';
  grid.cells.back() = '1';
  return grid;
}

/// Half of the cells are exits.
CharGrid field_of_exits(Shape shape, Random& random) {
  CharGrid grid = empty_field(shape, random);
  std::fill(grid.cells.begin() + grid.size() / 2, grid.cells.end(), '1');
  put_keys_and_doors(grid, grid.size() / 8, shape.letters, random);
  return grid;
}

constexpr std::array<Family, 12> for_wrong_answers{
    scattered_with_needed_keys, choice_of_keys, locked_loops, scattered,
    scattered_with_needed_keys, locked_tree,    locked_loops, choice_of_keys,
    scattered_with_needed_keys, shuttle,        locked_loops, scattered};

constexpr std::array<Family, 10> for_limits{
    sealed_field, shuttle,      gated_field,    littered_field, empty_field,
    locked_tree,  locked_loops, field_of_exits, scattered,      choice_of_keys};

Shape shape_within(int min_side, int max_side, int letters, Random& random) {
  const int rows = random.one_in(12) ? 1 : random.between(min_side, max_side);
  const int columns = random.between(std::max(min_side, rows == 1 ? 2 * letters + 2 : 2),
                                     std::max(max_side, rows == 1 ? 2 * letters + 2 : 2));
  return {rows, columns, letters};
}

/// The families take turns at the full size, and then at one row and at lopsided sizes.
Shape largest_shape(int side, int letters, const CaseRequest& request) {
  if (request.number / for_limits.size() % 2 == 0) return {side, side, letters};
  const int rows = request.number % 4 == 1 ? 1 : request.random.between(2, side);
  return {rows, side, letters};
}

Shape shape_for(const MazeStyle& style, const CaseRequest& request) {
  Random& random = request.random;
  // Where the keys are the goal, the exit needs a letter too.
  const int letters = style.letters() - (style.objective == MazeStyle::Objective::all_keys ? 1 : 0);
  const int side = style.max_side;
  switch (request.stage) {
    case Stage::small: return shape_within(3, 8, random.between(2, std::min(letters, 6)), random);
    case Stage::medium: return shape_within(7, side * 2 / 3, random.between(3, letters), random);
    case Stage::large: return largest_shape(side, letters, request);
    default: return shape_within(2, 4, random.between(1, 3), random);
  }
}

}  // namespace

CharGrid random_draft(const CaseRequest& request) {
  const Family family = request.stage == Stage::large
                            ? for_limits[request.number % for_limits.size()]
                            : for_wrong_answers[request.number % for_wrong_answers.size()];
  return family(shape_for(*request.problem.maze, request), request.random);
}

}  // namespace fewest::judge
