// How a board is packed into words. A state is a row of fields, and each field says which one of
// some placements that exclude each other holds: which object a layer has in one cell, or where the
// only player is. What can never change has no field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/analyse.hpp"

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
};

Packing packing_of(const Task& task);

/// Objects of one layer that rules may turn into each other, but of which none makes more.
struct Family {
  LayerId layer = 0;
  ValueSet objects;
  /// How many the level starts with.
  std::size_t count = 0;
};

std::vector<Family> families_of(const Task& task);

}  // namespace fewest::game
