#include "maze/graph/teams.hpp"

#include "maze/set_bits.hpp"

namespace fewest::maze::graph {

KeySet needed_keys(const Reduced& reduced) {
  const KeyOrder& order = reduced.order;
  KeySet needed = order.held_with(reduced.network.wanted) & ~reduced.network.first_keys();
  for (const KeyId key : SetBits{needed}) {
    for (const KeyId other : SetBits{order.held_with(only(key)) & needed & ~only(key)}) {
      if (!order.precedes(other, key)) needed &= ~only(key);
    }
  }
  return needed;
}

std::vector<Team> teams_of(const Reduced& reduced, Sweep& sweep) {
  const Network& network = reduced.network;
  const KeySet needed = needed_keys(reduced);
  std::vector<Team> teams;
  std::vector<bool> placed(network.starts.size());
  KeySet seen = 0;
  KeySet shared = 0;
  for (std::size_t first = 0; first < network.starts.size(); ++first) {
    if (placed[first]) continue;
    Team& team = teams.emplace_back();
    sweep.spread_from(network.starts[first], every_key, [&](Node spot, std::int32_t) {
      team.duties |= network.spots[spot].gives & needed;
      for (const Arcs::Arc arc : reduced.arcs.from(spot)) {
        team.doors |= network.links[arc.link].needs;
      }
      for (std::size_t walker = first; walker < network.starts.size(); ++walker) {
        if (network.starts[walker] != spot) continue;
        placed[walker] = true;
        team.walkers.push_back(static_cast<std::uint8_t>(walker));
      }
      return Then::go_on;
    });
    shared |= seen & team.duties;
    seen |= team.duties;
  }
  for (Team& team : teams) team.duties &= ~shared;
  return teams;
}

}  // namespace fewest::maze::graph
