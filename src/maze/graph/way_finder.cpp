// Dijkstra's search, in which a spot is settled once for each set of doors that is worth having.
// A key stands for all that come with it, which lets more ways be compared.
#include "maze/graph/way_finder.hpp"

#include <algorithm>
#include <bit>

namespace fewest::maze::graph {
namespace {

constexpr unsigned index_bits = std::bit_width(WayFinder::most_tries);
constexpr unsigned door_bits = 7;
/// In comparisons of two sets of doors.
constexpr std::uint64_t effort_per_look = 12;
constexpr std::uint64_t sweep_effort_per_spot = 45;
constexpr std::uint64_t sweep_effort_per_link = 2;

/// Of equal lengths the way with fewer doors goes first, so that it can beat the others.
std::uint64_t heap_entry(const Way& way, std::size_t index) {
  const std::uint64_t doors = way.needs == 0 ? 0 : std::popcount(way.needs);
  return (static_cast<std::uint64_t>(way.length) << door_bits | doors) << index_bits | index;
}

}  // namespace

WayFinder::WayFinder(const Reduced& reduced, Meter& meter) : reduced_(reduced), meter_(meter) {
  const std::vector<Link>& links = reduced.network.links;
  meter.claim(links.size() * sizeof(KeySet));
  link_needs_.reserve(links.size());
  for (const Link& link : links) link_needs_.push_back(reduced.order.held_with(link.needs));
}

bool WayFinder::find(Node source, std::uint64_t tries, std::uint64_t sweeps) {
  const Network& network = reduced_.network;
  const KeySet unsure = ~reduced_.order.held_at(source);
  const std::uint64_t most_effort = sweeps * (sweep_effort_per_spot * network.spots.size() +
                                              sweep_effort_per_link * network.links.size());
  effort_ = 0;
  settled_.assign(network.spots.size(), {});
  tried_.assign(1, {0, 0, 0, source});
  found_.clear();
  needs_.clear();
  heap_.clear();
  for (heap_.push(0); !heap_.empty();) {
    const Way way = tried_[heap_.top() & most_tries];
    heap_.pop();
    if (is_beaten(way)) continue;
    meter_.tick();
    settle(way);
    const KeySet passes = way.passes | (network.spots[way.to].gives & unsure);
    for (const Arcs::Arc arc : reduced_.arcs.from(way.to)) {
      const Link& link = network.links[arc.link];
      const KeySet doors = link_needs_[arc.link] & unsure;
      const Way next{way.needs | doors, passes, way.length + static_cast<int>(link.length), arc.to};
      if (is_beaten(next)) continue;
      if (tried_.size() >= tries || effort_ > most_effort) return false;
      heap_.push(heap_entry(next, tried_.size()));
      tried_.push_back(next);
    }
  }
  return true;
}

// The latest ways have the fewest doors, and so are the likeliest to beat another.
bool WayFinder::is_beaten(const Way& way) {
  const auto [first, size] = settled_[way.to];
  effort_ += effort_per_look + size;
  for (std::uint32_t index = first + size; index-- != first;) {
    if (within(needs_[index], way.needs)) return true;
  }
  return false;
}

void WayFinder::settle(const Way& way) {
  auto& [first, size] = settled_[way.to];
  if (size == 0) {
    first = static_cast<std::uint32_t>(needs_.size());
    needs_.push_back(0);
  } else if (std::has_single_bit(size)) {
    const auto moved = static_cast<std::uint32_t>(needs_.size());
    needs_.resize(moved + 2 * size);
    std::copy_n(&needs_[first], size, &needs_[moved]);
    first = moved;
  }
  needs_[first + size++] = way.needs;
  if (!reduced_.network.spots[way.to].is_empty()) found_.push_back(way);
}

}  // namespace fewest::maze::graph
