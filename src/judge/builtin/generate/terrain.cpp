#include "judge/builtin/generate/terrain.hpp"

#include <algorithm>

namespace fewest::judge {
namespace {

int open_neighbours(const CharGrid& grid, int cell) {
  int open = 0;
  grid.for_each_neighbour(cell, [&](int next) { open += grid.cells[next] != '#' ? 1 : 0; });
  return open;
}

void keep_floor(const CharGrid& grid, std::vector<int>& cells) {
  std::erase_if(cells, [&](int cell) { return grid.cells[cell] != '.'; });
}

}  // namespace

CharGrid tree_terrain(int rows, int columns, Random& random) {
  CharGrid grid(rows, columns, '#');
  // Digging on from the newest cell gives long corridors; from any other, branches.
  const int branch_one_in = random.between(2, 30);
  for (std::vector<int> frontier{0}; !frontier.empty();) {
    if (random.one_in(branch_one_in))
      std::swap(frontier[random.below(frontier.size())], frontier.back());
    const int cell = frontier.back();
    frontier.pop_back();
    if (grid.cells[cell] != '#' || open_neighbours(grid, cell) > 1) continue;
    grid.cells[cell] = '.';
    auto directions = maze::directions;
    random.shuffle(directions);
    for (const maze::Direction direction : directions) {
      const auto next = grid.next_to(cell, direction);
      if (next && grid.cells[*next] == '#') frontier.push_back(*next);
    }
  }
  return grid;
}

CharGrid staircase_terrain(int rows, int columns) {
  CharGrid grid(rows, columns, '.');
  for (int diagonal = 2; diagonal < rows + columns - 1; diagonal += 3) {
    const int top = std::max(0, diagonal - columns + 1);
    const int bottom = std::min(rows - 1, diagonal);
    const int gap = diagonal % 2 == 0 ? top : bottom;
    for (int row = top; row <= bottom; ++row) {
      if (row != gap) grid.at(row, diagonal - row) = '#';
    }
  }
  return grid;
}

void remove_walls(CharGrid& grid, int one_in, Random& random) {
  for (char& cell : grid.cells) {
    if (cell == '#' && random.one_in(one_in)) cell = '.';
  }
}

bool put_anywhere(CharGrid& grid, char item, Random& random) {
  std::size_t cell = grid.cells.find('.', random.below(grid.cells.size()));
  if (cell == std::string::npos) cell = grid.cells.find('.');
  if (cell == std::string::npos) return false;
  grid.cells[cell] = item;
  return true;
}

int random_dead_end(const CharGrid& grid, const BfsTree& tree, Random& random) {
  std::vector<int> places = tree.order;
  keep_floor(grid, places);
  if (places.empty()) return -1;
  int place = random.pick(places);
  for (int tries = 0; tries < 30 && open_neighbours(grid, place) > 1; ++tries) {
    place = random.pick(places);
  }
  return place;
}

void add_lock_chain(CharGrid& grid, int target, int first, int count, Random& random) {
  const int start = grid.find('0');
  BfsTree tree(grid, start);
  for (int letter = first; letter < first + count; ++letter) {
    std::vector<int> way = tree.path_to(target);
    keep_floor(grid, way);
    if (way.empty()) return;
    // A door near its target leaves room for the keys still to come.
    const std::size_t reach = 1 + (way.size() - 1) / (first + count - letter);
    const int door = way[way.size() - 1 - random.below(reach)];
    grid.cells[door] = door_for(letter);
    tree = BfsTree(grid, start);
    target = random_dead_end(grid, tree, random);
    if (target < 0) {
      grid.cells[door] = '.';
      return;
    }
    grid.cells[target] = key_for(letter);
  }
}

}  // namespace fewest::judge
