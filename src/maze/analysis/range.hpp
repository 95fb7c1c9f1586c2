// What the walkers can do from one situation without committing to anything.
//
// A walker's home is the nodes to which it has a way there and back without spending a key. A key
// is never a loss, so settling takes every key at home, which may open doors and widen the home.
// The settled situation can be won exactly if the first one can. The floods go on from where they
// were held up, so the whole is linear in the arcs, plus the closed doors for each new key.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/analysis/regions.hpp"

namespace fewest::maze::analysis {

/// A move out of a walker's home: through a spent door, or with no sure way back.
struct Commitment {
  std::uint8_t walker = 0;
  Node node = 0;
};

class Range {
 public:
  explicit Range(const Regions& regions);

  /// A key that is removed gives nothing, and a door that is removed is wall.
  void set_removed(Node node, bool removed) { removed_[node] = removed; }

  void settle(const Situation& from) { spread(from, false); }
  /// As if no key were ever spent and there were always a way back: it reaches all that a play
  /// can, and perhaps more.
  void hope(const Situation& from) { spread(from, true); }

  /// The same for all situations that settle alike. Where every step can be taken back, that is
  /// no more than the opened locks; elsewhere it has to settle the range.
  Situation identify(const Situation& situation);

  const Inventory& inventory() const { return situation_.inventory; }
  bool wins() const;
  /// Whether a walker gets there without spending a key, with a way back or without.
  bool reaches(Node node) const { return marks_[node].reached != 0; }
  NodeSet reached() const;
  /// Every node that was looked at: those that are reached, and more.
  const std::vector<Node>& touched() const { return touched_; }

  std::vector<Commitment> commitments() const;
  /// Whether it is a door with nothing but the walker's home on its other sides.
  bool is_idle(Commitment commitment) const;
  Situation after(Commitment commitment) const;

 private:
  /// One bit for each walker.
  struct Marks {
    std::uint8_t seen = 0, reached = 0, leads_home = 0, home = 0;
  };

  struct Walker {
    std::uint8_t bit = 0;
    /// Seen, and not yet known to be passable.
    std::vector<Node> ahead;
    /// With an arc into the home, and not yet known to be reached.
    std::vector<Node> behind;
    std::vector<Node> home;
  };

  void spread(const Situation& from, bool hopes);
  void flood_forward(Walker& walker);
  void flood_backward(Walker& walker);
  void note(Node node, std::uint8_t Marks::* mark, std::uint8_t bit, std::vector<Node>& list);
  void add_to_home(Walker& walker, Node node);
  void take(Node node);
  bool is_passable(Node node) const;

  const Regions& regions_;
  NodeSet removed_;
  std::vector<Marks> marks_;
  std::vector<Node> touched_;
  std::vector<Walker> walkers_;
  Situation situation_;
  bool hopes_ = false;
  /// Whether all that is reached is home, so that no backward flood is needed.
  bool returns_ = false;
  bool reaches_exit_ = false;
};

}  // namespace fewest::maze::analysis
