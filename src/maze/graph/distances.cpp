#include "maze/graph/distances.hpp"

#include <bit>

#include "maze/set_bits.hpp"

namespace fewest::maze::graph {

Distances::Distances(const Reduced& reduced, KeySet keys, Sweep& sweep, Meter& meter)
    : width_(std::popcount(keys) + 1) {
  const std::vector<Spot>& spots = reduced.network.spots;
  meter.claim(std::uint64_t{spots.size()} * width_ * sizeof(std::int32_t));
  table_.assign(spots.size() * width_, never);
  std::uint8_t column = 0;
  const auto fill_column = [&](KeySet open, auto distance_at) {
    sweep.clear();
    for (Node spot = 0; spot < spots.size(); ++spot) sweep.offer(spot, distance_at(spots[spot]));
    sweep.spread(open, [&](Node spot, std::int32_t distance) {
      table_[spot * width_ + column] = distance;
      return Then::go_on;
    });
    return column++;
  };
  fill_column(every_key, [](const Spot& spot) { return spot.finish; });
  for (const KeyId key : SetBits{keys}) {
    KeySet open = 0;
    for (const KeyId other : SetBits{reduced.order.found()}) {
      if (!(reduced.order.held_with(only(other)) & only(key))) open |= only(other);
    }
    columns_[key] =
        fill_column(open, [key](const Spot& spot) { return spot.gives & only(key) ? 0 : never; });
  }
}

}  // namespace fewest::maze::graph
