// Two kinds of rule take turns until neither finds anything.
//
// By shape: an empty dead end goes; two links that meet at an empty spot are joined; and a dead
// end that must be visited, and has no door, is folded: its keys move to its mouth and the way in
// and out is paid for at once. No walk is better for passing such a dead end by, unless it ends
// there, and that is kept as a discount on finishing at the mouth.
//
// By the order of keys: a door goes if its key is held by whoever gets to it, and a key goes if it
// opens nothing and is not wanted, or cannot be missed on the way to another that is.
#include "maze/graph/reduce.hpp"

#include <algorithm>
#include <utility>

#include "maze/graph/key_sets.hpp"
#include "maze/graph/rooms.hpp"
#include "maze/set_bits.hpp"

namespace fewest::maze::graph {
namespace {

/// The network, its arcs, order and history, and two Sweeps over it.
constexpr std::uint64_t bytes_per_node = 128;
constexpr std::uint64_t bytes_per_edge = sizeof(Link) + 2 * sizeof(Arcs::Arc);

class Reducer {
 public:
  Reducer(const Graph& graph, Keep keep, Tally& tally)
      : network_(network_of(graph)),
        history_{.edge_count = graph.edges.size()},
        ends_anywhere_(graph.goal == Goal::keys),
        keep_(keep),
        tally_(tally) {}

  std::optional<Reduced> run(Meter& meter) && {
    reshape(nullptr);
    if (keep_ == Keep::length && bypass_rooms(network_, history_, meter, tally_)) reshape(nullptr);
    for (;;) {
      Arcs arcs(network_);
      KeyOrder order(network_, arcs, meter);
      if (!require_keys(order)) return std::nullopt;
      bool changed = drop_unreachable(order);
      if (keep_ == Keep::length) changed |= drop_doors(order);
      changed |= drop_keys(order);
      changed |= reshape(&order);
      if (changed) continue;
      settle_finishes();
      return Reduced{std::move(network_), std::move(arcs), std::move(order), std::move(history_)};
    }
  }

 private:
  /// The links at a spot. Their indices are XORed, which names the last one, or with one of two
  /// the other.
  struct Ends {
    std::uint32_t count = 0;
    std::uint32_t links = 0;
    bool is_start = false;
  };

  /// Adds what every exit needs to the wanted keys. False if the goal is out of reach.
  bool require_keys(const KeyOrder& order) {
    if (!ends_anywhere_) {
      KeySet needed = every_key;
      bool can_finish = false;
      for (Node spot = 0; spot < network_.spots.size(); ++spot) {
        if (network_.spots[spot].finish == never || !order.reaches(spot)) continue;
        can_finish = true;
        needed &= order.held_at(spot);
      }
      if (!can_finish) return false;
      network_.wanted |= needed & order.found();
    }
    return within(network_.wanted, order.found());
  }

  bool drop_unreachable(const KeyOrder& order) {
    return std::erase_if(network_.links, [&](const Link& link) {
             return !order.reaches(link.from) || !within(link.needs, order.found());
           }) != 0;
  }

  bool drop_doors(const KeyOrder& order) {
    bool changed = false;
    for (Link& link : network_.links) {
      if (link.needs == 0) continue;
      const KeySet needs =
          foremost(link.needs, order) & ~(order.held_at(link.from) & order.held_at(link.to));
      tally_.doors_dropped += needs != link.needs;
      changed |= std::exchange(link.needs, needs) != needs;
    }
    return changed;
  }

  bool drop_keys(const KeyOrder& order) {
    doors_ = 0;
    for (const Link& link : network_.links) doors_ |= link.needs;
    if (keep_ == Keep::length) network_.wanted = foremost(network_.wanted, order);
    bool changed = false;
    KeySet seen = 0;
    repeated_ = 0;
    for (Spot& spot : network_.spots) {
      const KeySet gives = spot.gives & (doors_ | network_.wanted);
      tally_.keys_dropped += gives != spot.gives;
      changed |= std::exchange(spot.gives, gives) != gives;
      repeated_ |= seen & gives;
      seen |= gives;
    }
    return changed;
  }

  /// `keys` without those that come with another of them.
  static KeySet foremost(KeySet keys, const KeyOrder& order) {
    for (const KeyId key : SetBits{keys}) {
      if (keys & only(key)) keys &= ~order.held_with(only(key)) | only(key);
    }
    return keys;
  }

  /// Applies the rules of shape; folds only given an `order`. Spots and links are renumbered.
  bool reshape(const KeyOrder* order) {
    const std::size_t size = network_.spots.size() + network_.links.size();
    ends_.assign(network_.spots.size(), {});
    for (const Node start : network_.starts) ends_[start].is_start = true;
    for (std::uint32_t link = 0; link < network_.links.size(); ++link) attach(link);
    const bool may_fold = order != nullptr && keep_ == Keep::length && network_.starts.size() == 1;
    for (auto spot = static_cast<Node>(ends_.size()); spot-- > 0;) {
      trim(spot, may_fold ? order : nullptr);
    }
    for (std::uint32_t link = 0; link < network_.links.size(); ++link) {
      while (join_at(network_.links[link].from, link) || join_at(network_.links[link].to, link)) {
      }
    }
    compact();
    return network_.spots.size() + network_.links.size() != size;
  }

