#include "maze/crates/matching.hpp"

#include <algorithm>
#include <array>

#include "base/bits.hpp"

namespace fewest::maze::crates {
namespace {

/// Longer ways count as this long, so that no sum of them reaches `unmatched`.
constexpr Distance max_cost = Matcher::unmatched / max_crates - 1;

std::uint64_t first_bits(std::size_t count) { return BitRange{0, static_cast<Bit>(count)}.mask(0); }

}  // namespace

Matcher::Matcher(const Warehouse& warehouse, Side side, Budget& budget)
    : budget_(budget),
      size_(warehouse.crates.size()),
      costs_(warehouse.cells.size() * size_, budget) {
  const std::vector<Square>& targets = warehouse.targets(side);
  Flood flood(warehouse.cells.size(), budget);
  for (std::size_t target = 0; target < targets.size(); ++target) {
    for (std::size_t at = target; at < costs_.size(); at += size_) costs_[at] = unmatched;
    flood.clear();
    flood.add(targets[target]);
    flood.run([&](Vertex to, Distance distance) {
      costs_[to * size_ + target] = static_cast<std::int16_t>(std::min(distance, max_cost));
      for (const Direction direction : directions) {
        const int offset = warehouse.offset(direction);
        const int from = static_cast<int>(to) - offset;
        const int room = side == forward ? from - offset : from + 2 * offset;
        if (warehouse.is_floor(from) && warehouse.is_floor(room)) flood.add(from);
      }
    });
  }
}

bool Matcher::is_live(Square square) const {
  return std::any_of(costs_from(square), costs_from(square) + size_,
                     [](Distance cost) { return cost < unmatched; });
}

Distance Matcher::match(std::span<const Square> crates, std::span<Match> matching) const {
  std::fill_n(matching.begin(), size_, Match{});
  std::uint64_t vacant = first_bits(size_);
  for (const Square crate : crates) vacant ^= std::uint64_t{1} << augment(crate, vacant, matching);
  return cost_of(matching);
}

Distance Matcher::move(Square from, Square to, std::span<Match> matching) const {
  std::uint64_t vacant = 0;
  for (std::size_t target = 0; target < size_; ++target) {
    vacant |= std::uint64_t{matching[target].crate == from} << target;
  }
  augment(to, vacant, matching);
  return cost_of(matching);
}

// Dijkstra's search over the targets by reduced costs, from the crate to the nearest vacant target,
// which it returns.
std::size_t Matcher::augment(Square crate, std::uint64_t vacant, std::span<Match> matching) const {
  // A label holds a distance, and in its low bits the target before this one on the path.
  constexpr Distance scale = 2 * max_crates;
  constexpr Distance from_the_crate = max_crates;
  std::array<Distance, max_crates> labels;
  std::fill_n(labels.begin(), size_, infinity);
  std::uint64_t open = first_bits(size_);
  Distance last = from_the_crate;
  Distance distance = 0;
  const std::int16_t* costs = costs_from(crate);
  std::uint64_t work = 0;
  for (Distance base = 0;; work += size_) {
    Distance least = infinity;
    for (const std::uint8_t target : SetBits{open}) {
      const Distance further = base + costs[target] - matching[target].price;
      labels[target] = std::min(labels[target], further * scale + last);
      // Of two that are as near, a vacant one comes first.
      const Distance rank = target + (vacant >> target & 1U ? 0 : from_the_crate);
      least = std::min(least, (labels[target] & -scale) + rank);
    }
    last = least & (from_the_crate - 1);
    distance = (least & -scale) / scale;
    if (vacant >> last & 1U) break;
    open ^= std::uint64_t{1} << last;
    costs = costs_from(matching[last].crate);
    base = distance - costs[last] + matching[last].price;
  }
  charge_steps(budget_, 1 + (work + size_) / 12);

  // Only differences of prices matter, and none exceeds `unmatched`. So with the last target's
  // price at 0 they all fit 16 bits.
  const Distance origin = matching[last].price;
  for (std::size_t target = 0; target < size_; ++target) {
    const Distance fall = std::max(distance - (labels[target] & -scale) / scale, 0);
    matching[target].price = static_cast<std::int16_t>(matching[target].price - fall - origin);
  }
  for (Distance target = last; target != from_the_crate;) {
    const Distance before = labels[target] & (scale - 1);
    matching[target].crate = before == from_the_crate ? crate : matching[before].crate;
    target = before;
  }
  return last;
}

Distance Matcher::cost_of(std::span<const Match> matching) const {
  Distance cost = 0;
  for (std::size_t target = 0; target < size_; ++target) {
    cost += costs_from(matching[target].crate)[target];
  }
  return cost;
}

}  // namespace fewest::maze::crates
