// Which keys must come before which, in every walk.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/graph/meter.hpp"
#include "maze/graph/network.hpp"

namespace fewest::maze::graph {

class KeyOrder {
 public:
  KeyOrder(const Network& network, const Arcs& arcs, Meter& meter);

  /// Whether a walker can ever get there.
  bool reaches(Node spot) const { return reached_[spot] != 0; }
  /// The keys that can be picked up.
  KeySet found() const { return found_; }
  /// Keys that are sure to be held while a walker stands on a spot that it can reach.
  KeySet held_at(Node spot) const { return held_at_[spot]; }
  /// Keys that are sure to be held once all of `keys` are, those among them.
  KeySet held_with(KeySet keys) const;
  /// Whether `early` is always held by the time `late` is, and not the other way round.
  bool precedes(KeyId early, KeyId late) const {
    return (held_with_[late] & only(early)) && !(held_with_[early] & only(late));
  }

 private:
  std::vector<Node> flood(const Network& network, const Arcs& arcs);
  void settle(const Network& network, const Arcs& arcs, std::vector<Node> round, Meter& meter);
  bool narrow(const Network& network, const Arcs& arcs, Node spot);

  std::vector<std::uint8_t> reached_;
  std::vector<KeySet> held_at_;
  std::array<KeySet, max_keys> held_with_;
  KeySet found_ = 0;
};

}  // namespace fewest::maze::graph
