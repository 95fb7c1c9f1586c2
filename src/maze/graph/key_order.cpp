// A "must" analysis, as a compiler finds dominators: every set starts full, and each arc cuts
// the set at its end down to what is held after walking it, until nothing changes.
#include "maze/graph/key_order.hpp"

#include "maze/graph/key_sets.hpp"

namespace fewest::maze::graph {

KeyOrder::KeyOrder(const Network& network, const Arcs& arcs)
    : reached_(network.spots.size()), held_at_(network.spots.size(), every_key) {
  held_with_.fill(every_key);
  const std::vector<Node> order = flood(network, arcs);
  for (const Node start : network.starts) held_at_[start] = network.first_keys();
  for (bool changed = true; changed;) {
    changed = false;
    for (const Node spot : order) changed |= narrow(network, arcs, spot);
  }
}

KeySet KeyOrder::held_with(KeySet keys) const {
  KeySet held = 0;
  for (const KeyId key : Each{keys}) held |= held_with_[key];
  return held;
}

// Spots come in an order in which they could be visited, so that few sweeps settle the sets.
std::vector<Node> KeyOrder::flood(const Network& network, const Arcs& arcs) {
  std::vector<Node> order;
  order.reserve(network.spots.size());
  std::vector<Arcs::Arc> locked;
  const auto enter = [&](Node spot) {
    if (reached_[spot]) return;
    reached_[spot] = 1;
    found_ |= network.spots[spot].gives;
    order.push_back(spot);
  };
  const auto pass = [&](Arcs::Arc arc) {
    const bool open = within(network.links[arc.link].needs, found_);
    if (open) enter(arc.to);
    return open;
  };
  for (const Node start : network.starts) enter(start);
  KeySet tried = found_;
  for (std::size_t next = 0; next < order.size(); ++next) {
    for (const Arcs::Arc arc : arcs.from(order[next])) {
      if (!pass(arc)) locked.push_back(arc);
    }
    while (next + 1 == order.size() && tried != found_) {
      tried = found_;
      std::erase_if(locked, pass);
    }
  }
  return order;
}

bool KeyOrder::narrow(const Network& network, const Arcs& arcs, Node spot) {
  KeySet held = held_at_[spot];
  for (const Arcs::Arc arc : arcs.from(spot)) {
    held &= held_at_[arc.to] | held_with(network.links[arc.link].needs);
  }
  const KeySet gives = network.spots[spot].gives;
  held |= gives;
  for (const KeyId key : Each{gives}) held_with_[key] &= held;
  if (held == held_at_[spot]) return false;
  held_at_[spot] = held;
  return true;
}

}  // namespace fewest::maze::graph
