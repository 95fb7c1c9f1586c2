// The baseline for two jugs: breadth-first search with a queue and std::set.
#pragma once

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

namespace fewest::bench {

/// The fewest moves from empty jugs of `a` and `b` to exactly (c, d), or -1.
inline int textbook_jugs(int a, int b, int c, int d) {
  std::set<std::pair<int, int>> seen{{0, 0}};
  std::queue<std::tuple<int, int, int>> queue;
  for (queue.emplace(0, 0, 0); !queue.empty(); queue.pop()) {
    const auto [x, y, moves] = queue.front();
    if (x == c && y == d) return moves;
    const int right = std::min(x, b - y);
    const int left = std::min(y, a - x);
    for (const auto& next :
         {std::pair{a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}}) {
      if (seen.insert(next).second) queue.emplace(next.first, next.second, moves + 1);
    }
  }
  return -1;
}

}  // namespace fewest::bench
