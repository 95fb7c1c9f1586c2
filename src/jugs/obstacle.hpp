// Why a goal cannot be met.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "jugs/puzzle.hpp"

namespace fewest::jugs {

struct Obstacle {
  enum class Kind : std::uint8_t {
    /// Arithmetic allows the goal, but no reachable state meets it.
    never_reached,
    /// `wanted` is more than the capacity `bound`: of `jug`, of the largest jug or of all together.
    too_much,
    /// `wanted` is not a multiple of `bound`, as every capacity and starting amount is.
    not_a_multiple,
    /// Every move leaves a jug full or empty, and the goal has none.
    no_jug_full_or_empty,
    /// Without a tap the jugs always hold `bound` together, and the goal needs at least `wanted`.
    too_little_water,
    /// The same, but the goal has room for at most `wanted`.
    too_much_water,
  };

  Kind kind = Kind::never_reached;
  Amount wanted = 0;
  Amount bound = 0;
  std::size_t jug = 0;
};

/// What rules the goal out by arithmetic alone, if anything does.
std::optional<Obstacle> find_obstacle(const Puzzle& puzzle, const Goal& goal);

/// The gcd of the capacities and the starting amounts, which divides every amount ever held.
Amount common_unit(const Puzzle& puzzle);

}  // namespace fewest::jugs
