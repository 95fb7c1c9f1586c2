#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

#include "learner.hpp"

namespace learner {
namespace {

struct Field {
  int height = 0;
  int width = 0;
  std::vector<bool> walls;
};

Field read_field(int height, int width, char wall) {
  Field field{height, width, {}};
  for (char cell = 0; std::ssize(field.walls) < height * width && std::cin >> cell;) {
    field.walls.push_back(cell == wall);
  }
  return field;
}

/// Breadth-first search over (cell, uses). The power is to break a wall, or else to jump.
int cross(const Field& field, int uses, bool jumps) {
  constexpr std::array down{1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
  constexpr std::array right{0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};
  const int allowed = uses + (makes("one-use-more") ? 1 : 0);
  const bool by_cell = makes("visited-by-cell");
  const bool only_forwards = makes("only-down-and-right");
  const int goal_row = (makes("swapped-goal") ? field.width : field.height) - 1;
  const int goal_column = (makes("swapped-goal") ? field.height : field.width) - 1;
  const int last_move = !jumps ? 4 : makes("six-jumps") ? 10 : 12;
  int lost_move = -1;
  for (int jump = 0; jump < 8; ++jump) {
    if (makes("without-jump-" + std::to_string(jump))) lost_move = 4 + jump;
  }
  std::vector<bool> visited(field.walls.size() * (allowed + 1));
  for (std::deque<std::array<int, 4>> queue{{0, 0, 0, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [row, column, used, moves] = queue.front();
    if (row == goal_row && column == goal_column) return moves;
    for (int move = 0; move < (only_forwards ? 2 : last_move); ++move) {
      if (move == lost_move) continue;
      const int next_row = row + down[move];
      const int next_column = column + right[move];
      if (next_row < 0 || next_row >= field.height || next_column < 0 || next_column >= field.width)
        continue;
      const int cell = next_row * field.width + next_column;
      const int next_used = used + (move >= 4 || field.walls[cell] ? 1 : 0);
      if (next_used > allowed || (jumps && field.walls[cell])) continue;
      const std::size_t state = cell + (by_cell ? 0 : next_used * field.walls.size());
      if (!visited[state]) queue.push_back({next_row, next_column, next_used, moves + 1});
      visited[state] = true;
    }
  }
  return -1;
}

int chase(int origin, int target) {
  const int last = makes("never-past-k") ? std::max(origin, target)
                   : makes("short-line") ? 99'999
                                         : 100'000;
  std::vector<int> moves(100'001, -1);
  moves[origin] = 0;
  for (std::deque<int> queue{origin}; moves[target] < 0 && !queue.empty(); queue.pop_front()) {
    const int position = queue.front();
    for (const int next : {position - 1, position + 1, 2 * position}) {
      if (next < 0 || next > last || moves[next] >= 0) continue;
      moves[next] = moves[position] + 1;
      queue.push_back(next);
    }
  }
  return origin == target && makes("start-untested") ? 2 : moves[target];
}

int eliminate() {
  std::string matrix;
  int uses = 0;
  std::cin >> matrix >> uses;
  Field field{static_cast<int>(std::count(matrix.begin(), matrix.end(), '[')) - 1, 0, {}};
  for (const char cell : matrix) {
    if (cell == '0' || cell == '1') field.walls.push_back(cell == '1');
  }
  field.width = static_cast<int>(field.walls.size()) / field.height;
  return cross(field, std::min(uses, field.height + field.width), false);
}

}  // namespace

bool solve_crossing_problem(std::string_view problem) {
  int first = 0, second = 0, third = 0;
  if (problem == "leetcode-1293") {
    std::cout << eliminate() << '\n';
  } else if (problem == "boj-1697") {
    std::cin >> first >> second;
    std::cout << chase(first, second) << '\n';
  } else if (problem == "boj-1600") {
    std::cin >> first >> second >> third;
    std::cout << cross(read_field(third, second, '1'), first, true) << '\n';
  } else if (problem == "boj-2178" || problem == "boj-2206") {
    const bool breaks = problem == "boj-2206";
    std::cin >> first >> second;
    const int moves = cross(read_field(first, second, breaks ? '1' : '0'), breaks ? 1 : 0, false);
    std::cout << (moves < 0 || makes("counts-moves") ? moves : moves + 1) << '\n';
  } else {
    return false;
  }
  return true;
}

}  // namespace learner
