#include "maze/graph/bound.hpp"

#include <algorithm>

#include "maze/set_bits.hpp"

namespace fewest::maze::graph {

Bound::Bound(const Reduced& reduced, Sweep& sweep, Meter& meter)
    : network_(reduced.network),
      needed_(needed_keys(reduced)),
      distances_(reduced, needed_, sweep, meter) {
  std::vector<Team> teams = teams_of(reduced, sweep);
  tours_.reserve(teams.size());
  for (Team& team : teams) {
    tours_.emplace_back(reduced, distances_, std::move(team), network_.starts.size() == 1);
  }
  to_finish_.fill(never);
  KeySet seen = 0;
  for (Node spot = 0; spot < network_.spots.size(); ++spot) {
    const KeySet gives = network_.spots[spot].gives & needed_;
    repeated_ |= seen & gives;
    seen |= gives;
    for (const KeyId key : SetBits{gives}) {
      to_finish_[key] = std::min(to_finish_[key], distances_.to_finish(spot));
    }
  }
}

std::uint32_t Bound::from(std::span<const Node> walkers, KeySet held) {
  std::int64_t bound = 0;
  for (TourBound& tour : tours_) {
    if (!within(tour.team().duties, held)) bound += tour.from(walkers, held);
  }
  std::int32_t straight = never;
  for (const Node spot : walkers) straight = std::min(straight, distances_.to_finish(spot));
  if (walkers.size() > 1) {
    // The tours leave out the last stretch, from a walker or from a key.
    std::int32_t last = straight;
    for (const KeyId key : SetBits{needed_ & ~held}) last = std::min(last, to_finish_[key]);
    bound += last;
  }
  for (const KeyId key : SetBits{repeated_ & ~held}) {
    std::int32_t nearest = never;
    for (const Node spot : walkers) nearest = std::min(nearest, distances_.to_key(spot, key));
    bound = std::max<std::int64_t>(bound, nearest + (walkers.size() == 1 ? to_finish_[key] : 0));
  }
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(bound, straight, never));
}

void Bound::tune() {
  for (TourBound& tour : tours_) tour.tune(network_.starts, network_.first_keys());
}

std::uint32_t Bound::independent_walker(KeySet held) const {
  for (const TourBound& tour : tours_) {
    const Team& team = tour.team();
    if (team.walkers.size() == 1 && within(team.doors, held) && !within(team.duties, held)) {
      return team.walkers.front();
    }
  }
  return none;
}

}  // namespace fewest::maze::graph
