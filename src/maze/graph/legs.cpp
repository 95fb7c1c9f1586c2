#include "maze/graph/legs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace fewest::maze::graph {
namespace {

// A heap entry is a way's length, the number of its doors and its index. Of equal lengths the way
// with fewer doors goes first, so that it can beat the others.
constexpr unsigned index_bits = 27;
constexpr unsigned door_bits = 7;

/// A way that is tried, with its heap entry and list link, in vectors that may be half empty.
constexpr std::uint64_t bytes_per_try = 72;
constexpr std::uint64_t bytes_per_kept_way = 96;

}  // namespace

Legs::Legs(const Reduced& reduced, std::uint64_t most_ways_kept, Meter& meter, Tally& tally)
    : reduced_(reduced),
      spots_(reduced.network.spots),
      meter_(meter),
      tally_(tally),
      sweep_(reduced, meter),
      table_index_(spots_.size(), none) {
  const std::uint64_t share = meter.bytes_left() / 4;
  const std::uint64_t worth_trying =
      256 * std::min<std::uint64_t>(spots_.size(), 256) + 4 * std::uint64_t{spots_.size()};
  most_tries_ =
      std::min({worth_trying, share / bytes_per_try, std::uint64_t{1} << (index_bits - 1)});
  room_ = std::min({most_ways_kept, share / bytes_per_kept_way, worth_trying * spots_.size()});
  meter.claim(most_tries_ * bytes_per_try + room_ * bytes_per_kept_way);
}

void Legs::add_table(Node source) {
  table_index_[source] = 0;
  if (room_ != 0 && find_ways(source)) {
    Table table = collect_ways();
    room_ -= std::min(room_, table.ways.size() + 1);
    if (room_ != 0) {
      table_index_[source] = static_cast<std::uint32_t>(tables_.size());
      tables_.push_back(std::move(table));
    }
  }
  ++(table_index_[source] != 0 ? tally_.leg_tables : tally_.leg_tables_given_up);
}

// Dijkstra's search, in which a spot is settled once for each set of doors that is worth having.
// A key stands for all that come with it, which lets more ways be compared.
bool Legs::find_ways(Node source) {
  const KeySet unsure = ~reduced_.order.held_at(source);
  longest_to_.assign(spots_.size(), none);
  tried_.assign(1, {0, 0, 0, source});
  next_shorter_.assign(1, none);
  heap_.clear();
  for (heap_.push(0); !heap_.empty();) {
    const auto index = static_cast<std::uint32_t>(heap_.top() % (1U << index_bits));
    heap_.pop();
    const Way way = tried_[index];
    if (is_beaten(way)) continue;
    meter_.tick();
    next_shorter_[index] = std::exchange(longest_to_[way.to], index);
    const KeySet passes = way.passes | (spots_[way.to].gives & unsure);
    for (const Arcs::Arc arc : reduced_.arcs.from(way.to)) {
      const Link& link = reduced_.network.links[arc.link];
      const Way next{way.needs | (reduced_.order.held_with(link.needs & ~way.needs) & unsure),
                     passes, way.length + static_cast<int>(link.length), arc.to};
      if (is_beaten(next)) continue;
      if (tried_.size() >= most_tries_) return false;
      const auto rank = static_cast<std::uint64_t>(next.length) << door_bits |
                        static_cast<unsigned>(std::popcount(next.needs));
      heap_.push(rank << index_bits | tried_.size());
      tried_.push_back(next);
      next_shorter_.push_back(none);
    }
  }
  return true;
}

bool Legs::is_beaten(const Way& way) const {
  for (auto index = longest_to_[way.to]; index != none; index = next_shorter_[index]) {
    if (within(tried_[index].needs, way.needs)) return true;
  }
  return false;
}

Legs::Table Legs::collect_ways() const {
  Table table{.complete = true};
  for (Node spot = 0; spot < spots_.size(); ++spot) {
    if (spots_[spot].gives == 0 && spots_[spot].finish == never) continue;
    const auto first = static_cast<std::uint32_t>(table.ways.size());
    KeySet needs = every_key;
    for (auto index = longest_to_[spot]; index != none; index = next_shorter_[index]) {
      table.ways.push_back(tried_[index]);
      needs &= tried_[index].needs;
    }
    std::reverse(table.ways.begin() + first, table.ways.end());
    const auto end = static_cast<std::uint32_t>(table.ways.size());
    if (end != first) table.targets.push_back({needs, spot, first, end});
  }
  return table;
}

}  // namespace fewest::maze::graph
