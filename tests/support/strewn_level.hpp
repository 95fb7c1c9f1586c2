// Small levels that are strewn with the rules beyond keys.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "maze/model/level.hpp"

namespace fewest::testing {

enum class Extra : std::uint8_t {
  gate,
  goal,
  drop,
  toggle,
  crate,
  plate,
  hole,
  ice,
  crumble,
  layer
};

/// It has keys, doors, buttons, one-ways and teleports, and these.
maze::Level strewn_level(const std::vector<Extra>& extras, std::mt19937_64& random);

/// Those that bear on each other.
std::vector<std::vector<Extra>> mixes_of_rules();

}  // namespace fewest::testing
