#include "maze/graph/legs.hpp"

#include <algorithm>

namespace fewest::maze::graph {
namespace {

/// A way with its target, or a swept set.
constexpr std::uint64_t bytes_per_kept = 48;
/// The first try at a table is cheap, and is enough where loops are few.
constexpr std::uint64_t sweeps_for_first_try = 3;
constexpr std::uint64_t sweeps_before_second_try = 16;
constexpr std::uint64_t most_tries_per_spot = 3;
constexpr std::uint64_t most_tries_on_small_networks = 1U << 18;

}  // namespace

// The engine is given the rest of the memory once it starts, so this share is set aside now.
Legs::Legs(const Reduced& reduced, const Thresholds& thresholds, Meter& meter, Tally& tally)
    : reduced_(reduced),
      spots_(reduced.network.spots),
      thresholds_(thresholds),
      tally_(tally),
      sweep_(reduced.network, reduced.arcs, meter),
      finder_(reduced, meter),
      source_at_(spots_.size(), none) {
  const std::uint64_t share = meter.bytes_left() / 6;
  most_tries_ = std::min({most_tries_on_small_networks + most_tries_per_spot * spots_.size(),
                          share / WayFinder::bytes_per_try, WayFinder::most_tries});
  room_ = std::min(thresholds.ways_kept, share / bytes_per_kept);
  meter.claim(most_tries_ * WayFinder::bytes_per_try + room_ * bytes_per_kept);
  sources_.reserve(std::min<std::size_t>(spots_.size(), max_keys));
}

const Legs::Source* Legs::table_for(Node spot, KeySet held) {
  if (source_at_[spot] == none) {
    source_at_[spot] = static_cast<std::uint32_t>(sources_.size());
    sources_.push_back({.next_try = thresholds_.sweeps_before_table});
  }
  Source& source = sources_[source_at_[spot]];
  if (source.given_up || (!source.swept.empty() && source.swept.contains(held))) return nullptr;
  if (!source.has_table && source.swept.size() >= source.next_try) try_table(spot, source);
  if (source.has_table) return &source;
  if (room_ == 0) source.given_up = true;
  if (source.given_up) {
    ++tally_.leg_tables_given_up;
  } else {
    source.swept.insert(held);
    --room_;
  }
  return nullptr;
}

void Legs::try_table(Node spot, Source& source) {
  const std::uint64_t sweeps = source.swept.size();
  source.next_try = std::max(sweeps_before_second_try, 3 * sweeps);
  if (!finder_.find(spot, most_tries_, sweeps_for_first_try + sweeps)) return;
  if (finder_.ways().size() >= room_) {
    source.given_up = true;
  } else {
    room_ -= finder_.ways().size();
    fill_table(source);
    ++(sweeps == 0 ? tally_.leg_tables : tally_.leg_tables_after_sweeps);
  }
}

void Legs::fill_table(Source& source) const {
  source.has_table = true;
  source.ways = finder_.ways();
  std::sort(source.ways.begin(), source.ways.end(), [](const Way& one, const Way& other) {
    return one.to != other.to ? one.to < other.to : one.length < other.length;
  });
  source.targets.reserve(std::min(source.ways.size(), spots_.size()));
  for (std::uint32_t index = 0; index < source.ways.size(); ++index) {
    const Way& way = source.ways[index];
    if (source.targets.empty() || source.targets.back().spot != way.to) {
      source.targets.push_back({every_key, way.to, index, index});
    }
    source.targets.back().needs &= way.needs;
    ++source.targets.back().end;
  }
}

}  // namespace fewest::maze::graph
