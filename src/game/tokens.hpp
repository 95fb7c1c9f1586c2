// Objects as tokens, which are followed from cell to cell whatever rules turn them into.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/analyse.hpp"

namespace fewest::game {

/// Objects of one layer that rules may turn into each other, but of which none makes more.
struct Family {
  LayerId layer = 0;
  ValueSet objects;
  /// How many the level starts with.
  std::size_t count = 0;
};

std::vector<Family> families_of(const Task& task);

/// Some objects of one layer, with all of their families.
struct Tokens {
  LayerId layer = 0;
  ValueSet objects;
  /// Each has a family, so no token is ever new.
  bool are_finite = true;
};

Tokens tokens_of(const Task& task, const std::vector<Family>& families,
                 const Selection::Part& part);

using Distance = std::uint16_t;
inline constexpr Distance no_way = 0xFFFF;

/// Every way in which one token may get from a cell to another, whatever else is on the board.
class TokenGraph {
 public:
  /// `idle` is what can happen in the further turns of a move, or null if a move has only one.
  TokenGraph(const Task& task, const Tokens& tokens, const Reach* idle);

  /// Where a token may vanish.
  const Plane& exits() const { return exits_; }
  /// Whether a rule may take a token from one cell and put it in another.
  bool has_jumps() const { return has_jumps_; }

  /// For each cell, the least number of moves in which a token there takes a step, on its way to
  /// one of the `sinks`. With `counts_all`, a jump and a step in a further turn count as well.
  std::vector<Distance> distances_to(const Plane& sinks, bool counts_all) const;

 private:
  struct Edge {
    std::uint32_t from = 0;
    /// It takes a move of its own.
    bool is_paid = false;
  };

  void add_steps(const Task& task, const Tokens& tokens, const Reach* idle);
  void add_jumps(const Task& task, const Tokens& tokens, const Rule& rule);

  Shape shape_;
  /// By the node that they lead to. The cells come first, and then a node for each rule that may
  /// take a token from any of some cells to any of some others.
  std::vector<std::vector<Edge>> edges_;
  Plane exits_;
  bool has_jumps_ = false;
};

}  // namespace fewest::game
