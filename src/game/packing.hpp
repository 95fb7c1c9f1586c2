// How a board is packed into words. A state is a row of fields, and each field says which one of
// some placements that exclude each other holds: which object a layer has in one cell, or where the
// only player is. What can never change has no field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "game/analyse.hpp"
#include "game/tokens.hpp"

namespace fewest::game {

struct Placement {
  CellId cell = 0;
  LayerId layer = 0;
  /// 0 places nothing.
  Value object = 0;
};

/// It lies within one word, and holds the index of one of its placements.
struct Field {
  std::uint32_t first_bit = 0;
  std::uint32_t bits = 0;
  /// Where they begin in Packing::placements, and how many they are.
  std::uint32_t first_placement = 0;
  std::uint32_t count = 0;
};

struct Packing {
  /// The lowest bit of the first word is in no field, and is set once the level is won.
  std::size_t words = 0;
  std::vector<Field> fields;
  std::vector<Placement> placements;
  /// The index of each family whose one member has a field, and that field's.
  std::map<std::size_t, std::size_t> unique_fields;
};

Packing packing_of(const Task& task, const std::vector<Family>& families);

}  // namespace fewest::game
