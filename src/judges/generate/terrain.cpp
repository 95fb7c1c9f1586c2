#include "judges/generate/terrain.hpp"

#include <algorithm>

namespace fewest::judges {
namespace {

int open_neighbours(const Sketch& sketch, int cell) {
  int open = 0;
  sketch.for_each_neighbour(cell, [&](int next) { open += sketch.cells[next] != '#' ? 1 : 0; });
  return open;
}

void keep_floor(const Sketch& sketch, std::vector<int>& cells) {
  std::erase_if(cells, [&](int cell) { return sketch.cells[cell] != '.'; });
}

}  // namespace

Sketch tree_terrain(int rows, int columns, Random& random) {
  Sketch sketch(rows, columns, '#');
  // Digging on from the newest cell gives long corridors; from any other, branches.
  const int branch_one_in = random.between(2, 30);
  for (std::vector<int> faces{0}; !faces.empty();) {
    if (random.one_in(branch_one_in)) std::swap(faces[random.below(faces.size())], faces.back());
    const int cell = faces.back();
    faces.pop_back();
    if (sketch.cells[cell] != '#' || open_neighbours(sketch, cell) > 1) continue;
    sketch.cells[cell] = '.';
    auto directions = maze::directions;
    random.shuffle(directions);
    for (const maze::Direction direction : directions) {
      const auto next = sketch.next_to(cell, direction);
      if (next && sketch.cells[*next] == '#') faces.push_back(*next);
    }
  }
  return sketch;
}

Sketch staircase_terrain(int rows, int columns) {
  Sketch sketch(rows, columns, '.');
  for (int diagonal = 2; diagonal < rows + columns - 1; diagonal += 3) {
    const int top = std::max(0, diagonal - columns + 1);
    const int bottom = std::min(rows - 1, diagonal);
    const int gap = diagonal % 2 == 0 ? top : bottom;
    for (int row = top; row <= bottom; ++row) {
      if (row != gap) sketch.at(row, diagonal - row) = '#';
    }
  }
  return sketch;
}

void knock_holes(Sketch& sketch, int one_in, Random& random) {
  for (char& cell : sketch.cells) {
    if (cell == '#' && random.one_in(one_in)) cell = '.';
  }
}

bool put_anywhere(Sketch& sketch, char item, Random& random) {
  std::size_t cell = sketch.cells.find('.', random.below(sketch.cells.size()));
  if (cell == std::string::npos) cell = sketch.cells.find('.');
  if (cell == std::string::npos) return false;
  sketch.cells[cell] = item;
  return true;
}

Flood::Flood(const Sketch& sketch, int from) : order{from}, came_from(sketch.size(), -1) {
  order.reserve(sketch.size());
  came_from[from] = from;
  for (std::size_t head = 0; head < order.size(); ++head) {
    const int cell = order[head];
    sketch.for_each_neighbour(cell, [&](int next) {
      if (came_from[next] >= 0 || sketch.cells[next] == '#' || is_door(sketch.cells[next])) return;
      came_from[next] = cell;
      order.push_back(next);
    });
  }
}

std::vector<int> Flood::path_to(int cell) const {
  if (came_from[cell] < 0) return {};
  std::vector<int> path{cell};
  while (path.back() != order.front()) path.push_back(came_from[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

int hiding_place(const Sketch& sketch, const Flood& flood, Random& random) {
  std::vector<int> places = flood.order;
  keep_floor(sketch, places);
  if (places.empty()) return -1;
  int place = random.pick(places);
  for (int tries = 0; tries < 30 && open_neighbours(sketch, place) > 1; ++tries) {
    place = random.pick(places);
  }
  return place;
}

void lock_up(Sketch& sketch, int target, int first, int count, Random& random) {
  const int start = sketch.find('0');
  Flood flood(sketch, start);
  for (int letter = first; letter < first + count; ++letter) {
    std::vector<int> way = flood.path_to(target);
    keep_floor(sketch, way);
    if (way.empty()) return;
    // A door near its target leaves room for the keys still to come.
    const std::size_t reach = 1 + (way.size() - 1) / (first + count - letter);
    const int door = way[way.size() - 1 - random.below(reach)];
    sketch.cells[door] = door_for(letter);
    flood = Flood(sketch, start);
    target = hiding_place(sketch, flood, random);
    if (target < 0) {
      sketch.cells[door] = '.';
      return;
    }
    sketch.cells[target] = key_for(letter);
  }
}

}  // namespace fewest::judges
