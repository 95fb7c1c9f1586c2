// A right solution to boj-1194: breadth-first search over (row, column, key set).
#include <cstdio>
#include <queue>

struct State {
  int row, column, keys, moves;
};

char grid[52][52];
bool visited[52][52][64];

int main() {
  int rows = 0, columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  std::queue<State> queue;
  for (int row = 1; row <= rows; ++row) {
    if (std::scanf("%50s", &grid[row][1]) != 1) return 1;
    for (int column = 1; column <= columns; ++column) {
      if (grid[row][column] == '0') queue.push({row, column, 0, 0});
    }
  }
  for (; !queue.empty(); queue.pop()) {
    auto [row, column, keys, moves] = queue.front();
    const char cell = grid[row][column];
    if (cell == '1') {
      std::printf("%d\n", moves);
      return 0;
    }
    if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
    const bool locked = cell >= 'A' && cell <= 'F' && (keys & 1 << (cell - 'A')) == 0;
    if (cell == '\0' || cell == '#' || locked || visited[row][column][keys]) continue;
    visited[row][column][keys] = true;
    queue.push({row - 1, column, keys, moves + 1});
    queue.push({row + 1, column, keys, moves + 1});
    queue.push({row, column - 1, keys, moves + 1});
    queue.push({row, column + 1, keys, moves + 1});
  }
  std::puts("-1");
}
