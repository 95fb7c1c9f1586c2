// The depth of every visited state, in about log2(depth) planes, and routes traced through them.
//
// Before layer d is found, plane k is toggled by all that is visited, where k is the lowest set bit
// of d. That is the bit in which the Gray codes of d - 1 and d differ. So after layer d, the planes
// spell gray(d) ^ gray(p) for a state of depth p, and a layer costs one pass over one plane.
#pragma once

#include <cstdint>
#include <vector>

#include "jugs/planes/wave.hpp"
#include "jugs/route.hpp"

namespace fewest::jugs::planes {

class Depths {
 public:
  Depths(const Faces& faces, Vectors vectors, Budget& budget)
      : faces_(faces), vectors_(vectors), budget_(budget) {}

  /// To be called before each advance of the wave but the first.
  void record(Wave& wave);

  /// A shortest route to a state of the wave's frontier.
  Route route_to(const Puzzle& puzzle, Holding held) const;

 private:
  /// For a depth from 1 to before the frontier's.
  bool lies_at(const Holding& held, std::uint64_t depth) const;
  /// Takes `held` back to a predecessor at that depth, and gives the move from there.
  Move step_back(const Puzzle& puzzle, Holding& held, std::uint64_t depth) const;

  const Faces& faces_;
  Vectors vectors_;
  Budget& budget_;
  std::vector<Plane> planes_;
  std::uint64_t depth_ = 0;
};

}  // namespace fewest::jugs::planes
