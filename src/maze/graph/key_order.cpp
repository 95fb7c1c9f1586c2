// A "must" analysis, as a compiler finds dominators: every set starts full, and each arc cuts
// the set at its end down to what is held after walking it, until nothing changes.
#include "maze/graph/key_order.hpp"

#include <utility>

#include "maze/graph/key_sets.hpp"
#include "maze/set_bits.hpp"

namespace fewest::maze::graph {

KeyOrder::KeyOrder(const Network& network, const Arcs& arcs, Meter& meter)
    : reached_(network.spots.size()), held_at_(network.spots.size(), every_key) {
  held_with_.fill(every_key);
  const KeySet first_keys = network.first_keys();
  for (const Node start : network.starts) held_at_[start] = first_keys;
  for (const KeyId key : SetBits{first_keys}) held_with_[key] = first_keys;
  settle(network, arcs, flood(network, arcs), meter);
}

void KeyOrder::settle(const Network& network, const Arcs& arcs, std::vector<Node> round,
                      Meter& meter) {
  std::vector<Node> next_round;
  next_round.reserve(round.size());
  std::vector<std::uint8_t> due = reached_;
  const auto look_again = [&](Node spot) {
    if (reached_[spot] && !std::exchange(due[spot], 1)) next_round.push_back(spot);
  };
  for (; !round.empty(); round.swap(next_round), next_round.clear()) {
    meter.tick(round.size());
    KeySet keys_narrowed = 0;
    for (const Node spot : round) {
      due[spot] = 0;
      if (!narrow(network, arcs, spot)) continue;
      for (const KeyId key : SetBits{network.spots[spot].gives}) {
        if (!within(held_with_[key], held_at_[spot])) keys_narrowed |= only(key);
        held_with_[key] &= held_at_[spot];
      }
      for (const Arcs::Arc arc : arcs.from(spot)) look_again(arc.to);
    }
    if (keys_narrowed == 0) continue;
    for (const Link& link : network.links) {
      if (!(link.needs & keys_narrowed)) continue;
      look_again(link.from);
      look_again(link.to);
    }
  }
}

KeySet KeyOrder::held_with(KeySet keys) const {
  KeySet held = 0;
  for (const KeyId key : SetBits{keys}) held |= held_with_[key];
  return held;
}

// Spots come in an order in which they could be visited, so that few rounds settle the sets.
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
  held |= network.spots[spot].gives;
  return std::exchange(held_at_[spot], held) != held;
}

}  // namespace fewest::maze::graph
