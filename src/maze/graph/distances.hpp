#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/graph/reduce.hpp"
#include "maze/graph/sweep.hpp"

namespace fewest::maze::graph {

/// Lower bounds on the way from each spot to each needed key, and to the finish. All doors count
/// as open, but those whose keys cannot be held before the key in question.
class Distances {
 public:
  Distances(const Reduced& reduced, KeySet keys, Sweep& sweep, Meter& meter);

  /// `never` where there is no way.
  std::int32_t to_key(Node spot, KeyId key) const { return table_[spot * width_ + columns_[key]]; }
  /// With the cost of finishing.
  std::int32_t to_finish(Node spot) const { return table_[spot * width_]; }

 private:
  std::size_t width_;
  std::array<std::uint8_t, max_keys> columns_{};
  std::vector<std::int32_t> table_;
};

}  // namespace fewest::maze::graph
