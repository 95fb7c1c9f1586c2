// Distances that no play of a level can beat.
//
// They are measured in a graph whose vertices are a cell and a few keys. Crates, holes and
// crumbling floor are in nobody's way there, a slide may end wherever something could stop it, and
// a door is open unless those keys show that it is shut. Every move of a play is an arc of that
// graph.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/digraph.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze::informed {

class RelaxedDistances {
 public:
  /// Each of `targets` is a bit of the inventory that key cells give. Those that there is no room
  /// for are left out. The rules must outlive the distances.
  RelaxedDistances(const Rules& rules, std::vector<Bit> targets, Budget& budget);

  const std::vector<Bit>& targets() const { return targets_; }

  /// The vertex of a walker, in a state that a play can come to.
  Vertex vertex_of(ConstWords state, Cell walker) const;
  /// To a vertex at which the goal may be met.
  Distance to_goal(Vertex from) const { return table_[from * width()]; }
  Distance to_target(Vertex from, std::size_t target) const {
    return table_[from * width() + 1 + target];
  }
  /// The vertices at which a move that takes the target can end.
  std::span<const Vertex> arrivals(std::size_t target) const { return arrivals_[target]; }
  /// With whatever keys are best.
  Distance to_goal_from_cell(Cell cell) const;

 private:
  class Knowledge;

  std::size_t width() const { return 1 + targets_.size(); }
  Vertex size() const { return rules_.level().grid.size() << tracked_.size(); }
  void choose_keys();
  /// Calls visit(to, direction, step) for each arc.
  void for_each_arc(Vertex from, const auto& visit) const;
  void measure(std::size_t column, std::span<const Vertex> ends, const Digraph<Vertex>& backwards,
               Flood& flood);

  const Rules& rules_;
  std::vector<Bit> targets_;
  /// The keys that a vertex has a bit for. That of a counted key says that one has been taken.
  std::vector<KeyId> tracked_;
  std::vector<Vector<Vertex>> arrivals_;
  /// By vertex: to the goal, and then to each target.
  Vector<Distance> table_;
};

}  // namespace fewest::maze::informed
