// What a solver gives back.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/model/tiles.hpp"
#include "search/incumbent.hpp"

namespace fewest::maze {

struct Move {
  std::uint8_t walker = 0;
  Direction direction = Direction::up;

  bool operator==(const Move&) const = default;
};

using Route = std::vector<Move>;
using Solution = search::Solution<Move>;
using Incumbent = search::Incumbent<Move>;

}  // namespace fewest::maze
