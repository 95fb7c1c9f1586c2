#include "judges/generate/families.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "judges/generate/terrain.hpp"

namespace fewest::judges {
namespace {

void put_keys_and_doors(Sketch& sketch, int count, int letters, Random& random) {
  for (int item = 0; item < count; ++item) {
    const int letter = random.below(letters);
    put_anywhere(sketch, item % 2 == 0 ? door_for(letter) : key_for(letter), random);
  }
}

/// The moves to the nearest exit while every door is shut.
std::optional<std::uint64_t> length_without_keys(const Sketch& sketch) {
  const Flood flood(sketch, sketch.find('0'));
  for (const int cell : flood.order) {
    if (sketch.cells[cell] == '1') return flood.path_to(cell).size() - 1;
  }
  return std::nullopt;
}

bool keys_matter(const Sketch& sketch) {
  Sketch open = sketch;
  std::replace_if(open.cells.begin(), open.cells.end(), is_door, '.');
  const auto without_doors = length_without_keys(open);
  if (without_doors == length_without_keys(sketch)) return false;
  const auto length = length_of(sketch, maze::Goal::exit);
  return length && length != without_doors;
}

/// Open floor whose last row ends in `gate`, which is walled off from the row above. The start and
/// the keys are yet to be put.
Sketch field_with(Shape shape, std::string_view gate) {
  Sketch sketch(shape.rows, shape.columns, '.');
  const int length = std::min(static_cast<int>(gate.size()), shape.columns - 1);
  sketch.cells.replace(sketch.size() - length, length, gate.substr(gate.size() - length));
  if (shape.rows > 1)
    sketch.cells.replace(sketch.size() - shape.columns - length, length, length, '#');
  return sketch;
}

std::string all_doors(int letters) {
  std::string doors;
  for (int letter = 0; letter < letters; ++letter) doors += door_for(letter);
  return doors;
}

/// Spread over every other cell of the first rows, the keys can be had in any combination.
Sketch with_keys_by_the_start(Sketch sketch, int letters) {
  sketch.cells[0] = '0';
  for (int cell = 1, letter = 0; cell < sketch.size() && letter < letters; ++cell) {
    const bool apart = cell / sketch.columns % 2 == 0 && cell % sketch.columns % 2 == 0;
    if (apart && sketch.cells[cell] == '.') sketch.cells[cell] = key_for(letter++);
  }
  return sketch;
}

Sketch locked(Sketch sketch, int letters, Random& random) {
  put_anywhere(sketch, '0', random);
  const int exit = Flood(sketch, sketch.find('0')).order.back();
  if (sketch.cells[exit] != '.') return sketch;
  sketch.cells[exit] = '1';
  lock_up(sketch, exit, 0, letters, random);
  return sketch;
}

}  // namespace

Sketch scattered(Shape shape, Random& random) {
  Sketch sketch(shape.rows, shape.columns, '.');
  put_anywhere(sketch, '0', random);
  do {
    put_anywhere(sketch, '1', random);
  } while (random.one_in(3));
  const int most_items = std::max(2 * shape.letters, sketch.size() / random.between(2, 6));
  put_keys_and_doors(sketch, random.between(shape.letters, most_items), shape.letters, random);
  const int walls_in_ten = random.between(0, 4);
  for (char& cell : sketch.cells) {
    if (cell == '.' && random.below(10) < walls_in_ten) cell = '#';
  }
  return sketch;
}

Sketch scattered_with_a_point(Shape shape, Random& random) {
  Sketch sketch = scattered(shape, random);
  for (int cells_tried = 0; cells_tried < 600 && !keys_matter(sketch);
       cells_tried += sketch.size()) {
    sketch = scattered(shape, random);
  }
  return sketch;
}

Sketch choice_of_keys(Shape shape, Random& random) {
  std::string gate = all_doors(shape.letters);
  random.shuffle(gate);
  gate.resize(random.between(1, shape.letters));
  Sketch sketch = field_with(shape, gate + '1');
  put_anywhere(sketch, '0', random);
  for (int letter = 0; letter < shape.letters; ++letter) {
    put_anywhere(sketch, key_for(letter), random);
  }
  put_keys_and_doors(sketch, random.below(1 + sketch.size() / 8), shape.letters, random);
  return sketch;
}

Sketch locked_tree(Shape shape, Random& random) {
  return locked(tree_terrain(shape.rows, shape.columns, random), shape.letters, random);
}

Sketch locked_loops(Shape shape, Random& random) {
  Sketch sketch = locked_tree(shape, random);
  knock_holes(sketch, random.between(3, 3 + sketch.size() / 20), random);
  put_keys_and_doors(sketch, random.between(0, shape.letters), shape.letters, random);
  if (random.one_in(3)) put_anywhere(sketch, '1', random);
  return sketch;
}

Sketch shuttle(Shape shape, Random& /*random*/) {
  Sketch sketch = staircase_terrain(shape.rows, shape.columns);
  const Flood flood(sketch, 0);
  const std::vector<int> corridor = flood.path_to(flood.order.back());
  // Filled from the outside in: the exit behind the last door, that door's key at the other end...
  auto near = corridor.begin();
  auto far = corridor.end();
  const auto put = [&](bool at_far_end, char item) {
    sketch.cells[at_far_end ? *--far : *near++] = item;
  };
  bool side = true;
  put(side, '1');
  for (int letter = shape.letters - 1; letter >= 0 && far - near > 2; --letter) {
    put(side, door_for(letter));
    side = !side;
    put(side, key_for(letter));
  }
  if (near != far) put(!side, '0');
  return sketch;
}

Sketch sealed_field(Shape shape, Random& /*random*/) {
  return with_keys_by_the_start(field_with(shape, "#1"), shape.letters);
}

Sketch gated_field(Shape shape, Random& /*random*/) {
  return with_keys_by_the_start(field_with(shape, all_doors(shape.letters) + '1'), shape.letters);
}

Sketch littered_field(Shape shape, Random& random) {
  Sketch sketch = field_with(shape, all_doors(shape.letters) + '1');
  sketch.at((shape.rows - 1) / 3, (shape.columns - 1) / 3) = '0';
  for (int key = 0; key < std::max(shape.letters, sketch.size() / 12); ++key) {
    put_anywhere(sketch, key_for(key % shape.letters), random);
  }
  return sketch;
}

Sketch empty_field(Shape shape, Random& /*random*/) {
  Sketch sketch(shape.rows, shape.columns, '.');
  sketch.cells.front() = '0';
  sketch.cells.back() = '1';
  return sketch;
}

Sketch field_of_exits(Shape shape, Random& random) {
  Sketch sketch = empty_field(shape, random);
  std::fill(sketch.cells.begin() + sketch.size() / 2, sketch.cells.end(), '1');
  put_keys_and_doors(sketch, sketch.size() / 8, shape.letters, random);
  return sketch;
}

}  // namespace fewest::judges
