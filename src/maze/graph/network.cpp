#include "maze/graph/network.hpp"

#include <numeric>

namespace fewest::maze::graph {

KeySet Network::first_keys() const {
  KeySet keys = 0;
  for (const Node start : starts) keys |= spots[start].gives;
  return keys;
}

Network network_of(const Graph& graph) {
  Network network{.spots = std::vector<Spot>(graph.nodes.size()),
                  .links = std::vector<Link>(graph.edges.size()),
                  .starts = graph.starts,
                  .wanted = graph.goal == Goal::exit ? 0 : graph.keys & ~graph.held};
  const auto key_if = [&](bool is_item, Tile tile) {
    return (KeySet{is_item} << key_of(tile)) & ~graph.held;
  };
  for (Node node = 0; node < graph.nodes.size(); ++node) {
    const Tile tile = graph.nodes[node];
    const bool ends = tile == Tile::exit && graph.goal != Goal::keys;
    network.spots[node] = {key_if(is_key(tile), tile), ends ? 0 : never, node};
  }
  for (std::uint32_t index = 0; index < graph.edges.size(); ++index) {
    const Edge& edge = graph.edges[index];
    const Tile from = graph.nodes[edge.from];
    const Tile to = graph.nodes[edge.to];
    network.links[index] = {edge.from, edge.to, edge.length, index,
                            key_if(is_door(from), from) | key_if(is_door(to), to)};
  }
  return network;
}

Arcs::Arcs(const Network& network)
    : first_(network.spots.size() + 1), arcs_(2 * network.links.size()) {
  for (const Link& link : network.links) {
    ++first_[link.from];
    ++first_[link.to];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  for (std::uint32_t index = 0; index < network.links.size(); ++index) {
    const Link& link = network.links[index];
    arcs_[--first_[link.from]] = {link.to, index};
    arcs_[--first_[link.to]] = {link.from, index};
  }
}

}  // namespace fewest::maze::graph