  static bool is_gone(const Link& link) { return link.from == link.to; }

  void attach(std::uint32_t index) {
    const Link& link = network_.links[index];
    if (is_gone(link)) return;
    for (const Node spot : {link.from, link.to}) {
      ++ends_[spot].count;
      ends_[spot].links ^= index;
    }
  }

  /// Removes a link, and returns its end that is not `spot`.
  Node detach(std::uint32_t index, Node spot) {
    Link& link = network_.links[index];
    const Node other = link.from ^ link.to ^ spot;
    for (const Node end : {link.from, link.to}) {
      --ends_[end].count;
      ends_[end].links ^= index;
    }
    link.to = link.from;
    return other;
  }

  /// Eats a dead end from its tip.
  void trim(Node spot, const KeyOrder* order) {
    while (ends_[spot].count == 1 && !ends_[spot].is_start) {
      if (network_.spots[spot].is_empty()) {
        ++tally_.dead_ends;
      } else if (order == nullptr || !fold(spot, *order)) {
        return;
      }
      spot = detach(ends_[spot].links, spot);
    }
  }

  bool fold(Node tip, const KeyOrder& order) {
    const Link& link = network_.links[ends_[tip].links];
    const Spot& leaf = network_.spots[tip];
    const KeySet only_here = leaf.gives & ~repeated_;
    if (link.needs != 0 || (only_here & order.held_with(network_.wanted)) == 0) return false;
    const std::int32_t finish = ends_anywhere_ ? std::min(leaf.finish, 0) : leaf.finish;
    const bool can_wait = (leaf.gives & doors_) == 0;
    const bool must_return = (only_here & order.held_with(network_.wanted & ~leaf.gives)) != 0;
    if (finish != never && !can_wait && !must_return) return false;

    Spot& host = network_.spots[link.from ^ link.to ^ tip];
    const auto length = static_cast<std::int32_t>(link.length);
    const std::int32_t finish_inside = finish + (can_wait ? -length : length);
    if (finish != never &&
        finish_inside < (ends_anywhere_ ? std::min(host.finish, 0) : host.finish)) {
      host.finish = finish_inside;
      host.last_fold = static_cast<std::uint32_t>(history_.folds.size());
    }
    history_.folds.push_back({host.origin, link.way, can_wait, leaf.last_fold});
    host.gives |= leaf.gives;
    prepaid_ += 2 * length;
    ++(can_wait ? tally_.folds_that_can_wait : tally_.folds);
    return true;
  }

  /// Lengthens a link by the only other one at its end `middle`.
  bool join_at(Node middle, std::uint32_t index) {
    Link& link = network_.links[index];
    if (is_gone(link) || ends_[middle].count != 2 || ends_[middle].is_start ||
        !network_.spots[middle].is_empty()) {
      return false;
    }
    const std::uint32_t other_index = ends_[middle].links ^ index;
    const Link& other = network_.links[other_index];
    const Node from = detach(index, middle);
    const Node to = detach(other_index, middle);
    const std::uint32_t way = history_.join(network_.spots[from].origin, link.way, other.way);
    link = {from, to, link.length + other.length, way, link.needs | other.needs};
    attach(index);
    ++tally_.joins;
    return true;
  }

  void compact() {
    Node kept = 0;
    for (Node spot = 0; spot < ends_.size(); ++spot) {
      Ends& ends = ends_[spot];
      ends.links = kept;
      network_.spots[kept] = network_.spots[spot];
      kept += ends.count != 0 || ends.is_start;
    }
    network_.spots.resize(kept);
    std::erase_if(network_.links, is_gone);
    for (Link& link : network_.links) {
      link.from = ends_[link.from].links;
      link.to = ends_[link.to].links;
    }
    for (Node& start : network_.starts) start = ends_[start].links;
  }

  /// Charges the folds on finishing, so that no cost is negative.
  void settle_finishes() {
    for (Node index = 0; index < network_.spots.size(); ++index) {
      Spot& spot = network_.spots[index];
      if (ends_anywhere_ && (spot.gives != 0 || ends_[index].is_start)) {
        spot.finish = std::min(spot.finish, 0);
      }
      if (spot.finish != never) spot.finish += prepaid_;
    }
  }

  Network network_;
  History history_;
  std::vector<Ends> ends_;
  bool ends_anywhere_;
  Keep keep_;
  Tally& tally_;
  /// The keys that a link needs, and those that lie on several spots.
  KeySet doors_ = 0;
  KeySet repeated_ = 0;
  /// The length of all folds, there and back.
  std::int32_t prepaid_ = 0;
};

}  // namespace

std::optional<Reduced> reduce(const Graph& graph, Keep keep, Meter& meter, Tally& tally) {
  meter.claim(graph.nodes.size() * bytes_per_node + graph.edges.size() * bytes_per_edge);
  return Reducer(graph, keep, tally).run(meter);
}

}  // namespace fewest::maze::graph
